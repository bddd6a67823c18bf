//! The profile: each puzzle's stars, and the tries that an unsolved one has had.
//!
//! Whoever has seen a solution can repeat it, so a puzzle keeps the stars of its first solving until all are solved.

use std::collections::BTreeMap;

use isocade_engine::Unite;
use isocade_engine::stages::{Bests, Finish, MAX_STARS};
use serde::{Deserialize, Serialize};

use super::stage::Stage;

pub const ALL_STARS: u32 = Stage::COUNT as u32 * MAX_STARS as u32;

/// With its stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved(pub u8);

impl Finish for Solved {
    fn stars(self) -> u8 {
        self.0
    }
}

pub type Stars = Bests<Stage, Solved>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub stars: Stars,
    /// Those begun since each puzzle was last solved.
    tries: BTreeMap<Stage, u8>,
}

impl Profile {
    fn tries(&self, stage: Stage) -> u8 {
        self.tries.get(&stage).copied().unwrap_or(0)
    }

    pub fn can_improve(&self, stage: Stage) -> bool {
        self.stars.best(stage).is_none() || self.stars.finished() == Stage::COUNT
    }

    /// The stars that `stage` would have if the latest try solved it, or the next.
    pub fn on_offer(&self, stage: Stage, is_next: bool) -> u8 {
        let failures = self.tries(stage).saturating_sub(u8::from(!is_next));
        let earned = if self.can_improve(stage) { MAX_STARS.saturating_sub(failures).max(1) } else { 0 };
        earned.max(self.stars.stars_at(stage))
    }

    pub(super) fn count_try(&mut self, stage: Stage) {
        self.tries.insert(stage, self.tries(stage).saturating_add(1));
    }

    pub(super) fn count_hint(&mut self, stage: Stage) {
        self.tries.insert(stage, self.tries(stage).max(MAX_STARS));
    }

    pub(super) fn solve(&mut self, stage: Stage) -> Solved {
        let solved = Solved(self.on_offer(stage, false));
        self.stars.enter(stage, solved);
        self.tries.remove(&stage);
        solved
    }

    /// Keeps the more stars, and the more tries, so that an old save forgives none.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.stars.absorb(&other.stars);
        for (&stage, &tries) in &other.tries {
            self.tries.insert(stage, self.tries(stage).max(tries));
        }
    }

    /// The puzzle to offer: the one after the farthest solved, or else the first with the fewest stars.
    pub(super) fn frontier(&self) -> Stage {
        let onward = self.stars.iter().next_back().and_then(|(stage, _)| stage.next());
        onward
            .or_else(|| Stage::all().min_by_key(|&stage| self.stars.stars_at(stage)))
            .unwrap_or(Stage::FIRST)
    }
}

impl Unite for Profile {
    fn unite(&mut self, other: Self) {
        self.absorb(&other);
    }
}
