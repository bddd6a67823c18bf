//! Recordings of each part of a bank, played alone.

use super::Level;
use crate::bank::Song;
use crate::mix::MixerCore;
use crate::score::Score;
use crate::{Bank, EffectId, FRAMES_PER_TICK, LoopId, SAMPLE_RATE, Tone};

/// How long a loop is kept going in its take.
const LOOP_TICKS: usize = 180;

/// A recording of a song, an instrument, an effect or a loop.
#[derive(Clone, Debug)]
pub struct Take {
    /// What was recorded.
    pub name: String,
    /// Left and right samples.
    pub frames: Vec<[i16; 2]>,
}

impl Take {
    /// Its length.
    pub fn seconds(&self) -> f32 {
        self.frames.len() as f32 / SAMPLE_RATE as f32
    }

    /// Its loudness and peak.
    pub fn level(&self) -> Level {
        Level::of(&self.frames)
    }

    /// Records until silence, calling `refresh` before each of the first `ticks` ticks.
    fn record<'a>(name: &str, ticks: usize, refresh: impl Fn(&mut MixerCore<'a>)) -> Self {
        let (mut mixer, mut frames) = (MixerCore::new(), Vec::new());
        for tick in 0.. {
            if tick < ticks {
                refresh(&mut mixer);
            } else if mixer.is_silent() {
                break;
            }
            frames.resize(frames.len() + FRAMES_PER_TICK, [0; 2]);
            mixer.render(&mut frames[tick * FRAMES_PER_TICK..]);
        }
        frames.truncate(frames.iter().rposition(|frame| *frame != [0; 2]).map_or(0, |last| last + 1));
        Self { name: name.into(), frames }
    }
}

impl Bank {
    /// Records the intro, one pass of the song, and `extra_seconds` more (up to a minute) to show the seam.
    pub fn song_take(&self, extra_seconds: f32) -> Take {
        let seconds = self.song.score.seconds + extra_seconds.clamp(0.0, 60.0);
        let mut frames = vec![[0; 2]; (seconds * SAMPLE_RATE as f32) as usize];
        let mut mixer = MixerCore::new();
        mixer.music.play(self);
        mixer.render(&mut frames);
        Take { name: "song".into(), frames }
    }

    /// Records the song once for each of its instruments, with the others left out.
    pub fn stem_takes(&self) -> impl Iterator<Item = Take> {
        let name_of = |index: u16| self.instruments[usize::from(index)].name.as_str();
        let mut names: Vec<_> = self.song.score.notes.iter().map(|note| name_of(note.instrument)).collect();
        names.sort_unstable();
        names.dedup();
        names.into_iter().map(move |name| {
            let notes = self.song.score.notes.iter().filter(|note| name_of(note.instrument) == name);
            let score = Score { notes: notes.copied().collect(), ..self.song.score };
            let song = Song { score, ..self.song };
            let solo = Self { instruments: self.instruments.clone(), song, ..Self::default() };
            Take { name: name.into(), ..solo.song_take(0.0) }
        })
    }

    /// Records each effect.
    pub fn effect_takes(&self) -> impl Iterator<Item = Take> {
        self.effect_names().enumerate().map(move |(index, name)| {
            Take::record(name, 1, |mixer| mixer.effects.play(self, EffectId(index), Tone::default()))
        })
    }

    /// Records three seconds of each loop, and its fade.
    pub fn loop_takes(&self) -> impl Iterator<Item = Take> {
        self.loop_names().enumerate().map(move |(index, name)| {
            Take::record(name, LOOP_TICKS, |mixer| {
                mixer.effects.sustain(self, LoopId(index), Tone::default())
            })
        })
    }
}
