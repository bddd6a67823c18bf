//! The site as one long picture. Lengths are in strip pixels, which are frame pixels at the usual zoom.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

pub const WIDTH: f32 = 1340.0;
/// The pixels across a tile.
pub const TILE: f32 = 40.0;
/// Where the world's origin lies.
const ORIGIN: Vec2 = vec2(20.0, 200.0);

/// The camera that sees the whole strip from its left end, with `scale` frame pixels to a strip pixel.
pub fn camera(scale: f32) -> Camera {
    Camera::isometric(TILE * scale).panned(vec2(ORIGIN.x * scale, ORIGIN.y).round().as_ivec2())
}

/// How far along the strip `point` lies.
pub fn x_of(point: Vec3) -> f32 {
    ORIGIN.x + (point.x - point.z) * TILE / 2.0
}
