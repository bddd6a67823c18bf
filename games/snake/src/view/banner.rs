//! What is written across the field: how to start, who is who in a duel, and the verdict at the end.

use isocade_engine::palette::{GOLD, INK, RED};
use isocade_engine::prelude::*;
use isocade_engine::words;

use super::Scene;
use super::snake::skin::SKINS;
use crate::rules::Outcome;
use crate::text;

const NAME_TAG_STEPS: u32 = 6;
const DROP_TICKS: f32 = 14.0;

/// The verdict, from the deciding tick until the result screen takes over.
pub fn draw_verdict(canvas: &mut Canvas, Scene { places, end_age, .. }: Scene, outcome: Outcome) {
    let Screen { lang, device, .. } = canvas.screen;
    let landed = math::pop(canvas.time(end_age) / DROP_TICKS);
    let center = places.lawn.center() - ivec2(0, (12.0 * (1.0 - landed)) as i32);
    let banner = text::banner(outcome).get(lang);
    let prompt = words::restart_prompt(device).get(lang);
    let ramp = match outcome {
        Outcome::Crashed => &RED,
        Outcome::Winner(player) => &SKINS[player].ground,
        Outcome::Filled | Outcome::Tie => &GOLD,
    };
    let style = TextStyle::banner(Face::Display, ramp).shrunk_to(banner, places.safe.w - 36).centered();

    let width = style.face.width(banner).max(Face::Text.width(prompt)) + 28;
    canvas.fill_round_rect(Rect::around(center, width, (76.0 * landed) as i32), 10, INK.with_alpha(205));
    canvas.text(center - ivec2(0, 12 + style.face.cap_height() / 2), style, banner);
    canvas.text(center + ivec2(0, 16), TextStyle::hud(Face::Text).centered(), prompt);
}

/// A bubble over the waiting snake, or under it if that keeps the apple in sight.
pub fn draw_start_prompt(canvas: &mut Canvas, Scene { position, controls, show, places, .. }: Scene) {
    // A play that is never held leaves its first tick with the snake under way.
    if !controls.is_waiting(position) || show.clock == 0 {
        return;
    }
    let (glyph, prompt) = text::start_prompt(canvas.screen.device);
    let middle = position.snakes[0].body[1];
    let (target, mut room) = (places.rect_of(middle).inset(-10), places.safe);
    if position.food.is_some_and(|food| food.y < middle.y) {
        room.cut_top(target.y - room.y);
    }
    canvas.tip(target, room, &[glyph], prompt.get(canvas.lang()), canvas.time(show.clock));
}

/// As a duel starts, each snake wears its name and its keys.
pub fn draw_name_tags(canvas: &mut Canvas, Scene { position, places, .. }: Scene) {
    let Screen { lang, device, .. } = canvas.screen;
    if !position.config.is_duel || position.steps >= NAME_TAG_STEPS {
        return;
    }
    for (player, keys) in [Glyph::WASD, Glyph::ARROWS].into_iter().enumerate() {
        let column = places.lawn.column(player as i32, 2, 0);
        let anchor = column.center() - ivec2(0, 2 * places.cell + 32);
        let style = TextStyle::banner(Face::Bold, &SKINS[player].ground).centered();
        canvas.text(anchor, style, text::PLAYERS[player].get(lang));
        if device == Device::Keyboard {
            keys.paint(canvas, anchor + ivec2(-keys.width(lang) / 2, 14), lang);
        }
    }
}
