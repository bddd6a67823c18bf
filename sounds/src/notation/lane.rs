//! One instrument's phrase: checks its bars, and places its notes in time.

use arrayvec::ArrayVec;

use super::error::{AtLine, Budget, ParseError};
use super::phrase::{Item, Play, Step};
use super::pitch::{Chord, MAX_CHORD_NOTES};
use crate::instrument::Instrument;
use crate::score::Note;

/// The share of its usual length that a staccato note is held.
const STACCATO: f32 = 0.45;

/// The pitches that the notation can write, c0 to b9.
const PITCHES: std::ops::RangeInclusive<i32> = 11..=132;

#[derive(Clone)]
pub struct Lane {
    pub line: usize,
    pub last_line: usize,
    /// An index into the bank's instruments.
    pub instrument: u16,
    pub items: Vec<Item>,
}

/// Where a lane's steps fall, and what harmony is under them.
pub trait Grid {
    /// The time of a position in steps. Triplets are `straight`: they do not swing.
    fn seconds(&self, steps: f64, straight: bool) -> f32;

    fn chord(&self, steps: f64) -> Option<Chord>;
}

impl Lane {
    /// The lane's length.
    pub fn steps(&self) -> u32 {
        self.sounds().filter(|step| step.slot == 0).map(|step| step.steps).sum()
    }

    /// Checks that every bar is full, and counts them.
    pub fn bars(&self, steps_per_bar: u32) -> Result<u32, ParseError> {
        let (mut bars, mut filled) = (0, 0);
        let end = Item::BarLine(self.last_line);
        for item in self.items.iter().chain([&end]) {
            match item {
                Item::Steps(step) if step.slot > 0 => {}
                // A note that lasts several whole bars needs no bar lines inside it.
                Item::Steps(step)
                    if filled == 0 && step.steps > steps_per_bar && step.steps % steps_per_bar == 0 =>
                {
                    (bars, filled) = (bars + step.steps / steps_per_bar - 1, steps_per_bar);
                }
                Item::Steps(step) => filled += step.steps,
                Item::BarLine(_) | Item::Seam if filled == steps_per_bar => (bars, filled) = (bars + 1, 0),
                Item::BarLine(line) if filled > 0 => {
                    return Err(format!("bar {} has {filled} steps, not {steps_per_bar}", bars + 1))
                        .at(*line);
                }
                Item::BarLine(_) | Item::Seam => {}
            }
        }
        Ok(bars)
    }

    /// Appends the notes of the lane played `times` times over.
    pub fn place(
        &self,
        times: u32,
        instrument: &Instrument,
        grid: &impl Grid,
        budget: &mut Budget,
        notes: &mut Vec<Note>,
    ) -> Result<(), String> {
        budget.spend(self.items.len().saturating_mul(times as usize))?;
        let mut position = 0;
        // The notes that a tie would lengthen; none after a rest.
        let mut sounding = notes.len();
        for step in (0..times).flat_map(|_| self.sounds()) {
            let slot_start =
                |slot| f64::from(position) + f64::from(step.steps * slot) / f64::from(step.slots);
            let (from, to) = (slot_start(step.slot), slot_start(step.slot + 1));
            let is_triplet = step.slots.is_multiple_of(3);
            let start_seconds = grid.seconds(from, is_triplet && step.slot > 0);
            let end_seconds = grid.seconds(to, is_triplet && step.slot + 1 < step.slots);
            if step.slot + 1 == step.slots {
                position += step.steps;
            }
            let gate = instrument.gate * if step.is_staccato { STACCATO } else { 1.0 };
            let held = |start_seconds: f32| ((end_seconds - start_seconds) * gate).max(0.001);
            if let Play::Tie = step.play {
                notes[sounding..].iter_mut().for_each(|note| note.held_seconds = held(note.start_seconds));
                continue;
            }
            sounding = notes.len();
            let pitches = pitches(&step.play, instrument.home_pitch as i32, || grid.chord(from))?;
            for (index, pitch) in pitches.iter().enumerate() {
                let strum_seconds = (index as f32 * instrument.strum_seconds).min(0.5 * held(start_seconds));
                notes.push(Note {
                    start_seconds: start_seconds + strum_seconds,
                    held_seconds: held(start_seconds + strum_seconds),
                    pitch: *pitch as f32,
                    slide_semitones: if let Play::Slide { from, to } = step.play {
                        (to - from) as f32
                    } else {
                        0.0
                    },
                    // A chord is as loud as one note.
                    velocity: step.velocity / (pitches.len() as f32).sqrt(),
                    instrument: self.instrument,
                    is_hit: matches!(step.play, Play::Hit),
                });
            }
        }
        Ok(())
    }

    pub fn sounds(&self) -> impl Iterator<Item = &Step> {
        self.items.iter().filter_map(|item| if let Item::Steps(step) = item { Some(step) } else { None })
    }
}

fn pitches(
    play: &Play,
    home: i32,
    chord: impl Fn() -> Option<Chord>,
) -> Result<ArrayVec<i32, MAX_CHORD_NOTES>, String> {
    let chord = || chord().ok_or("`@` and chord degrees need a `chords:` line in their section");
    let one = |pitch| ArrayVec::from_iter([pitch]);
    let pitches = match play {
        Play::Rest | Play::Tie => ArrayVec::new(),
        Play::Hit => one(home),
        Play::Notes(notes) => notes.clone(),
        Play::Slide { from, .. } => one(*from),
        Play::Chord(chord) => chord.voiced(home),
        Play::Harmony { semitones } => chord()?.voiced(home).iter().map(|pitch| pitch + semitones).collect(),
        Play::Degree { degree, semitones } => one(chord()?.degree(*degree, home) + semitones),
    };
    if pitches.iter().all(|pitch| PITCHES.contains(pitch)) {
        Ok(pitches)
    } else {
        Err("a note is transposed outside c0 to b9".into())
    }
}
