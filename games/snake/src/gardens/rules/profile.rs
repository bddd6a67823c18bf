//! The profile: the best run of each level that has been finished.

use std::cmp::Reverse;

use isocade_engine::prelude::*;
use isocade_engine::stages::{Bests, Finish, MAX_STARS};
use serde::{Deserialize, Serialize};

use super::attempt::MAX_TICKS;
use super::{Garden, Stage};

const POINTS_PER_STAR: u32 = 100;
/// A tenth of a second under par is worth a point.
const TICKS_PER_POINT: u32 = seconds(0.1);

pub type Profile = Bests<Stage, Run>;

/// One finish of a level. All its stars were earned together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub stars: u8,
    pub ticks: u32,
}

impl Finish for Run {
    fn stars(self) -> u8 {
        self.stars
    }

    /// More stars come first, and then less time.
    fn beats(self, other: Self) -> bool {
        (self.stars, Reverse(self.ticks)) > (other.stars, Reverse(other.ticks))
    }

    fn check(self) -> Result<(), Invalid> {
        Invalid::range("ticks", self.ticks, 0, MAX_TICKS)
    }
}

impl Run {
    /// A number that is higher for a run that [beats](Finish::beats) another.
    pub fn merit(self) -> u32 {
        u32::from(self.stars) * (MAX_TICKS + 1) + MAX_TICKS.saturating_sub(self.ticks)
    }

    /// Speed is never worth as much as a star.
    pub fn points(self, stage: Stage) -> u32 {
        let bonus = stage.level().par_ticks().saturating_sub(self.ticks) / TICKS_PER_POINT;
        u32::from(self.stars) * POINTS_PER_STAR + bonus.min(POINTS_PER_STAR - 1)
    }
}

/// Those of the best garden, so that wandering through them all by the map gains nothing.
pub fn points(runs: &Profile) -> u32 {
    let of = |garden| runs.iter().filter(move |(stage, _)| stage.garden() == garden);
    Garden::ALL
        .into_iter()
        .map(|garden| of(garden).map(|(stage, run)| run.points(stage)).sum())
        .max()
        .unwrap_or(0)
}

/// The level to offer: the one after the farthest finished, or else the first that lacks a star.
pub fn frontier(runs: &Profile) -> Stage {
    let onward = runs.iter().next_back().and_then(|(stage, _)| stage.next());
    onward.or_else(|| Stage::all().find(|&stage| runs.stars_at(stage) < MAX_STARS)).unwrap_or(Stage::FIRST)
}
