//! The cells that a blob can go to. A clone's is solid gold under a plus; a jump's is dark in a gold frame,
//! under an arrow that springs up.

use isocade_engine::palette::{GOLD, GREEN, INK, ORANGE, PAPER};
use isocade_engine::prelude::*;

use super::{Scene, tile};
use crate::rules::Cell;

const GLOW_TICKS: f32 = 70.0;
const ARC_DOTS: u8 = 7;

pub fn draw(scene: &Scene, image: &mut Image, from: Cell, cell: Cell) {
    let distance = from.distance(cell);
    let pulse = scene.liveliness * math::wave(scene.time + 50.0 * f32::from(distance), GLOW_TICKS);
    let glow = if scene.aim == Some(cell) { GOLD[5] } else { GOLD[3].mix(GOLD[4], 0.5 + 0.5 * pulse) };
    paint(image, scene.grid.ground(cell), scene.grid.half_tile.as_vec2(), distance == 1, glow);
}

pub fn paint(image: &mut Image, at: Vec2, half: Vec2, is_clone: bool, glow: Color) {
    let size = (half.element_sum() * 0.125).round().max(5.0);
    if is_clone {
        tile::fill(image, at + Vec2::Y, half * 0.9, GOLD[1]);
        tile::fill(image, at - Vec2::Y, half * 0.9, GOLD[5]);
        tile::fill(image, at, half * 0.84, glow);
        let (middle, span) = (at.as_ivec2(), 2 * size as i32);
        for (drop, color) in [(1, GOLD[5]), (0, ORANGE[1])] {
            image.fill_rect(Rect::around(middle, span + 2, 4).offset(0, drop), color);
            image.fill_rect(Rect::around(middle, 4, span).offset(0, drop), color);
        }
    } else {
        const ARROW: [(f32, f32); 7] =
            [(0.0, -1.1), (1.1, 0.1), (0.4, 0.1), (0.4, 0.9), (-0.4, 0.9), (-0.4, 0.1), (-1.1, 0.1)];
        tile::fill(image, at, half * 0.86, GREEN[1]);
        tile::frame(image, at, half * 0.88, 0.17, glow);
        image.fill_polygon(&ARROW.map(|(x, y)| at + vec2(x, y) * size), glow);
    }
}

/// The flight of the jump that the player is pointing at.
pub fn draw_flight(scene: &Scene, image: &mut Image) {
    let jump = scene.controls.selection.blob.zip(scene.aim).filter(|&(from, to)| from.distance(to) > 1);
    let Some((from, to)) = jump else { return };
    let (grid, drift) = (scene.grid, scene.liveliness * (scene.time / 20.0).fract());
    for dot in 2..ARC_DOTS {
        let flight = (f32::from(dot) + drift) / f32::from(ARC_DOTS);
        let lift = Vec2::Y * 2.2 * grid.blob_radius() * math::arc(flight);
        let at = (grid.ground(from).lerp(grid.ground(to), flight) - lift).round();
        image.fill_circle(at, 3.0, INK);
        image.fill_circle(at, 2.0, PAPER);
    }
}
