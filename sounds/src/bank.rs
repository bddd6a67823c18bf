//! A parsed sound file.

use std::fmt;

use crate::instrument::Instrument;
use crate::score::Score;

/// One game's song, effects and loops, ready to play.
#[derive(Default)]
pub struct Bank {
    pub(crate) instruments: Vec<Instrument>,
    pub(crate) song: Song,
    pub(crate) effects: Vec<Sound>,
    pub(crate) loops: Vec<Sound>,
}

/// An effect of the bank that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectId(pub(crate) usize);

/// A loop of the bank that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoopId(pub(crate) usize);

/// The sections of a song, laid end to end. A file with no song has an empty score.
#[derive(Clone, Debug, Default)]
pub(crate) struct Song {
    pub score: Score,
    pub gain: f32,
    pub echo_seconds: f32,
    pub echo_feedback: f32,
    /// How many different sections the repeating part has.
    pub sections: usize,
    /// How many lanes the fullest of them has.
    pub voices: usize,
}

/// An effect or a loop.
#[derive(Clone, Debug)]
pub(crate) struct Sound {
    pub name: String,
    pub score: Score,
    pub gain: f32,
    /// Each play is off by a random amount up to this.
    pub vary_cents: f32,
    /// The share of the music's amplitude that is taken away while it plays.
    pub duck: f32,
}

impl Bank {
    /// Finds an effect by name.
    pub fn effect(&self, name: &str) -> Option<EffectId> {
        self.effect_names().position(|other| other == name).map(EffectId)
    }

    /// Finds a loop by name.
    pub fn looped(&self, name: &str) -> Option<LoopId> {
        self.loop_names().position(|other| other == name).map(LoopId)
    }

    /// The effects' names, in the file's order.
    pub fn effect_names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.effects.iter().map(|sound| sound.name.as_str())
    }

    /// The loops' names, in the file's order.
    pub fn loop_names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.loops.iter().map(|sound| sound.name.as_str())
    }

    /// The length of one pass of the song, without its intro; zero if there is no song.
    pub fn song_seconds(&self) -> f32 {
        self.song.score.seconds - self.song.score.repeat_from_seconds.unwrap_or(0.0)
    }
}

/// A summary, since a logged command should not print thousands of notes.
impl fmt::Debug for Bank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bank")
            .field("song_seconds", &self.song_seconds())
            .field("effects", &self.effects.len())
            .field("loops", &self.loops.len())
            .finish()
    }
}
