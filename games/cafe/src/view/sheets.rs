//! The sheets that actions open: supplies, upgrades and statistics.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Mesh, Shape, Stage, Style};

use super::cards::{self, CHALK, TITLE, chalkboard};
use super::things::{Things, stamp};
use super::world::LIGHT;
use super::{chart, fittings};
use crate::controls::UPGRADE_IDS;
use crate::desk::Desk;
use crate::plan::Plan;
use crate::rules::{Business, Deal, Stock, Supply, Upgrade, bulk_discount};
use crate::text;

/// A price this far from the usual is worth pointing out.
const NOTABLE_PERCENT: i32 = 8;
const THUMBNAIL_SIDE: i32 = 38;

pub type Thumbnails = [Picture; 5];

pub fn supplies(business: &Business, order: Stock, things: &Things, plan: &Plan, canvas: &mut Canvas) {
    let (lang, inside) = (canvas.lang(), chalkboard(canvas, plan.sheet));
    let total = business.cost(Deal::Buy(order));
    let color = if total > business.books.balance { RED[4] } else { PAPER };
    canvas.text(inside.origin(), TITLE, lang.pick("Your order", "Commande"));
    canvas.text(ivec2(inside.right(), inside.y), TITLE.color(color).aligned(Align::Right), total.shown(lang));
    canvas.text(inside.origin() + ivec2(0, 15), CHALK.color(TEAL[4]), text::bulk_terms(lang));
    for (index, supply) in Supply::ALL.into_iter().enumerate() {
        let line = plan.supply_row(index).1.inset_xy(3, 0);
        let (held, days) =
            (business.books.inventory[supply] + order[supply], business.days_of(supply, order[supply]));
        stamp(canvas, things.supply(supply), ivec2(line.x + 5, line.y + 8));
        let count = canvas.text(
            line.origin() + ivec2(14, 4),
            CHALK,
            format_args!("{held}/{}", business.shelf(supply)),
        );
        let left = ivec2(count.right().max(line.x + 56) + 6, count.y);
        canvas.text(left, CHALK.color(if days < 1.0 { RED[4] } else { GREEN[4] }), text::days(days, lang));

        let discount = bulk_discount(order[supply]) as i32;
        let markup = (100 + business.today().markup_percent(supply)) * (100 - discount) / 100 - 100;
        let color = if markup.abs() < NOTABLE_PERCENT {
            STONE[4]
        } else if markup < 0 {
            GREEN[4]
        } else {
            RED[4]
        };
        let right = ivec2(line.right(), count.y);
        canvas.text(
            right,
            TITLE.color(color).aligned(Align::Right),
            format_args!("{markup:+}{}", lang.pick("%", "\u{a0}%")),
        );
    }
}

pub fn upgrades(business: &Business, thumbnails: &mut Thumbnails, plan: &Plan, canvas: &mut Canvas) {
    let lang = canvas.lang();
    chalkboard(canvas, plan.sheet);
    for widget in canvas.widgets() {
        let Some(index) = UPGRADE_IDS.iter().position(|id| widget.id == **id) else { continue };
        let upgrade = Upgrade::ALL[index];
        let mut face = canvas.paint_widget(widget, Look::Raised(&NIGHT));
        let picture = thumbnails[index]
            .get(IVec2::splat(THUMBNAIL_SIDE), (), |image| portray(fittings::model(upgrade), image));
        stamp(canvas, picture, face.cut_left(THUMBNAIL_SIDE + 2).center());
        let words = face.inset_xy(3, 0).centered(face.w - 6, 25);
        canvas.text(words.origin(), TITLE.color(PAPER), text::upgrade(upgrade, lang));
        canvas.text(words.origin() + ivec2(0, 15), CHALK.color(NIGHT[5]), text::benefit(upgrade, lang));
        let (corner, price) = (ivec2(words.right(), words.y), TITLE.aligned(Align::Right));
        if business.owns(upgrade) {
            canvas.text(corner, price.color(GREEN[4]), text::INSTALLED.get(lang));
        } else {
            let color = if upgrade.price() > business.books.balance { RED[4] } else { GOLD[4] };
            canvas.text(corner, price.color(color), upgrade.price().shown(lang));
        }
    }
}

/// Fills `image` with a picture of `model`.
pub fn portray(model: Shape, image: &mut Image) {
    let mesh = Mesh::new([model]);
    let (min, max) = mesh.bounds();
    let camera = Camera::isometric(32.0).framing(min, max, image.bounds());
    Stage::default().begin(image, &camera, &LIGHT).mesh(&mesh, Vec3::ZERO, Style::TOON.outline(INK));
}

pub fn statistics(business: &Business, desk: &Desk, things: &Things, area: Rect, canvas: &mut Canvas) {
    let (lang, mut inside) = (canvas.lang(), chalkboard(canvas, area));
    let title = inside.cut_top(17);
    canvas.text(title.origin(), TITLE, text::STATISTICS.get(lang));
    let (cups, sold) = (business.books.cups_sold, Text::new("Cups: {}", "Tasses\u{a0}: {}"));
    canvas.text(ivec2(title.right(), title.y), CHALK.aligned(Align::Right), sold.fill(lang, [&cups]));
    cards::recipes(things, inside.cut_bottom(77), canvas);
    inside.cut_bottom(6);
    chart::draw(business, desk, inside, canvas);
}
