//! Asks a player who holds a phone upright to turn it, for a game that is drawn on its side.

use crate::text;
use isocade_engine::palette::{GOLD, INK, NIGHT, PAPER};
use isocade_engine::prelude::*;

/// It cannot wait for the turn, which a phone with its rotation locked never reports.
pub const SHOWN_TICKS: u32 = seconds(4.0);

const PHONE: Vec2 = vec2(7.0, 13.0);

/// Draws on the upright frame, once the game has been in hand for `ticks`.
pub fn draw(canvas: &mut Canvas, ticks: u32) {
    let (mut safe, words) = (canvas.screen.safe, text::TURN_YOUR_PHONE.get(canvas.lang()));
    let mut plate = safe.cut_top(safe.h / 3).centered(Face::Bold.width(words) + 68, 46);
    canvas.panel(plate, &NIGHT);
    let center = plate.cut_left(52).middle() + vec2(2.0, 0.0);
    let phase = (canvas.time(ticks) / seconds(1.3) as f32).fract();
    let turned = if canvas.screen.reduced_motion { 0.5 } else { math::ease_in_out(phase * 2.0 - 0.4) };
    // Anticlockwise, since the picture was turned the other way.
    let angle = -math::FRAC_PI_2 * turned;
    let across = vec2(math::cos(angle), math::sin(angle));
    for (half, color) in [(PHONE + 1.5, INK), (PHONE, PAPER), (PHONE - vec2(1.5, 3.0), GOLD[3])] {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        canvas.fill_polygon(&corners.map(|corner| center + across.rotate(corner * half)), color);
    }
    canvas.label(plate, TextStyle::new(Face::Bold, PAPER), words);
}
