//! What outlives a play: the stars won, and the work left on each puzzle.

use std::collections::BTreeMap;

use isocade_engine::Unite;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::stages::{self, STAGES, Stage};
use crate::rules::Track;

pub const MOST_STARS: u32 = 3 * STAGES as u32;
/// So many unsolved puzzles are open at once, so that no one of them bars the way.
const OPEN_AHEAD: usize = 3;

/// The most stars won on each puzzle that has been solved, by number.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<u32, u32>")]
pub struct Stars(BTreeMap<u32, u32>);

impl TryFrom<BTreeMap<u32, u32>> for Stars {
    type Error = Invalid;

    fn try_from(stars: BTreeMap<u32, u32>) -> Result<Self, Invalid> {
        for (&number, &count) in &stars {
            stages::stored(number)?;
            Invalid::range("a puzzle's stars", count, 1, 3)?;
        }
        Ok(Self(stars))
    }
}

impl Stars {
    pub fn of(&self, stage: &Stage) -> u32 {
        self.0.get(&stage.number()).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u32 {
        self.0.values().sum()
    }

    /// How many puzzles have any.
    pub fn solved(&self) -> usize {
        self.0.len()
    }

    /// Whether the map lets the player into `stage`.
    pub fn has_opened(&self, stage: &Stage) -> bool {
        self.of(stage) > 0 || stage.number() as usize <= self.solved() + OPEN_AHEAD
    }

    /// The first puzzle with the fewest stars, which is an open one.
    pub fn next_stage(&self) -> &'static Stage {
        stages::all().iter().min_by_key(|stage| self.of(stage)).expect("there are puzzles")
    }

    /// Keeps the better of `count` and what `stage` had.
    pub fn raise(&mut self, stage: &Stage, count: u32) {
        if count > self.of(stage) {
            self.0.insert(stage.number(), count);
        }
    }

    pub fn unite(&mut self, other: &Self) {
        stages::all().iter().for_each(|stage| self.raise(stage, other.of(stage)));
    }
}

/// The track on each puzzle that has been worked on, by number.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<u32, Track>")]
struct Work(BTreeMap<u32, Track>);

impl TryFrom<BTreeMap<u32, Track>> for Work {
    type Error = Invalid;

    fn try_from(tracks: BTreeMap<u32, Track>) -> Result<Self, Invalid> {
        for (&number, track) in &tracks {
            stages::stored(number)?.puzzle.allows(track).map_err(Invalid::because)?;
        }
        Ok(Self(tracks))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub stars: Stars,
    work: Work,
}

impl Profile {
    /// The grid of `stage`, as the player left it.
    pub fn work(&self, stage: &Stage) -> Track {
        self.work.0.get(&stage.number()).unwrap_or(&stage.puzzle.given).clone()
    }

    pub fn keep(&mut self, stage: &Stage, track: &Track) {
        self.work.0.insert(stage.number(), track.clone());
    }
}

impl Unite for Profile {
    /// A puzzle has one grid, so where both have work on it, this one's stays.
    fn unite(&mut self, other: Self) {
        self.stars.unite(&other.stars);
        other.work.0.into_iter().for_each(|(number, track)| _ = self.work.0.entry(number).or_insert(track));
    }
}
