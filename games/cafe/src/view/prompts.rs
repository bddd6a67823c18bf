//! What asks the player to act: the row of actions, hints, and refusals.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::hud::FIGURE;
use crate::advice::Advice;
use crate::controls::ACTION_IDS;
use crate::desk::Desk;
use crate::plan::Plan;
use crate::rules::Business;
use crate::text;

/// A hint waits for the cards to settle, and for those who need none to move on.
const ADVICE_DELAY_TICKS: f32 = 40.0;
/// For buttons too narrow for the full names.
const SHORT_ACTIONS: [Text; 4] = [
    Text::new("Buy", "Acheter"),
    Text::new("Brew", "Servir"),
    Text::new("Stats", "Bilan"),
    Text::new("Quit", "Quitter"),
];
const FULL_NAME_WIDTH: i32 = 110;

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
        canvas.label(face.inset_xy(4, 0), FIGURE.shadowed(ramp[0]).centered(), name.get(lang));
    }
}

pub fn refusal(desk: &Desk, plan: &Plan, canvas: &mut Canvas) {
    let Some((refusal, since)) = desk.refusal else { return };
    let (lang, age) = (canvas.lang(), canvas.time(desk.clock - since));
    let shake = if canvas.screen.reduced_motion { 0.0 } else { 4.0 * math::wobble(age / 24.0, 3.0) };
    let cause = text::cause(refusal, lang);
    let mut plate = plan.hud.inset_xy(0, 2).offset(shake as i32, 0);
    canvas.fill_round_rect(plate, 6, INK);
    canvas.stroke_round_rect(plate, 6, 2, RED[3]);
    let headline = if cause.is_some() { plate.cut_top(25) } else { plate };
    canvas.label(headline, TextStyle::new(Face::Text, RED[4]).centered(), text::INVALID.get(lang));
    if let Some(cause) = cause {
        canvas.paragraph(plate.offset(0, -3), TextStyle::new(Face::Text, PAPER).centered(), cause);
    }
}

pub fn advice(business: &Business, desk: &Desk, plan: &Plan, canvas: &mut Canvas) {
    let age = canvas.time(desk.clock - desk.sheet_since.max(desk.note_since)) - ADVICE_DELAY_TICKS;
    let Some(advice) = Advice::now(business, desk).filter(|_| age > 0.0) else { return };
    let Screen { safe, device, lang, .. } = canvas.screen;
    let press = |key, button| match device {
        Device::Touch => Glyph::Tap,
        Device::Mouse => Glyph::Click,
        Device::Keyboard => Glyph::key(key),
        Device::Pad => Glyph::Button(button),
    };
    let clear_of_stock = Rect { x: plan.stock.right() + 2, w: safe.right() - plan.stock.right() - 4, ..safe };
    let (target, room, glyph) = match advice {
        Advice::Open => (plan.action(1), clear_of_stock, Some(press("2", PadButton::North))),
        Advice::Restock => (plan.action(0), clear_of_stock, Some(press("1", PadButton::West))),
        Advice::LastDay => (plan.action(0), clear_of_stock, None),
        Advice::MindTheRival => (plan.rival(), safe.inset(2), None),
        // The shop has no room for a bubble, and gives these a line of its own.
        Advice::TopUp | Advice::Improve => return,
    };
    canvas.tip(target, room, glyph.as_slice(), advice.words(lang), age);
}
