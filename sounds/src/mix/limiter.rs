//! A look-ahead limiter, and the conversion to 16 bits.
//!
//! Output runs one block late. The gain at each edge of a block suits the blocks on both sides of it and
//! moves in a straight line between edges, so no sample passes the ceiling and none is ever clipped.

use crate::block::{BLOCK_FRAMES, SILENCE, Stereo, add_ramped, blocks, peak};
use crate::math::{ROUNDER, approach};

/// One block of output.
pub type Frames = [[i16; 2]; BLOCK_FRAMES];

/// -1 dB, which leaves room for a device's resampler to overshoot.
const CEILING: f32 = 0.89;

/// Longer than a period of the lowest bass, so that the gain does not follow the wave and distort it.
const HOLD_BLOCKS: u32 = blocks(0.03);

/// The share of the lost gain that comes back in each block: most of it in 200 ms.
const RECOVERY: f32 = 0.02;

pub struct Limiter {
    waiting: Stereo,
    waiting_peak: f32,
    gain: f32,
    hold_blocks: u32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { waiting: [SILENCE; 2], waiting_peak: 0.0, gain: 1.0, hold_blocks: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting_peak == 0.0
    }

    /// Recovers at once, which cannot be heard in silence.
    pub fn rest(&mut self) {
        (self.gain, self.hold_blocks) = (1.0, 0);
    }

    /// Takes in a block and gives out the one before it.
    pub fn process(&mut self, next: &Stereo, out: &mut Frames) {
        let next_peak = peak(&next[0]).max(peak(&next[1]));
        let allowed = CEILING / next_peak.max(self.waiting_peak).max(CEILING);
        let from = self.gain;
        if allowed <= from {
            (self.gain, self.hold_blocks) = (allowed, HOLD_BLOCKS);
        } else if self.hold_blocks > 0 {
            self.hold_blocks -= 1;
        } else {
            self.gain = approach(from, 1.0, RECOVERY).min(allowed);
        }

        // Summing onto the rounder leaves each sample, rounded, in the low bits of its float.
        let full_scale = f32::from(i16::MAX);
        let mut rounded = [[ROUNDER; BLOCK_FRAMES]; 2];
        for (rounded, waiting) in rounded.iter_mut().zip(&self.waiting) {
            add_ramped(rounded, waiting, from * full_scale, self.gain * full_scale);
        }
        for ((frame, left), right) in out.iter_mut().zip(&rounded[0]).zip(&rounded[1]) {
            *frame = [left.to_bits() as i16, right.to_bits() as i16];
        }
        (self.waiting, self.waiting_peak) = (*next, next_peak);
    }
}
