//! Effects and loops: lanes on a grid of seconds, with no bars.

use super::error::{AtLine, Budget, ParseError};
use super::lane::{Grid, Lane};
use super::pitch::Chord;
use super::words::{self, Line};
use crate::bank::Sound;
use crate::instrument::Instrument;
use crate::score::Score;

const MAX_SECONDS: f32 = 30.0;
const DEFAULT_STEP_SECONDS: f32 = 0.05;
const DEFAULT_VARY_CENTS: f32 = 25.0;

/// An effect this long is taken for a tune: unless it says otherwise, it stays in key and ducks the music.
const TUNE_SECONDS: f32 = 0.8;
const TUNE_DUCK: f32 = 0.75;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Effect,
    Loop,
}

/// An effect or a loop, as written.
pub struct Sketch<'a> {
    pub kind: Kind,
    pub name: &'a str,
    line: usize,
    step_seconds: f32,
    gain: f32,
    vary_cents: Option<f32>,
    duck: Option<f32>,
    pub lanes: Vec<Lane>,
}

impl<'a> Sketch<'a> {
    /// Reads `NAME SETTINGS`.
    pub fn new(kind: Kind, header: Line<'a>) -> Result<Self, String> {
        let (name, settings) = words::first_word(header.text);
        let mut sketch = Self {
            kind,
            name: words::name(name)?,
            line: header.number,
            step_seconds: DEFAULT_STEP_SECONDS,
            gain: 1.0,
            vary_cents: None,
            duck: None,
            lanes: Vec::new(),
        };
        for pair in words::pairs(settings) {
            let (key, value) = pair?;
            match key {
                "step" => sketch.step_seconds = words::number(key, value, 0.005..=10.0)?,
                "gain" => sketch.gain = words::number(key, value, 0.0..=16.0)?,
                "vary" => sketch.vary_cents = Some(words::number(key, value, 0.0..=1200.0)?),
                "duck" => sketch.duck = Some(words::number(key, value, 0.0..=1.0)?),
                _ => return Err(format!("`{name}` can set `step`, `gain`, `vary` and `duck`, not `{key}`")),
            }
        }
        Ok(sketch)
    }

    pub fn finish(&self, instruments: &[Instrument], budget: &mut Budget) -> Result<Sound, ParseError> {
        let steps = self.lanes.iter().map(Lane::steps).max();
        let steps = steps.ok_or_else(|| format!("`{}` has no lanes", self.name)).at(self.line)?;
        let seconds = self.seconds(steps.into(), true);
        if seconds > MAX_SECONDS {
            return Err(format!("`{}` lasts more than {MAX_SECONDS} seconds", self.name)).at(self.line);
        }
        let is_loop = self.kind == Kind::Loop;
        let mut notes = Vec::new();
        for lane in &self.lanes {
            let first = notes.len();
            lane.place(1, &instruments[usize::from(lane.instrument)], self, budget, &mut notes)
                .at(lane.line)?;
            let is_drone = is_loop && lane.sounds().count() == 1;
            if is_drone {
                notes[first..].iter_mut().for_each(|note| note.held_seconds = f32::INFINITY);
            }
        }
        let is_tune = !is_loop && seconds >= TUNE_SECONDS;
        Ok(Sound {
            name: self.name.into(),
            score: Score::new(notes, seconds, is_loop.then_some(0.0)),
            gain: self.gain,
            vary_cents: self.vary_cents.unwrap_or(if is_loop || is_tune { 0.0 } else { DEFAULT_VARY_CENTS }),
            duck: self.duck.unwrap_or(if is_tune { TUNE_DUCK } else { 0.0 }),
        })
    }
}

impl Grid for Sketch<'_> {
    fn seconds(&self, steps: f64, _straight: bool) -> f32 {
        steps as f32 * self.step_seconds
    }

    fn chord(&self, _steps: f64) -> Option<Chord> {
        None
    }
}
