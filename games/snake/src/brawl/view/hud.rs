//! What is written over the play: the crown, name tags, points won and announcements.

use isocade_engine::palette::{GOLD, PAPER, RED};
use isocade_engine::party::{self, Player, SEATS};
use isocade_engine::prelude::*;

use super::Scene;
use crate::brawl::rules::{GOLDEN_POINTS, GOLDEN_TICK, ROUND_TICKS};
use crate::text::brawl as text;

const BANNER_TICKS: u32 = seconds(3.0);
const RISE_TICKS: f32 = 14.0;

pub fn draw(canvas: &mut Canvas, scene: Scene) {
    // People have the first seats, and their tags go on top.
    (0..SEATS).rev().for_each(|seat| draw_marks(canvas, scene, seat));
    draw_banner(canvas, scene);
}

/// Stacks what `seat` has to show above its head.
fn draw_marks(canvas: &mut Canvas, scene @ Scene { position, roster, pitch, show }: Scene, seat: usize) {
    let (brawler, player, size) =
        (&position.brawlers[seat], &roster.players[seat], pitch.places.cell_pixels());
    let mut top = (scene.head(canvas, seat) - vec2(0.0, 0.62 * size)).round();
    let is_leading = position.leader() == Some(seat);
    if is_leading {
        party::paint_crown(canvas, top, 0.8 * size);
        top.y -= 0.55 * size;
    }
    let is_tagged = match brawler.is_mole() {
        _ if position.is_over() => is_leading,
        true => !player.is_computer,
        // The computers' are brief, to keep a crowded lawn clear.
        false if player.is_computer => position.is_resting(seat),
        false => position.is_shielded(seat),
    };
    if is_tagged {
        player.draw_tag(canvas, top.as_ivec2());
        top.y -= Player::TAG_HEIGHT as f32;
    }
    if let Some((&gain, age)) = show.figures[seat].gain.get() {
        let rise = 16.0 + 8.0 * math::ease_out(age.at(canvas.fraction) / RISE_TICKS);
        let room = canvas.screen.safe.inset(24);
        let anchor = (top - vec2(0.0, rise)).as_ivec2().clamp(room.origin(), room.origin() + room.size());
        let style = TextStyle::hud(Face::Heading).color(if gain < 0 { RED[4] } else { PAPER });
        canvas.text(anchor, style.centered(), format_args!("{gain:+}"));
    }
}

/// It goes on the hedge, which by then is deep enough, so that it hides no play.
fn draw_banner(canvas: &mut Canvas, scene @ Scene { position, pitch, .. }: Scene) {
    let (lawn, lang) = (pitch.area_of(position.lawn()), canvas.lang());
    let mut announce = |since: u32, words: &dyn std::fmt::Display| {
        let drop = if position.is_over() { 1.0 } else { math::pop(scene.age(canvas, since) / RISE_TICKS) };
        let width = canvas.width_of(Face::Heading, words) + 24;
        let plate = Rect::around(ivec2(lawn.center().x, lawn.y - 38 + (16.0 * drop) as i32), width, 32);
        canvas.fill_rimmed(plate, 8, &[palette::INK, GOLD[4], GOLD[2], palette::NIGHT[0]]);
        canvas.label(plate, TextStyle::banner(Face::Heading, &GOLD).centered(), words);
    };
    match position.ticks {
        _ if position.is_over() => announce(ROUND_TICKS, &text::TIME_UP.get(lang)),
        ROUND_TICKS.. => announce(ROUND_TICKS, &text::TIE_BREAK.get(lang)),
        ticks @ GOLDEN_TICK.. if ticks < GOLDEN_TICK + BANNER_TICKS => {
            announce(GOLDEN_TICK, &fill!(text::GOLDEN, lang, points = GOLDEN_POINTS));
        }
        _ => {}
    }
}
