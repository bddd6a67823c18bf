//! The key art: three snakes close on a golden apple, and a mole looks on.

use isocade_engine::palette::{GOLD, GREEN};
use isocade_engine::party::Roster;
use isocade_engine::prelude::*;

use super::{figures, scenery};
use crate::view::apple;
use crate::view::cover::paint_winding;
use crate::view::snake::skin::Skin;

pub fn cover(image: &mut Image) {
    let (size, players) = (image.size().as_vec2(), Roster::usual(0).players);
    let cell = (0.14 * size.y).min(0.085 * size.x);
    scenery::paint_lawn(image, image.bounds(), (cell as i32).max(1));
    image.vignette(size * 0.5, size * 0.75, GREEN[0].with_alpha(110));
    let food = size * vec2(0.5, 0.5);
    image.glow(food, Vec2::splat(2.6 * cell), GOLD[5].with_alpha(200));
    apple::paint_shadow(image, food, 0.85 * cell);
    apple::paint_in(image, food, 0.85 * cell, &GOLD);
    for (seat, way) in [(0, vec2(0.97, 0.24)), (1, vec2(-0.94, 0.34)), (2, vec2(-0.8, -0.6))] {
        let skin = Skin::of(players[seat].ramp());
        paint_winding(image, &skin, food - way * 2.5 * cell, way, 9.0, cell, food);
    }
    for row in 0..=(size.y / cell) as i32 {
        for x in [0.0, size.x] {
            figures::bush(image, vec2(x, row as f32 * cell), 1.2 * cell, None);
        }
    }
    let mole = size * vec2(0.36, 0.82);
    figures::hole(image, mole + vec2(0.0, 0.4 * cell), 1.7 * cell);
    figures::mole(image, mole, 1.7 * cell, Vec2::X, &players[3]);
    figures::bunting(image, Vec2::ZERO, vec2(size.x, 0.0), cell);
}
