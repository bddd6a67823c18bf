//! Levels that change over a note's life, stepped once a block.

use crate::block::BLOCK_SECONDS;
use crate::instrument::{Layer, Transient};
use crate::math::decay_per_block;

/// A falling envelope ends here, at -46 dB.
const FLOOR: f32 = 0.005;

/// A transient ends here, so that the voice can stop retuning: as octaves, this is about four cents.
const SETTLED: f32 = 0.003;

/// The release of a sustained layer that names none.
const DEFAULT_RELEASE_SECONDS: f32 = 0.04;

/// A straight attack, then exponential falls: to the sustain level while held, and to nothing after.
#[derive(Clone, Copy, Debug)]
pub struct Envelope {
    level: f32,
    is_rising: bool,
    rise: f32,
    decay: f32,
    sustain: f32,
    release: f32,
}

impl Envelope {
    pub fn new(layer: &Layer) -> Self {
        let natural_release = if layer.sustain > 0.0 { DEFAULT_RELEASE_SECONDS } else { layer.decay_seconds };
        Self {
            level: 0.0,
            is_rising: true,
            rise: BLOCK_SECONDS / layer.attack_seconds.max(BLOCK_SECONDS),
            decay: decay_per_block(layer.decay_seconds),
            sustain: layer.sustain,
            release: decay_per_block(layer.release_seconds.unwrap_or(natural_release)),
        }
    }

    /// The level at the end of the next block. Zero means that the note is over.
    pub fn step(&mut self, is_held: bool) -> f32 {
        if self.is_rising {
            self.level = (self.level + self.rise).min(1.0);
            self.is_rising = is_held && self.level < 1.0;
            return self.level;
        }
        let (target, factor) = if is_held { (self.sustain, self.decay) } else { (0.0, self.release) };
        self.level = target + (self.level - target) * factor;
        if self.level < FLOOR { 0.0 } else { self.level }
    }

    /// How much would be lost by cutting the note now. One that is still rising counts in full.
    pub fn prominence(&self) -> f32 {
        if self.is_rising { 1.0 } else { self.level }
    }
}

/// A running [`Transient`].
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    value: f32,
    factor: f32,
}

impl Fall {
    pub fn new(transient: Transient) -> Self {
        Self { value: transient.amount, factor: decay_per_block(transient.seconds) }
    }

    /// The value for the next block.
    pub fn step(&mut self) -> f32 {
        let next = if self.value.abs() < SETTLED { 0.0 } else { self.value * self.factor };
        std::mem::replace(&mut self.value, next)
    }
}
