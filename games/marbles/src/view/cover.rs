//! The key art: four marbles leaping through a hoop, high over the desert.

use isocade_engine::glam::Quat;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, DepthBuffer};

use super::sky::Sky;
use super::{SUN, marbles, world};
use crate::rules::{Kind, catalogue};

/// Each marble's number, its place over the jump and its radius: larger than life, to read on a small card.
const LEAPERS: [(usize, Vec3, f32); 4] = [
    (2, vec3(-1.25, 0.56, 0.0), 0.19),
    (3, vec3(-0.55, 0.86, 0.0), 0.2),
    (1, vec3(0.25, 1.08, 0.0), 0.23),
    (0, vec3(1.15, 1.0, 0.0), 0.29),
];

/// Paints the cover over the whole of `image`.
pub fn cover(image: &mut Image) {
    let size = image.size();
    Sky::default().draw(image, size / 2, 0);
    let track = catalogue::routed(ivec2(0, 1), "S v j v r v v v v F").unwrap_or_default();
    let Some(jump) = track.pieces().iter().find(|piece| piece.kind == Kind::Jump) else { return };
    let cell_px = (size.x as f32 / 2.3).min(size.y as f32 / 1.3);
    let camera = Camera::isometric(cell_px).looking_at(jump.to_world(vec3(0.0, 0.66, 0.0)), size / 2);
    let mut depth_buffer = DepthBuffer::default();
    let mut scene = depth_buffer.begin(image, &camera, &SUN);
    world::draw_mesa(&mut scene, world::Grid::Faint);
    world::draw_track(&mut scene, &track, None);
    for (number, place, radius) in LEAPERS {
        let rotation = Quat::from_rotation_z(number as f32 + 0.4);
        marbles::draw_glass(&mut scene, number, jump.to_world(place), rotation, radius);
    }
}
