//! The mixer: a music bus and an effects bus, summed into a limiter.
//!
//! It always works in whole blocks and keeps what the caller did not take, so the output does not depend
//! on how it is cut up. A command takes effect at the next block.

mod bus;
mod echo;
mod effects;
mod limiter;
mod music;

use std::fmt;

use self::effects::Effects;
use self::limiter::{Frames, Limiter};
use self::music::Music;
use crate::Command;
use crate::block::{BLOCK_FRAMES, SILENCE};

/// Turns [`Command`]s into samples. Only [`Mixer::new`] allocates.
pub struct Mixer(MixerCore<'static>);

impl Mixer {
    /// A silent mixer at full volume.
    pub fn new() -> Self {
        Self(MixerCore::new())
    }

    /// Carries out a command. It is heard within four milliseconds of output.
    pub fn apply(&mut self, command: Command) {
        let MixerCore { music, effects, .. } = &mut self.0;
        match command {
            Command::Song(bank) => music.play(bank),
            Command::StopSong => music.stop(),
            Command::Music { tempo, detune, gain } => music.bend(tempo, detune, gain),
            Command::Effect(bank, id, tone) => effects.play(bank, id, tone),
            Command::Loop(bank, id, tone) => effects.sustain(bank, id, tone),
            Command::Volume { music: music_volume, effects: effects_volume } => {
                music.bus.set_volume(music_volume);
                effects.bus.set_volume(effects_volume);
            }
        }
    }

    /// Fills `frames` with the next left and right samples.
    pub fn render(&mut self, frames: &mut [[i16; 2]]) {
        self.0.render(frames);
    }

    /// Whether the output stays zero until the next command.
    pub fn is_silent(&self) -> bool {
        self.0.is_silent()
    }
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Mixer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mixer").field("is_silent", &self.is_silent()).finish_non_exhaustive()
    }
}

/// The mixer for banks of any lifetime, which lets a bank audit itself.
pub(crate) struct MixerCore<'a> {
    pub music: Music<'a>,
    pub effects: Effects<'a>,
    limiter: Limiter,
    ready: Frames,
    /// How many of the ready frames have been handed out.
    taken: usize,
}

impl MixerCore<'_> {
    pub fn new() -> Self {
        Self {
            music: Music::new(),
            effects: Effects::new(),
            limiter: Limiter::new(),
            ready: [[0; 2]; BLOCK_FRAMES],
            taken: BLOCK_FRAMES,
        }
    }

    pub fn render(&mut self, mut frames: &mut [[i16; 2]]) {
        while !frames.is_empty() {
            if self.taken == BLOCK_FRAMES {
                self.mix_block();
                self.taken = 0;
            }
            let count = frames.len().min(BLOCK_FRAMES - self.taken);
            let (now, later) = frames.split_at_mut(count);
            now.copy_from_slice(&self.ready[self.taken..][..count]);
            self.taken += count;
            frames = later;
        }
    }

    pub fn is_silent(&self) -> bool {
        self.is_idle() && self.ready[self.taken..].iter().all(|frame| *frame == [0; 2])
    }

    fn is_idle(&self) -> bool {
        self.music.is_idle() && self.effects.is_idle() && self.limiter.is_empty()
    }

    fn mix_block(&mut self) {
        if self.is_idle() {
            self.limiter.rest();
            self.ready = [[0; 2]; BLOCK_FRAMES];
            return;
        }
        let mut sum = [SILENCE; 2];
        self.music.render(self.effects.duck(), &mut sum);
        self.effects.render(&mut sum);
        self.limiter.process(&sum, &mut self.ready);
    }
}
