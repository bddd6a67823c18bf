//! What asks the player to act: the row of actions, tips, and refusals.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;

use super::Scene;
use super::hud::FIGURE;
use crate::layout::widgets::ACTION_IDS;
use crate::show::tips::Tip;
use crate::text::{self, action};

/// A tip waits for the cards to settle, and for those who need none to move on.
const TIP_DELAY_TICKS: f32 = 40.0;
const FULL_NAME_WIDTH: i32 = 110;

pub fn actions(Scene { show, .. }: Scene, canvas: &mut Canvas) {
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
        let name = match &show.day {
            Some(day) if index == 1 => {
                let gauge = Rect::new(face.x + 4, face.bottom() - 11, face.w - 10, 7);
                canvas.gauge(gauge, day.progress(), &GOLD);
                face.cut_bottom(8);
                action::SKIP
            }
            _ if widget.rect.w < FULL_NAME_WIDTH => action::SHORT_NAMES[index],
            _ => action::NAMES[index],
        };
        canvas.label(face.inset_xy(4, 0), FIGURE.shadowed(ramp[0]).centered(), name.get(lang));
    }
}

pub fn refusal(Scene { places, show, .. }: Scene, canvas: &mut Canvas) {
    let Some((&refusal, age)) = show.refusal.get() else { return };
    let (lang, age) = (canvas.lang(), canvas.time(age.0));
    let shake = if canvas.screen.reduced_motion { 0.0 } else { 4.0 * math::wobble(age / 24.0, 3.0) };
    let cause = text::cause(refusal, lang);
    let mut plate = places.hud.inset_xy(0, 2).offset(shake as i32, 0);
    canvas.fill_round_rect(plate, 6, INK);
    canvas.stroke_round_rect(plate, 6, 2, RED[3]);
    let headline = if cause.is_some() { plate.cut_top(25) } else { plate };
    canvas.label(headline, TextStyle::new(Face::Text, RED[4]).centered(), text::refusal::INVALID.get(lang));
    if let Some(cause) = cause {
        canvas.paragraph(plate.offset(0, -3), TextStyle::new(Face::Text, PAPER).centered(), cause);
    }
}

pub fn tip(Scene { places, controls, show, tip, .. }: Scene, canvas: &mut Canvas) {
    let age = canvas.time(controls.sheet_age.0.min(show.note_age.0)) - TIP_DELAY_TICKS;
    let Some(tip) = tip.filter(|_| age > 0.0) else { return };
    let Screen { safe, device, lang, .. } = canvas.screen;
    let press = |key, button| match device {
        Device::Touch => Glyph::Tap,
        Device::Mouse => Glyph::Click,
        Device::Keyboard => Glyph::key(key),
        Device::Pad => Glyph::Button(button),
    };
    let clear_of_stock =
        Rect { x: places.stock.right() + 2, w: safe.right() - places.stock.right() - 4, ..safe };
    let (target, room, glyph) = match tip {
        Tip::Open => (places.action(1), clear_of_stock, Some(press("2", PadButton::North))),
        Tip::Restock => (places.action(0), clear_of_stock, Some(press("1", PadButton::West))),
        Tip::LastDay => (places.action(0), clear_of_stock, None),
        Tip::MindTheRival => (places.rival(), safe.inset(2), None),
        // The shop has no room for a bubble, and gives these a line of its own.
        Tip::TopUp | Tip::Improve => return,
    };
    canvas.tip(target, room, glyph.as_slice(), tip.words().get(lang), age);
}
