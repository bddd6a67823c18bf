//! One pixel of the room: where it is, how it is lit, and how that becomes a dithered shade.

use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use super::venue::Shades;

/// A spotlight, in table units.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub center: Vec2,
    /// The half-axes of its pool.
    pub reach: Vec2,
}

impl Lamp {
    /// The lamp over the table in play.
    pub const OVERHEAD: Self = Self { center: vec2(0.0, -0.8), reach: vec2(22.0, 14.5) };

    /// How brightly it lights `point`, from 0 to 1: a hot middle, a soft-edged pool, and a little spill.
    pub fn brightness(self, point: Vec2) -> f32 {
        let distance = ((point - self.center) / self.reach).length();
        let fade = |from, to| 1.0 - math::ease_in_out(math::progress(distance, from, to));
        0.36 * fade(0.0, 0.9) + 0.2 * fade(0.5, 1.0) + 0.12 * fade(0.8, 0.9) + 0.32 * fade(0.5, 1.75)
    }
}

/// One pixel's place and light.
pub struct Sample {
    /// In the frame.
    pub pixel: IVec2,
    /// In table units.
    pub point: Vec2,
    /// From 0 to 1.
    pub light: f32,
    /// The width of a pixel, in table units.
    pub grain: f32,
}

impl Sample {
    /// The shade `level` of the way up `ramp`, with only the seams between shades dithered.
    pub fn shade(&self, ramp: Shades, level: f32) -> Color {
        let last = ramp.len() - 1;
        let step = level * last as f32 + 0.5 + (bayer(self.pixel.x, self.pixel.y) - 0.5) * 0.6;
        Color::hex(ramp[(step as usize).min(last)])
    }

    /// Noise from -0.5 to 0.5.
    pub fn speckle(&self) -> f32 {
        math::noise(self.pixel.x, self.pixel.y) - 0.5
    }
}
