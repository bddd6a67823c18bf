//! Voices, their echo and their fader.

use super::echo::Echo;
use crate::block::{SILENCE, Stereo, add_ramped};
use crate::math::{approach, tame};
use crate::synth::Pool;

/// The share of the way to a new gain that is covered in each block: most of it in 25 ms.
pub const GLIDE: f32 = 0.15;

pub struct Bus<'a> {
    pub pool: Pool<'a>,
    pub echo: Echo,
    volume: f32,
    gain: f32,
    was_idle: bool,
}

impl Bus<'_> {
    pub fn new(seed: u32, echo: Echo) -> Self {
        Self { pool: Pool::new(seed), echo, volume: 1.0, gain: 1.0, was_idle: true }
    }

    pub fn set_volume(&mut self, volume: f32) {
        self.volume = tame(volume, 0.0, 1.0, self.volume);
    }

    /// A muted bus is given no new notes, and so soon costs nothing.
    pub fn is_muted(&self) -> bool {
        self.volume == 0.0
    }

    pub fn is_idle(&self) -> bool {
        self.pool.is_empty() && self.echo.is_idle()
    }

    /// Whether the fader has reached zero.
    pub fn is_faded_out(&self) -> bool {
        self.gain == 0.0 || self.is_idle()
    }

    /// Forgets all that is sounding. The bus must have faded out.
    pub fn clear(&mut self) {
        self.pool.clear();
        self.echo.clear();
        self.was_idle = true;
    }

    /// Adds one block to `sum`, with the fader gliding towards `gain` times the volume.
    pub fn render(&mut self, gain: f32, sum: &mut Stereo) {
        if self.is_idle() {
            return;
        }
        let target = gain * self.volume;
        // Out of silence there is nothing to glide from, and the first note must have its right level.
        let from = if self.was_idle { target } else { self.gain };
        self.gain = approach(from, target, GLIDE);

        let mut sends = [SILENCE; 3];
        self.pool.render(&mut sends);
        self.echo.process(&mut sends);
        for (sum, send) in sum.iter_mut().zip(&sends) {
            add_ramped(sum, send, from, self.gain);
        }
        self.was_idle = self.is_idle();
    }
}
