//! What is written over the garden: scores on wooden signs, the steering stones and the last word.

use isocade_engine::palette::{GOLD, INK, RED, SAND, STONE, WOOD};
use isocade_engine::prelude::*;

use super::skin::SKINS;
use super::{SHADOW, Scene, apple};
use crate::controls::stone_id;
use crate::rules::{Outcome, Player};
use crate::text;

const SIGN: IVec2 = ivec2(76, 42);
const HOP_TICKS: f32 = 12.0;
const STONE_GLOW_TICKS: u32 = 10;
const NAME_TAG_STEPS: u32 = 6;
const BANNER_DROP_TICKS: f32 = 14.0;

/// A sign for each snake, from the top left corner; a lone snake's streak takes the second place.
pub fn draw_scores(canvas: &mut Canvas, scene: Scene) {
    let stride = if scene.stage.is_stacked { ivec2(SIGN.x + 4, 0) } else { ivec2(0, SIGN.y + 4) };
    let first =
        Rect::new(scene.stage.safe.x + Screen::MARGIN, scene.stage.safe.y + Screen::MARGIN, SIGN.x, SIGN.y);
    let second = first.offset(stride.x, stride.y);
    draw_score(canvas, scene, 0, first);
    match &scene.round.snakes[..] {
        [_, _] => draw_score(canvas, scene, 1, second),
        [snake] if snake.streak > 1 => draw_streak(canvas, snake.streak, second),
        _ => {}
    }
}

fn draw_score(canvas: &mut Canvas, Scene { round, effects, .. }: Scene, player: Player, sign: Rect) {
    let lang = canvas.lang();
    let name = if round.settings.is_duel { text::player_name(player) } else { text::SCORE };
    let hop = effects.meals[player].last().map_or(0.0, |&age| 2.0 * math::arc(canvas.time(age) / HOP_TICKS));
    paint_sign(canvas, sign);
    canvas.text(sign.origin() + ivec2(sign.w / 2, 6), caption(), name.get(lang));
    let style = TextStyle::banner(Face::Heading, &SKINS[player].ground).centered();
    canvas.text(sign.origin() + ivec2(sign.w / 2, 21 - hop as i32), style, round.snakes[player].points());
}

fn draw_streak(canvas: &mut Canvas, streak: u16, sign: Rect) {
    paint_sign(canvas, sign);
    canvas.text(sign.origin() + ivec2(sign.w / 2, 6), caption(), text::STREAK.get(canvas.screen.lang));
    let width = canvas.width_of(Face::Heading, streak) + 18;
    let left = sign.origin() + ivec2((sign.w - width) / 2, 21);
    apple::paint(canvas, (left + ivec2(7, 8)).as_vec2(), 6.5);
    canvas.text(left + ivec2(18, 0), TextStyle::hud(Face::Heading), streak);
}

fn caption() -> TextStyle {
    TextStyle::new(Face::Bold, SAND[5]).shadowed(WOOD[0]).centered()
}

fn paint_sign(image: &mut Image, sign: Rect) {
    image.fill_round_rect(sign.offset(1, 2), 4, SHADOW);
    image.fill_round_rect(sign, 4, WOOD[0]);
    let face = sign.inset(1);
    image.fill_round_rect(face, 3, WOOD[1]);
    image.fill_round_rect(Rect { h: face.h - 2, ..face }, 3, WOOD[4]);
    image.fill_round_rect(Rect { h: face.h - 3, ..face.offset(0, 1) }, 3, WOOD[2]);
    for (x, y, length) in [(3, 9, 9), (58, 12, 13), (5, 27, 7), (62, 31, 9), (14, 35, 18)] {
        image.fill_rect(Rect::new(face.x + x, face.y + y, length, 1), WOOD[3]);
    }
    image.fill_rect(Rect::new(face.x, face.y + 17, face.w, 1), WOOD[1]);
    for x in [face.x + 3, face.right() - 5] {
        image.fill_rect(Rect::new(x, face.y + 4, 2, 2), STONE[4]);
    }
}

