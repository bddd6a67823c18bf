//! The tips, over the wall or the sky, where they hide none of the way ahead.

use isocade_engine::prelude::*;

use super::Scene;
use crate::show::tips::{self, Tip};
use crate::text::tip;

/// How far he runs while a tip opens.
const OPENING_METRES: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, Scene { position, places, tips, .. }: Scene) {
    let Some((tip, metres)) = tips::due(position, tips) else { return };
    let (words, target, room) = match tip {
        Tip::Lurch => (tip::LURCH, Rect::around(places.anchor, 1, 1), places.wall),
        Tip::Gamble => (tip::GAMBLE, places.gauge, canvas.screen.safe.inset(6)),
    };
    let age = metres / OPENING_METRES * Canvas::TIP_OPENING_TICKS as f32;
    canvas.tip(target, room, &[], words.get(canvas.lang()), age);
}
