//! Small numeric helpers that give the same bits everywhere and vectorise.

use crate::block::BLOCK_SECONDS;

/// Adding this to a small float leaves its nearest integer in the low bits.
pub const ROUNDER: f32 = 12_582_912.0;

/// Brings a phase into -0.5..=0.5 turns.
#[inline(always)]
pub fn wrap(turns: f32) -> f32 {
    turns - ((turns + ROUNDER) - ROUNDER)
}

/// The sine of an angle in turns, within 1e-4: a minimax polynomial over a quarter turn either way.
#[inline(always)]
pub fn sine(turns: f32) -> f32 {
    let x = 0.25 - wrap(turns - 0.25).abs();
    let x2 = x * x;
    x * (6.281_28 + x2 * (-41.095_24 + x2 * 73.585_51))
}

/// The frequency ratio of an interval.
pub fn ratio(semitones: f32) -> f32 {
    libm::exp2f(semitones * (1.0 / 12.0))
}

/// The factor that, applied once a block, leaves a hundredth (-40 dB) after `seconds`.
pub fn decay_per_block(seconds: f32) -> f32 {
    const LOG2_OF_100: f32 = 6.643_856;
    libm::exp2f(-LOG2_OF_100 * BLOCK_SECONDS / seconds.max(BLOCK_SECONDS))
}

/// Zeroes what is far too small to hear, before it decays into slow denormal numbers.
#[inline]
pub fn flush(value: f32) -> f32 {
    if value.abs() < 1e-9 { 0.0 } else { value }
}

/// Moves `value` a `share` of the way to `target`, and lands on it exactly in the end.
pub fn approach(value: f32, target: f32, share: f32) -> f32 {
    let gap = target - value;
    if gap.abs() < 1e-4 { target } else { value + gap * share }
}

/// Clamps a value from outside, with `fallback` in place of NaN.
pub fn tame(value: f32, low: f32, high: f32, fallback: f32) -> f32 {
    if value.is_nan() { fallback } else { flush(value.clamp(low, high)) }
}

/// A linear congruential generator: one multiply a sample, and its top bits are white enough for noise.
#[derive(Clone, Copy, Debug)]
pub struct Noise(u32);

impl Noise {
    /// A generator at a given point of the sequence.
    pub const fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// A value in -1..=1.
    #[inline]
    pub fn sample(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as i32 as f32 * (1.0 / 2_147_483_648.0)
    }

    /// A generator far away in the sequence, so that two voices never play the same noise.
    pub fn fork(&mut self) -> Self {
        self.sample();
        Self(self.0.rotate_left(16).wrapping_mul(0x9E37_79B9))
    }
}
