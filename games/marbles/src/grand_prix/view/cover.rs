//! The key art: four marbles in a bend full of traps.

use isocade_engine::party::Colour;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, DepthBuffer};

use super::figures::{self, Brush};
use super::scenery;
use crate::grand_prix::layout;
use crate::grand_prix::rules::{Circuit, Kind};
use crate::view::SUN;

const BEND: [(f32, f32); 8] = [
    (0.0, 5.0),
    (7.0, 4.0),
    (12.0, -2.0),
    (7.0, -11.0),
    (0.0, -12.0),
    (-7.0, -11.0),
    (-12.0, -2.0),
    (-7.0, 4.0),
];
const PIECES: [(Kind, Colour, Vec2); 3] = [
    (Kind::Spring, Colour::Red, vec2(-1.2, -1.0)),
    (Kind::Puddle, Colour::Blue, vec2(-3.3, 1.2)),
    (Kind::Bumper, Colour::Gold, vec2(3.6, 0.9)),
];
/// Each marble's place, its height in the air and its radius: larger than life, to read on a small card.
const MARBLES: [(Colour, Vec2, f32, f32); 4] = [
    (Colour::White, vec2(-3.7, -0.9), 0.0, 0.6),
    (Colour::Gold, vec2(-1.3, 1.6), 0.0, 0.65),
    (Colour::Blue, vec2(1.6, 1.3), 0.0, 0.7),
    (Colour::Red, vec2(2.2, -0.8), 1.3, 0.95),
];

/// Paints the cover over the whole of `image`.
pub fn cover(image: &mut Image) {
    let (size, circuit) = (image.size(), Circuit::through(&BEND.map(Vec2::from)));
    scenery::paint_desert(image, size.y * 2 / 5, 0);
    let unit = (size.x as f32 / 10.0).min(size.y as f32 / 5.6);
    let line = layout::floor(&circuit, Vec2::ZERO);
    let camera = Camera::new(-0.12, 0.6, unit).looking_at(line, ivec2(size.x / 2, size.y * 2 / 3));
    let mut depth_buffer = DepthBuffer::default();
    let mut scene = depth_buffer.begin(image, &camera, &SUN);
    scenery::draw_track(&mut scene, &circuit, &scenery::Model::new(&circuit));
    for (kind, colour, place) in PIECES {
        Brush::new(scene.image(), &camera, layout::floor(&circuit, place), 1.0).piece(kind, colour, 0.0);
    }
    for (colour, place, height, radius) in MARBLES {
        let [tail, center] = [(2.2, 0.4), (0.0, 1.0)].map(|(back, share)| {
            layout::floor(&circuit, place - Vec2::X * back) + Vec3::Y * (radius + share * height)
        });
        figures::paint_streak(
            scene.image(),
            [center, tail].map(|it| camera.project(it)),
            radius * unit,
            colour.ramp()[4].faded(0.6),
        );
    }
    for (colour, place, height, radius) in MARBLES {
        let center = layout::floor(&circuit, place) + Vec3::Y * (radius + height);
        figures::draw_marble(&mut scene, colour, center, radius, place.x);
    }
}
