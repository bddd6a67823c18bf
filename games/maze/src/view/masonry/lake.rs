//! The lake, and the broken columns that stand in it.

use isocade_engine::math::noise;
use isocade_engine::prelude::*;

use super::pick;
use crate::layout::Lattice;
use crate::rules::Grid;
use crate::view::theme::{Material, Texel};

/// The tops of the broken columns that stand in the lake, south of the board.
pub fn stumps(grid: &Grid, lattice: Lattice) -> impl Iterator<Item = IVec2> {
    let shore = grid.size().as_vec2();
    (0..grid.size().x / 2 + 1).map(move |index| {
        let offshore = 2.2 + 0.6 * (index * 2 % 5) as f32;
        lattice.project(vec2(2.3 * index as f32 + noise(index, 1), shore.y + offshore)).as_ivec2()
    })
}

pub fn stump(pixel: IVec2, top: IVec2, is_mossy: bool) -> Option<Texel> {
    const RADII: Vec2 = vec2(13.0, 8.0);

    let (from_top, height) = (pixel - top, 10 + pick(top.x, 0, 12));
    let radius_at = |drop: i32| ((from_top - ivec2(0, drop)).as_vec2() / RADII).length();
    Some(match (radius_at(0), radius_at(from_top.y.clamp(0, height)), radius_at(height)) {
        (_, ..1.0, _) if is_mossy => Material::Moss.tone(5),
        (..0.85, _, _) => Material::Wall.tone(7 + pick(pixel.x / 3, pixel.y / 2, 2)),
        (..1.0, _, _) => Material::Wall.tone(11),
        (_, ..1.0, _) => Material::Wall.tone(5 - from_top.x / 5 - 2 * i32::from(from_top.x % 4 == 0)),
        (_, ..1.09, _) => Material::Wall.tone(0),
        (_, _, ..1.3 | 1.75..1.85) => Material::Liquid.tone(9),
        _ => return None,
    })
}

/// `offshore` is how far below the nearest stone the pixel lies.
pub fn water(swell: f32, offshore: i32) -> Texel {
    let tone = match offshore {
        ..=1 => 10,
        ..=5 if swell > 0.3 + offshore as f32 * 0.07 => 7,
        _ if (swell - 0.62).abs() < 0.025 => 7,
        _ => 2 + (swell * 4.0) as i32,
    };
    Material::Liquid.tone(tone)
}