/// Each stone sinks under a finger, and lights up for its turn from any device.
pub fn draw_stones(canvas: &mut Canvas, Scene { effects, stage, .. }: Scene) {
    for (direction, rect) in stage.stones() {
        let is_lit = effects.turn.is_some_and(|(turn, age)| turn == direction && age < STONE_GLOW_TICKS);
        let is_down = is_lit || canvas.state_of(stone_id(direction)).pressed;
        let (base, radius) = (rect.inset(1), rect.w / 3);
        let top = Rect { h: base.h - 7, ..base.inset(1).offset(0, if is_down { 3 } else { 0 }) };
        let body = Rect::new(base.x, top.y - 1, base.w, base.bottom() - top.y + 1);
        canvas.fill_round_rect(body.offset(2, 3), radius, SHADOW);
        canvas.fill_round_rect(body, radius, STONE[0]);
        canvas.fill_round_rect(body.inset(1), radius - 1, STONE[2]);
        canvas.fill_round_rect(top, radius - 1, STONE[5]);
        canvas.fill_round_rect(Rect::new(top.x + 1, top.y + 2, top.w - 1, top.h - 2), radius - 1, STONE[4]);
        for fleck in 0..14 {
            let place = vec2(math::noise(fleck, rect.x), math::noise(rect.y, fleck));
            let at = top.inset(7).origin() + (place * top.inset(7).size().as_vec2()).as_ivec2();
            canvas.fill_rect(Rect::new(at.x, at.y, 1 + fleck % 3, 1), STONE[3 + 2 * (fleck as usize % 2)]);
        }
        let way = direction.step().as_vec2() * rect.w as f32 / 5.0;
        let arrow = [vec2(1.0, 0.0), vec2(-0.7, 1.1), vec2(-0.3, 0.0), vec2(-0.7, -1.1)];
        for (drop, color) in [(1, STONE[5]), (0, if is_lit { palette::ORANGE[2] } else { STONE[1] })] {
            let center = (top.center() + ivec2(0, drop)).as_vec2();
            canvas.fill_polygon(&arrow.map(|corner| center + way.rotate(corner)), color);
        }
    }
}

/// The verdict, from the deciding tick until the result screen takes over.
pub fn draw_banner(canvas: &mut Canvas, Scene { effects, stage, .. }: Scene, outcome: Outcome) {
    let Screen { lang, device, .. } = canvas.screen;
    let landed = math::pop(canvas.time(effects.ending_age) / BANNER_DROP_TICKS);
    let center = stage.lawn.center() - ivec2(0, (12.0 * (1.0 - landed)) as i32);
    let banner = text::banner(outcome).get(lang);
    let prompt = text::restart_prompt(device).get(lang);
    let ramp = if outcome == Outcome::Crashed { &RED } else { &GOLD };
    let style = TextStyle::banner(Face::Display, ramp).shrunk_to(banner, stage.safe.w - 8).centered();

    let width = style.face.width(banner).max(Face::Text.width(prompt)) + 28;
    canvas.fill_round_rect(Rect::around(center, width, (76.0 * landed) as i32), 10, INK.with_alpha(130));
    canvas.text(center - ivec2(0, 26), style, banner);
    canvas.text(center + ivec2(0, 16), TextStyle::hud(Face::Text).centered(), prompt);
}

/// As a duel starts, each snake wears its name and its keys.
pub fn draw_name_tags(canvas: &mut Canvas, Scene { round, stage, .. }: Scene) {
    let Screen { lang, device, .. } = canvas.screen;
    if !round.settings.is_duel || round.steps >= NAME_TAG_STEPS {
        return;
    }
    for (player, keys) in [Glyph::WASD, Glyph::ARROWS].into_iter().enumerate() {
        let column = stage.lawn.column(player as i32, 2, 0);
        let anchor = column.center() - ivec2(0, 2 * stage.cell + 32);
        let style = TextStyle::banner(Face::Bold, &SKINS[player].ground).centered();
        canvas.text(anchor, style, text::player_name(player).get(lang));
        if device == Device::Keyboard {
            keys.paint(canvas, anchor + ivec2(-keys.width(lang) / 2, 14), lang);
        }
    }
}
