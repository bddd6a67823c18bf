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

/// How far a tile of whole pixels reaches above and below its middle, in the column `x` from that middle.
pub fn half_height(half: IVec2, x: i32) -> i32 {
    let half = half.as_vec2();
    (half.y * (1.0 - (x as f32 + 0.5).abs() / half.x)).round() as i32
}

/// The same pixels by rows: how far each is below the middle, and how far it reaches to either side.
pub fn rows(half: IVec2) -> impl Iterator<Item = (i32, i32)> {
    let heights: Vec<i32> = (0..half.x).map(|x| half_height(half, x)).collect();
    (-half.y..half.y)
        .map(move |y| (y, heights.partition_point(|&height| (-height..height).contains(&y)) as i32))
}
