//! The figures over the room, the row of actions, and refusals.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::things::{Things, stamp};
use crate::controls::ACTION_IDS;
use crate::desk::Desk;
use crate::plan::Plan;
use crate::rules::tuning::*;
use crate::rules::{Business, Supply};
use crate::text;

const FIGURE: TextStyle = TextStyle::new(Face::Bold, PAPER).shadowed(INK);
/// For buttons too narrow for the full names.
const SHORT_ACTIONS: [Text; 4] = [
    Text::new("Buy", "Acheter"),
    Text::new("Brew", "Servir"),
    Text::new("Stats", "Bilan"),
    Text::new("Quit", "Quitter"),
];
const FULL_NAME_WIDTH: i32 = 110;

pub fn figures(business: &Business, desk: &Desk, things: &Things, plan: &Plan, canvas: &mut Canvas) {
    let (figures, lang) = (desk.figures(business), canvas.lang());
    let mut row = plan.hud.inset_xy(0, 2);
    let spare = (row.w - 208).clamp(0, 90) / 3;
    let calendar = row.cut_left(72 + spare);
    let fame = row.cut_right(46 + spare);
    let purse = row.cut_right(86 + spare + 2);
    let purse = Rect { w: purse.w - 2, ..purse };
    for plate in [calendar, purse, fame] {
        canvas.plate(plate);
    }
    canvas.text(
        ivec2(calendar.center().x, calendar.y + 6),
        FIGURE.centered(),
        text::DAY_OF.fill(lang, [&figures.day, &LAST_DAY]),
    );
    let today = ivec2(calendar.center().x - 21, calendar.y + 28);
    canvas.fill_round_rect(Rect::around(today, 19, 17), 4, NIGHT[4]);
    let skies =
        [business.almanac.on(figures.day).weather].into_iter().chain(business.almanac.forecast(figures.day));
    for (day, weather) in (0..).zip(skies) {
        stamp(canvas, things.sky(weather), today + ivec2(day * 21, 0));
    }
    let balance = figures.balance.shown(lang);
    let cells: [(_, _, &dyn std::fmt::Display, _, _); 2] = [
        (purse, &things.coin, &balance, figures.balance.share_of(GOAL_BALANCE), &GOLD),
        (fame, &things.heart, &figures.reputation, figures.reputation as f32 / GOAL_REPUTATION as f32, &PINK),
    ];
    for (cell, icon, figure, share, ramp) in cells {
        stamp(canvas, icon, cell.origin() + ivec2(10, 13));
        canvas.text(ivec2(cell.right() - 5, cell.y + 8), FIGURE.aligned(Align::Right), figure);
        canvas.gauge(
            Rect::new(cell.x + 5, cell.y + 25, cell.w - 10, 9),
            share,
            if share >= 1.0 { &GREEN } else { ramp },
        );
    }
}

/// The stock, in the corner that the room's diamond leaves free. What will not last the day is marked.
pub fn stock(business: &Business, desk: &Desk, things: &Things, room: Rect, canvas: &mut Canvas) {
    let (stock, needed) = (desk.figures(business).stock, business.expected_use());
    for (index, supply) in (0..).zip(Supply::ALL) {
        let chip = Rect::new(room.x, room.bottom() - 62 + index * 20, 54, 18);
        let is_low = stock[supply] < if desk.show.is_some() { 1 } else { needed[supply] };
        canvas.fill_round_rect(chip, 6, if is_low { RED[1] } else { INK.with_alpha(175) });
        stamp(canvas, things.supply(supply), chip.origin() + ivec2(10, 9));
        let mark = if is_low { "! " } else { "" };
        canvas.text(
            ivec2(chip.right() - 5, chip.y + 5),
            FIGURE.aligned(Align::Right),
            format_args!("{mark}{}", stock[supply]),
        );
    }
}

pub fn actions(desk: &Desk, canvas: &mut Canvas) {
    let lang = canvas.lang();
    for widget in canvas.widgets() {
        let Some(index) = ACTION_IDS.iter().position(|id| widget.id == **id) else { continue };
        let ramp = [&ORANGE, &GREEN, &TEAL, &NIGHT][index];
        let mut face = canvas.paint_widget(widget, Look::Raised(ramp));
        let key = face.cut_left(23).offset(2, 0);
        let shortcut = [Some(PadButton::West), Some(PadButton::North), Some(PadButton::R), None][index];
        match shortcut.filter(|_| canvas.screen.device == Device::Pad) {
            Some(button) => {
                Glyph::paint_row(&[Glyph::Button(button)], canvas, key.center() - Glyph::HEIGHT / 2, lang)
            }
            None => {
                canvas.fill_circle(key.center().as_vec2() + 0.5, 8.5, ramp[0]);
                canvas.text(key.center() + ivec2(1, -4), FIGURE.color(ramp[5]).centered(), index + 1);
            }
        }
        let name = match &desk.show {
            Some(show) if index == 1 => {
                canvas.gauge(
                    Rect::new(face.x + 4, face.bottom() - 11, face.w - 10, 7),
                    show.progress(),
                    &GOLD,
                );
                face.cut_bottom(8);
                Text::new("Skip", "Passer")
            }
            _ if widget.rect.w < FULL_NAME_WIDTH => SHORT_ACTIONS[index],
            _ => text::ACTIONS[index],
        };
        canvas.label(face.inset_xy(2, 0), FIGURE.shadowed(ramp[0]).centered(), name.get(lang));
    }
}

pub fn refusal(desk: &Desk, plan: &Plan, canvas: &mut Canvas) {
    let Some((refusal, since)) = desk.refusal else { return };
    let (lang, age) = (canvas.lang(), canvas.time(desk.clock - since));
    let shake = if canvas.screen.reduced_motion { 0.0 } else { 4.0 * math::wobble(age / 24.0, 3.0) };
    let cause = text::cause(refusal, lang);
    let height = if cause.is_some() { 40 } else { 25 };
    let mut plate = Rect::new(plan.room.center().x - 126 + shake as i32, plan.room.y + 2, 252, height);
    canvas.fill_round_rect(plate, 6, INK);
    canvas.stroke_round_rect(plate, 6, 2, RED[3]);
    canvas.label(plate.cut_top(25), TextStyle::new(Face::Text, RED[4]).centered(), text::INVALID.get(lang));
    if let Some(cause) = cause {
        canvas.paragraph(plate.offset(0, -3), TextStyle::new(Face::Text, PAPER).centered(), cause);
    }
}
