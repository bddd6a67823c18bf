//! A site's contract: its twist, its menu and crowd, and what each star takes.

use std::fmt::Display;

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::Scene;
use super::figures::{self, FAINT, FIGURE, PROSE, icon};
use crate::franchise::layout::Page;
use crate::franchise::rules::tuning::{SHIFT_TICKS, SHIFTS};
use crate::franchise::rules::{Dish, MAX_STARS, Outlet, Stage};
use crate::franchise::text::{self, contract, dollars};

const ROW_PIXELS: i32 = 26;
const SHIFT_MINUTES: u32 = SHIFT_TICKS / seconds(60.0);
/// The middles of the columns after the dish's name, from the table's left.
const RECIPE_X: i32 = 145;
const PRICE_X: i32 = 198;
const COOKING_X: i32 = 236;
const CROWD_X: i32 = 315;
const QUOTA_X: i32 = 392;

pub fn draw(canvas: &mut Canvas, scene @ Scene { outlet, position, .. }: Scene) {
    let (lang, panel, stage) = (canvas.lang(), scene.places.contract(), outlet.stage);
    canvas.panel(panel, &NIGHT);
    let mut page = panel.inset(12);
    let title = format_args!("{}. {}", stage.number(), text::SITES[stage.index()].get(lang));
    canvas.text(
        ivec2(page.center().x, page.cut_top(19).y),
        TextStyle::banner(Face::Heading, &GOLD).centered(),
        title,
    );
    canvas.label(page.cut_top(32), PROSE.centered(), text::TWISTS[stage.index()].get(lang));

    let head = page.cut_top(17).origin() + ivec2(0, 4);
    let columns = [
        (RECIPE_X, contract::RECIPE),
        (PRICE_X, contract::PRICE),
        (COOKING_X, contract::COOKING),
        (CROWD_X, contract::CROWD),
        (QUOTA_X, contract::QUOTA),
    ];
    columns
        .into_iter()
        .for_each(|(x, name)| _ = canvas.text(head + ivec2(x, 0), FAINT.centered(), name.get(lang)));
    let mut table = page.cut_top(4 * ROW_PIXELS);
    let now = (scene.page == Page::Terms).then(|| outlet.shift());
    outlet.site().dishes().for_each(|dish| row(canvas, outlet, dish, now, table.cut_top(ROW_PIXELS)));
    if stage == Stage::FIRST {
        canvas.label(table.inset_xy(24, 0), PROSE.color(GOLD[5]).centered(), contract::PRIMER.get(lang));
    }

    let (stars, best) = (page.cut_top(44), position.records.stars_at(stage));
    let [two, three] =
        outlet.site().targets.map(|target| fill!(contract::CASH, lang, cash = dollars(target, lang)));
    let captions: [&dyn Display; MAX_STARS as usize] = [&contract::MET.get(lang), &two, &three];
    for (column, caption) in (0..).zip(captions) {
        let at = stars.column(column, MAX_STARS.into(), 0).center();
        for star in 0..=column {
            let center = at + ivec2(20 * star - 10 * column, -6);
            figures::star(canvas, center.as_vec2(), 8.0, column < best.into());
        }
        canvas.text(at + ivec2(0, 8), PROSE.centered(), caption);
    }
}

fn row(canvas: &mut Canvas, outlet: &Outlet, dish: Dish, now: Option<usize>, area: Rect) {
    let (lang, middle) = (canvas.lang(), |x| ivec2(area.x + x, area.center().y));
    let line = |x| middle(x) - ivec2(0, 4);
    canvas.fill_round_rect(area.inset_xy(0, 1), 4, NIGHT[2]);
    icon(canvas, dish, middle(14));
    canvas.text(line(28), PROSE, text::DISHES[dish as usize].get(lang));
    for (place, &good) in (0..).zip(dish.recipe()) {
        icon(canvas, good, middle(RECIPE_X + 20 * place - 10 * (dish.recipe().len() as i32 - 1)));
    }
    canvas.text(line(PRICE_X), PROSE.centered(), dollars(outlet.price(dish), lang));
    canvas.text(line(COOKING_X), PROSE.centered(), fill!(text::SECONDS, lang, seconds = dish.seconds()));
    for shift in 0..SHIFTS {
        let (x, crowd) =
            (CROWD_X + 28 * (shift as i32 - 1), SHIFT_MINUTES * outlet.demand(dish, shift) / 100);
        let mut cell = Rect::around(middle(x), 26, 22);
        canvas.fill_rect(cell, NIGHT[0]);
        canvas.fill_rect(
            cell.cut_bottom(crowd.min(66) as i32 / 3),
            if now == Some(shift) { ORANGE[2] } else { BLUE[2] },
        );
        canvas.text(line(x), FIGURE.centered(), crowd);
    }
    match outlet.site().quotas[dish as usize] {
        0 => {}
        quota => _ = canvas.text(line(QUOTA_X), FIGURE.color(GOLD[4]).centered(), quota),
    }
}
