//! The diamond of a tile, round `at` and reaching `half` each way.

use isocade_engine::prelude::*;

fn corners(at: Vec2, half: Vec2) -> [Vec2; 4] {
    [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y].map(|way| at + way * half)
}

pub fn fill(image: &mut Image, at: Vec2, half: Vec2, color: Color) {
    image.fill_polygon(&corners(at, half), color);
}

/// The outer `share` of a tile.
pub fn frame(image: &mut Image, at: Vec2, half: Vec2, share: f32, color: Color) {
    let ([a, b, c, d], [e, f, g, h]) = (corners(at, half), corners(at, half * (1.0 - share)));
    image.fill_polygon(&[a, b, c, d, a, e, f, g, h, e], color);
}
