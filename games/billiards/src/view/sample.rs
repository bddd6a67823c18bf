//! One pixel of the room: where it is, how it is lit, and how that becomes a dithered shade.

use std::ops::Range;

use isocade_engine::prelude::*;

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

    /// How brightly it lights a point, from 0 to 1: a hot middle, a soft-edged pool, and a little spill.
    #[inline(always)]
    pub fn brightness(self, x: f32, y: f32) -> f32 {
        let (across, down) = ((x - self.center.x) / self.reach.x, (y - self.center.y) / self.reach.y);
        let distance = (across * across + down * down).sqrt();
        let fade = |from, to| 1.0 - math::ease_in_out(math::progress(distance, from, to));
        0.36 * fade(0.0, 0.9) + 0.2 * fade(0.5, 1.0) + 0.12 * fade(0.8, 0.9) + 0.32 * fade(0.5, 1.75)
    }

    /// Its brightness at each of `xs` along the line `y`. On its own, this is compiled to vectors.
    #[inline(never)]
    pub fn shine(self, lights: &mut [f32], xs: &[f32], y: f32) {
        lights.iter_mut().zip(xs).for_each(|(light, &x)| *light = self.brightness(x, y));
    }
}

/// Within a thousandth of [`math::wave`], for a `time` from 0, in a form that can be compiled to vectors.
#[inline(always)]
pub fn ripple(time: f32, period: f32) -> f32 {
    let phase = 1.0 - 2.0 * (time / period).fract();
    let parabola = 4.0 * phase * (1.0 - phase.abs());
    parabola * (0.776 + 0.224 * parabola.abs())
}

/// One row of samples.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// Its first sample's pixel.
    pub start: IVec2,
    /// In table units.
    pub y: f32,
    pub grain: f32,
    pub xs: &'a [f32],
    pub lights: &'a [f32],
    pub dither: &'a [f32],
}

impl Row<'_> {
    pub fn part(self, columns: Range<usize>) -> Self {
        let [xs, lights, dither] = [self.xs, self.lights, self.dither].map(|values| &values[columns.clone()]);
        Self { start: self.start + ivec2(columns.start as i32, 0), xs, lights, dither, ..self }
    }

    /// Replaces each of `values` with what `paint` makes of it and its sample. Each use is a function of its own, which
    /// the compiler turns into vector code if `paint` has no branch or look-up.
    #[inline(never)]
    pub fn update(self, values: &mut [u32], paint: impl Fn(&Sample, u32) -> u32) {
        let Self { start: IVec2 { x: left, y: top }, y, grain, .. } = self;
        let columns = self.xs.iter().zip(self.lights).zip(self.dither);
        for (column, (value, ((&x, &light), &dither))) in values.iter_mut().zip(columns).enumerate() {
            let (pixel, point) = (ivec2(left + column as i32, top), vec2(x, y));
            *value = paint(&Sample { pixel, point, light, grain, dither }, *value);
        }
    }

    /// Paints `pixels` in shades of `ramp`, at the `level` of each sample and of what its pixel holds.
    pub fn shade(self, pixels: &mut [u32], ramp: Shades, level: impl Fn(&Sample, u32) -> f32) {
        self.update(pixels, move |at, held| at.step(ramp, level(at, held)));
        pixels.iter_mut().for_each(|step| *step = Color::hex(ramp[*step as usize]).pixel());
    }

    /// As [`shade`](Self::shade), in two ramps. With each level, `level` says whether it is in the `inlay`.
    pub fn inlay(
        self,
        pixels: &mut [u32],
        [ground, inlay]: [Shades; 2],
        level: impl Fn(&Sample) -> (bool, f32),
    ) {
        self.update(pixels, move |at, _| match level(at) {
            (false, level) => at.step(ground, level),
            (true, level) => ground.len() as u32 + at.step(inlay, level),
        });
        let shade = |step: usize| *ground.get(step).unwrap_or_else(|| &inlay[step - ground.len()]);
        pixels.iter_mut().for_each(|step| *step = Color::hex(shade(*step as usize)).pixel());
    }

    /// The row and its `pixels`, cut before the first sample at or right of `x`.
    pub fn split(self, pixels: &mut [u32], x: f32) -> [(Self, &mut [u32]); 2] {
        let column = self.xs.partition_point(|&it| it < x);
        let (left, right) = pixels.split_at_mut(column);
        [(self.part(0..column), left), (self.part(column..self.xs.len()), right)]
    }
}

/// One pixel's place and light.
pub struct Sample {
    /// From where patterns start, so it may be negative.
    pub pixel: IVec2,
    /// In table units.
    pub point: Vec2,
    /// From 0 to 1.
    pub light: f32,
    /// The width of a pixel, in table units.
    pub grain: f32,
    /// Its threshold in the ordered dither.
    pub dither: f32,
}

impl Sample {
    /// The shade `level` of the way up `ramp`, with only the seams between shades dithered.
    #[inline]
    pub fn shade(&self, ramp: Shades, level: f32) -> Color {
        Color::hex(ramp[self.step(ramp, level) as usize])
    }

    /// The place of that [`shade`](Self::shade) in its ramp.
    #[inline]
    fn step(&self, ramp: Shades, level: f32) -> u32 {
        let last = ramp.len() as u32 - 1;
        ((level * last as f32 + 0.5 + (self.dither - 0.5) * 0.6) as u32).min(last)
    }

    /// Noise from -0.5 to 0.5.
    #[inline]
    pub fn speckle(&self) -> f32 {
        math::noise(self.pixel.x, self.pixel.y) - 0.5
    }
}
