//! What a game can ask of the mixer.

use crate::math::tame;
use crate::{Bank, EffectId, LoopId};

/// How to play an effect or a loop, relative to how it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    /// Amplitude ratio, from 0 to 4.
    pub gain: f32,
    /// Frequency ratio, from 1/16 to 16. Filters follow it, so it colours noise too; timing does not.
    pub pitch: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
}

impl Default for Tone {
    fn default() -> Self {
        Self { gain: 1.0, pitch: 1.0, pan: 0.0 }
    }
}

impl Tone {
    pub(crate) fn tamed(self) -> Self {
        Self {
            gain: tame(self.gain, 0.0, 4.0, 0.0),
            pitch: tame(self.pitch, 1.0 / 16.0, 16.0, 1.0),
            pan: tame(self.pan, -1.0, 1.0, 0.0),
        }
    }
}

/// An order to the mixer. Values out of range are clamped and NaN is made harmless.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Fades out the song that is playing, then plays this one from its start. Resets [`Command::Music`].
    Song(&'static Bank),
    /// Fades out the song.
    StopSong,
    /// Bends the song as it plays.
    Music {
        /// Speed ratio, from 1/4 to 4. Pitch does not change.
        tempo: f32,
        /// Each note is off by a random amount up to this many cents, from 0 to 400.
        detune: f32,
        /// Amplitude ratio, from 0 to 2.
        gain: f32,
    },
    /// Plays an effect once.
    Effect(&'static Bank, EffectId, Tone),
    /// Starts a loop, or glides it to a new tone. A loop that is not refreshed for 100 ms fades out,
    /// so a pause or a crash never leaves one droning.
    Loop(&'static Bank, LoopId, Tone),
    /// The player's volume settings, as amplitude ratios from 0 to 1. Both start at 1.
    Volume {
        /// For the song.
        music: f32,
        /// For effects and loops.
        effects: f32,
    },
}
