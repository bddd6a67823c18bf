//! Flat shapes in table units, for what stands still.

use isocade_engine::palette::{INK, NIGHT};
use isocade_engine::prelude::*;

use crate::layout::Places;

/// How far things on the floor sink into the dark beyond the lamp.
pub const GLOOM: f32 = 0.22;

/// Draws about a point, turned by an angle.
pub struct Sketch<'a> {
    image: &'a mut Image,
    places: Places,
    /// How far colours sink into the dark.
    gloom: f32,
    center: Vec2,
    turn: Vec2,
}

impl<'a> Sketch<'a> {
    /// About the middle of the table.
    pub fn new(image: &'a mut Image, places: Places, gloom: f32) -> Self {
        Self { image, places, gloom, center: Vec2::ZERO, turn: Vec2::X }
    }

    /// Moves and turns what is drawn next.
    pub fn place(&mut self, x: f32, y: f32, radians: f32) {
        (self.center, self.turn) = (vec2(x, y), vec2(math::cos(radians), math::sin(radians)));
    }

    /// Draws `part` `count` times, turned evenly round the present place.
    pub fn wheel(&mut self, count: u32, mut part: impl FnMut(&mut Self, u32)) {
        let turn = self.turn;
        for index in 0..count {
            let radians = math::TAU * index as f32 / count as f32;
            self.turn = turn.rotate(vec2(math::cos(radians), math::sin(radians)));
            part(self, index);
        }
        self.turn = turn;
    }

    fn pixel(&self, (x, y): (f32, f32)) -> Vec2 {
        self.places.origin + (self.center + self.turn.rotate(vec2(x, y))) * self.places.scale
    }

    fn dimmed(&self, color: Color) -> Color {
        color.mix(NIGHT[0].with_alpha(color.alpha()), self.gloom)
    }

    /// A filled circle.
    pub fn disc(&mut self, x: f32, y: f32, radius: f32, color: Color) {
        self.image.fill_circle(self.pixel((x, y)), radius * self.places.scale, self.dimmed(color));
    }

    /// Filled circles round the present place, each by its radius and colour.
    pub fn discs(&mut self, discs: &[(f32, Color)]) {
        discs.iter().for_each(|&(radius, color)| self.disc(0.0, 0.0, radius, color));
    }

    /// A circle's rim, round the present place.
    pub fn ring(&mut self, radius: f32, width: f32, color: Color) {
        let (center, scale) = (self.pixel((0.0, 0.0)), self.places.scale);
        self.image.stroke_circle(center, radius * scale, (width * scale).max(1.0), self.dimmed(color));
    }

    /// A filled polygon.
    pub fn shape<const N: usize>(&mut self, corners: [(f32, f32); N], color: Color) {
        self.image.fill_polygon(&corners.map(|corner| self.pixel(corner)), self.dimmed(color));
    }

    /// A line through `points`, reaching `radius` to each side.
    pub fn stroke(&mut self, points: &[(f32, f32)], radius: f32, color: Color) {
        for piece in points.windows(2) {
            let (from, to) = (self.pixel(piece[0]), self.pixel(piece[1]));
            self.image.fill_capsule(from, to, radius * self.places.scale, self.dimmed(color));
        }
    }

    /// A rectangle that reaches `half` each way.
    pub fn slab(&mut self, x: f32, y: f32, half: (f32, f32), color: Color) {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        self.shape(corners.map(|(across, down)| (x + across * half.0, y + down * half.1)), color);
    }

    /// A slab with an outline and a shadow.
    pub fn card(&mut self, half: (f32, f32), color: Color) {
        self.slab(0.15, 0.2, (half.0 + 0.1, half.1 + 0.1), Color::BLACK.with_alpha(110));
        self.slab(0.0, 0.0, (half.0 + 0.1, half.1 + 0.1), INK);
        self.slab(0.0, 0.0, half, color);
    }

    /// A disc with an outline and a shadow.
    pub fn puck(&mut self, radius: f32, color: Color) {
        self.disc(0.1, 0.2, radius + 0.12, Color::BLACK.with_alpha(110));
        self.discs(&[(radius + 0.1, INK), (radius, color)]);
    }
}
