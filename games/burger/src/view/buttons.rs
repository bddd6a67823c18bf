//! The round buttons in the bottom corners, and the markers at the edges.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::badges::{self, Badge};
use super::{Moment, bubbles};
use crate::art::icons::{Size, Subject};
use crate::rules::Purchase;
use crate::thing::Thing;
use crate::widgets::{MARKERS, Tab};
use crate::{BurgerTycoon, text};

pub fn draw(canvas: &mut Canvas, moment: &Moment, game: &BurgerTycoon) {
    canvas.widgets().iter().for_each(|widget| round_button(canvas, moment, widget));
    markers(canvas, moment, game);
}

fn round_button(canvas: &mut Canvas, moment: &Moment, widget: &Widget) {
    let business = moment.business;
    let (subject, ramp, name, wares): (_, _, _, &[Purchase]) = match &*widget.id {
        "hire" => (Subject::Farmer, &BLUE, text::HIRE, Tab::Staff.wares()),
        "seed" => (business.seed.into(), &WOOD, text::crop(business.seed), &[]),
        "upgrades" => (Subject::Cog, &PURPLE, text::UPGRADE, Tab::Upgrades.wares()),
        "speed" => {
            let ramp = if business.affords(Purchase::Speed) { &ORANGE } else { &STONE };
            (Subject::Bolt, ramp, text::purchase(Purchase::Speed).0, &[Purchase::Speed])
        }
        _ => return,
    };
    let badge = wares.iter().filter_map(|&purchase| {
        badges::of(purchase, moment).filter(|&badge| badge == Badge::Goal || business.affords(purchase))
    });
    let badge = badge.min();
    if badge == Some(Badge::Goal) {
        let radius = widget.rect.w as f32 / 2.0 + 3.0 + 1.5 * math::wave(moment.time, 50.0);
        canvas.fill_circle(widget.rect.middle(), radius, GOLD[5]);
    }
    let face = canvas.paint_widget(widget, Look::Round(ramp));
    subject.paint(canvas, face.center() - ivec2(0, 8), Size::Medium);
    canvas.text(face.center() + ivec2(0, 5), TextStyle::hud(Face::Bold).centered(), name.get(canvas.lang()));
    if let Some(price) = business.price(Purchase::Speed).filter(|_| subject == Subject::Bolt) {
        badges::price_tag(
            canvas,
            ivec2(face.center().x, face.y - 3),
            price,
            business.affords(Purchase::Speed),
        );
    }
    if let Some(badge) = badge {
        badge.paint(canvas, face.origin() + ivec2(6, 14));
    }
}

fn markers(canvas: &mut Canvas, moment: &Moment, game: &BurgerTycoon) {
    for (side, id) in MARKERS.into_iter().enumerate() {
        let widget = canvas.widgets().iter().find(|widget| widget.id == *id);
        let Some((widget, thing)) = widget.zip(game.need_beyond(side, &moment.screen)) else { continue };
        let outward = Vec2::X * [-1.0, 1.0][side];
        let center = widget.rect.middle() + outward * ((2.0 * math::wave(moment.time, 40.0)).round() - 3.0);
        let is_needy = Thing::needy(moment.business).any(|needy| needy == thing);
        let subject = if is_needy { bubbles::subject(moment.business, thing) } else { Subject::Burger };
        let is_urgent = matches!(subject, Subject::Crow | Subject::Cog | Subject::Customer);
        for (grow, color) in [(1.5, INK), (0.0, if is_urgent { RED[3] } else { GOLD[3] })] {
            let wing = Vec2::Y * (12.0 + grow);
            let base = center + outward * 11.0;
            canvas.fill_polygon(&[base - wing, center + outward * (25.0 + grow * 1.4), base + wing], color);
            canvas.fill_circle(center, 17.0 + grow, color);
        }
        canvas.fill_circle(center, 14.0, PAPER);
        subject.paint(canvas, center.as_ivec2(), Size::Small);
    }
}
