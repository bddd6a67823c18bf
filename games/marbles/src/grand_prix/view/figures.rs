//! The players' things: marbles and pieces. Each wears its owner's shape.

use isocade_engine::glam::Quat;
use isocade_engine::palette::*;
use isocade_engine::party::Colour;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Pass};

use crate::grand_prix::rules::Kind;
use crate::view::marbles::draw_tinted;

/// The ground looks this deep for its width, near enough, from any camera.
pub const SQUASH: f32 = 0.72;

/// A glass marble that has rolled by `angle`, with its shape turned to the viewer.
pub fn draw_marble(scene: &mut Pass, colour: Colour, center: Vec3, radius: f32, angle: f32) {
    let (camera, ramp) = (scene.camera(), colour.ramp());
    let (pixel, radius_px) = (camera.project(center), radius * camera.pixels_per_unit());
    // Only marbles have this pale rim, which picks them out among the pieces.
    scene.image().fill_circle(pixel, radius_px + 2.0, ramp[5]);
    draw_tinted(scene, ramp, center, Quat::from_rotation_z(-angle), radius);
    let is_pale = matches!(colour, Colour::White | Colour::Gold);
    let (edge, fill) = if is_pale { (ramp[5], ramp[0]) } else { (ramp[0], Color::WHITE) };
    colour.fill_shape(scene.image(), pixel.round(), 0.4 * radius_px + 1.2, edge);
    colour.fill_shape(scene.image(), pixel.round(), 0.4 * radius_px, fill);
}

/// Paints one piece, in units from its foot.
pub struct Brush<'a> {
    image: &'a mut Image,
    foot: Vec2,
    unit: f32,
}

impl<'a> Brush<'a> {
    /// For a piece that stands on `foot`, `size` times as large as usual.
    pub fn new(image: &'a mut Image, camera: &Camera, foot: Vec3, size: f32) -> Self {
        Self { image, foot: camera.project(foot).round(), unit: camera.pixels_per_unit() * size }
    }

    /// `jolt` swings round zero after a knock.
    pub fn piece(&mut self, kind: Kind, colour: Colour, jolt: f32) {
        let ramp = colour.ramp();
        let top = match kind {
            Kind::Bumper => self.bumper(ramp, jolt),
            Kind::Puddle => self.puddle(ramp, jolt),
            Kind::Spring => self.spring(ramp, jolt),
        };
        colour.fill_shape(self.image, self.at(0.0, top), 0.2 * self.unit, ramp[0]);
    }

    fn at(&self, x: f32, up: f32) -> Vec2 {
        self.foot + vec2(x, -up) * self.unit
    }

    fn disc(&mut self, x: f32, up: f32, radius: f32, color: Color) {
        self.image.fill_ellipse(self.at(x, up), vec2(1.0, SQUASH) * radius * self.unit, color);
    }

    fn inked_disc(&mut self, up: f32, radius: f32, color: Color) {
        self.image.fill_ellipse(self.at(0.0, up), vec2(1.0, SQUASH) * radius * self.unit + 1.0, INK);
        self.disc(0.0, up, radius, color);
    }

    /// A tyre on a star, whose points tell it from a marble. Like the other two, it returns the height of its top.
    fn bumper(&mut self, ramp: &Ramp, jolt: f32) -> f32 {
        const POINTS: usize = 8;
        let (swell, top) = (1.0 + 0.3 * jolt, 0.26 - 0.2 * jolt);
        let star: [Vec2; 2 * POINTS] = std::array::from_fn(|index| {
            let turn = index as f32 / (2 * POINTS) as f32;
            let way = vec2(math::wave(turn + 0.25, 1.0), SQUASH * math::wave(turn, 1.0));
            way * swell * if index % 2 == 0 { 0.98 } else { 0.62 }
        });
        for (drop, size, color) in [(0.06, 1.14, INK), (0.08, 1.0, ramp[1]), (0.0, 1.0, ramp[3])] {
            self.image.fill_polygon(&star.map(|it| self.at(size * it.x, size * it.y - drop)), color);
        }
        self.inked_disc(0.04, 0.5 * swell, NIGHT[0]);
        self.inked_disc(top, 0.5 * swell, STONE[1]);
        self.disc(0.0, top, 0.38, ramp[4]);
        top
    }

    fn puddle(&mut self, ramp: &Ramp, jolt: f32) -> f32 {
        const BLOBS: [(f32, f32, f32); 7] = [
            (0.0, 0.0, 0.62),
            (-0.52, -0.14, 0.36),
            (0.5, 0.2, 0.36),
            (0.34, -0.34, 0.3),
            (-0.3, 0.34, 0.26),
            (0.95, -0.14, 0.12),
            (-0.88, 0.3, 0.1),
        ];
        let spread = 1.0 + 0.35 * jolt;
        for (drop, grown, color) in [(0.05, 0.06, ramp[0]), (0.04, 0.0, ramp[2]), (-0.02, -0.03, ramp[3])] {
            for (x, up, radius) in BLOBS {
                self.disc(x * spread, up * spread - drop, radius + grown, color);
            }
        }
        self.disc(-0.42, 0.12, 0.11, ramp[5]);
        self.disc(0.52, 0.26, 0.08, ramp[5]);
        0.0
    }

    fn spring(&mut self, ramp: &Ramp, jolt: f32) -> f32 {
        let top = 0.6 + 0.9 * jolt.max(-0.3);
        self.inked_disc(-0.08, 0.58, ramp[1]);
        for turn in [0.0, 0.22, 0.44] {
            self.inked_disc(turn * top, 0.34, STONE[5]);
        }
        let [left, right] = [-0.62, 0.62];
        let plate = |drop: f32, grown: f32| {
            let (half, up) = (0.3 + grown, top - drop);
            [
                (left - grown, up - half),
                (right + grown, up - half),
                (right + grown - 0.1, up + half),
                (left - grown + 0.1, up + half),
            ]
        };
        for (drop, grown, color) in
            [(0.05, 0.1, INK), (0.1, 0.0, ramp[2]), (0.0, 0.0, ramp[4].mix(ramp[3], 0.5))]
        {
            self.image.fill_polygon(&plate(drop, grown).map(|(x, up)| self.at(x, up)), color);
        }
        top
    }
}

/// The lightning over a marble that still has its nudge.
pub fn paint_bolt(image: &mut Image, center: Vec2, ramp: &Ramp) {
    const OUTLINE: [(f32, f32); 7] =
        [(-1.0, -6.0), (4.0, -6.0), (1.5, -1.5), (4.5, -1.5), (-2.5, 7.0), (-0.5, 1.0), (-4.0, 1.0)];
    for (shift, color) in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .map(|it| (it, INK))
        .into_iter()
        .chain([(Vec2::ZERO, ramp[4])])
    {
        image.fill_polygon(&OUTLINE.map(|corner| center.round() + shift + Vec2::from(corner)), color);
    }
}

/// A streak from a marble of `radius` at the first of `ends`, to nothing at the second.
pub fn paint_streak(image: &mut Image, [head, tail]: [Vec2; 2], radius: f32, color: Color) {
    let side = (head - tail).perp().normalize_or_zero() * radius;
    image.fill_polygon(&[head + side, tail, head - side], color);
}
