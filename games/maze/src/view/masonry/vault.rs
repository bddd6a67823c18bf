//! The tall wall behind the maze.

use isocade_engine::math::noise;
use isocade_engine::prelude::*;

use super::{BAY_CELLS, bricks};
use crate::layout::Lattice;
use crate::view::theme::{Material, Texel};

/// The tall wall, `rise` pixels above the floor: pillars, and between them a banner or a barred arch.
pub fn wall(lattice: Lattice, x: i32, rise: i32) -> Texel {
    const STOREY_PIXELS: i32 = 104;

    let bay_width = BAY_CELLS * lattice.across.x;
    let (bay, across) = (x.div_euclid(bay_width), x.rem_euclid(bay_width) - bay_width / 2);
    let (storey, up) = (rise.max(0) / STOREY_PIXELS, rise % STOREY_PIXELS);
    let from_pillar = bay_width / 2 - across.abs();
    let feature = match (bay + storey) % 2 {
        0 => arch(across, up - 12),
        _ => banner(across, up - 20),
    };
    let tone = match () {
        () if up >= STOREY_PIXELS - 7 => [2, 5, 5, 6, 6, 7, 9][(up + 7 - STOREY_PIXELS) as usize],
        () if from_pillar < 8 => {
            7 - 2 * i32::from(across < 0 && from_pillar > 4) - 3 * i32::from(rise % 15 == 0)
        }
        () if from_pillar < 9 || (across < 0 && from_pillar < 13) => 1,
        () => 4 + bricks(x, -rise, ivec2(16, 8)),
    };
    feature.unwrap_or(Material::Wall.tone(tone))
}

/// Both of these take pixels across from their middle and up from their foot.
fn arch(across: i32, up: i32) -> Option<Texel> {
    let radius = vec2(across as f32, (up - 26).max(0) as f32).length();
    Some(match radius {
        _ if up < 0 => return None,
        21.0.. => return None,
        20.0.. => Material::Wall.tone(1),
        15.0.. => Material::Wall.tone(if (up + across.abs()) % 8 == 0 { 3 } else { 8 }),
        _ if across.rem_euclid(6) == 0 || up % 14 == 9 => Material::Wall.tone(5),
        _ if across.rem_euclid(6) == 1 => Material::Wall.tone(1),
        _ => Material::Liquid.tone(((24 - up) as f32 / 5.0 + noise(across, up)) as i32),
    })
}

fn banner(across: i32, up: i32) -> Option<Texel> {
    let (side, hem) = (across.abs(), 8 - across.abs() * 2 / 3);
    Some(match up {
        46 | 47 if side <= 15 => Material::Brass.tone(3 * (up - 44)),
        _ if side > 12 || up < hem || up > 45 => return None,
        _ if side == 12 || up == hem => Material::Cloth.tone(0),
        _ if side == 10 || up == hem + 2 => Material::Brass.tone(7),
        _ if matches!(side * 3 / 2 + (up - 27).abs(), 0..=2 | 7 | 8) => Material::Brass.tone(10),
        _ => Material::Cloth.tone(5 + [0, 1, 1, 0, -1, -1][across.rem_euclid(6) as usize]),
    })
}
