//! What the player has done so far, which decides the hints that still show. It outlives a restart.

use serde::{Deserialize, Serialize};

use crate::rules::Round;

/// The shots that the player has taken.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Lesson {
    /// On any table.
    pub shots: u32,
    /// On tables with a black bomb.
    pub risky_shots: u32,
}

impl Lesson {
    /// For a player who has played nothing but `round`.
    pub fn of(round: &Round) -> Self {
        Self {
            shots: round.shots,
            risky_shots: if round.blacks().next().is_some() { round.shots } else { 0 },
        }
    }

    /// Counts a shot taken in `round`.
    pub fn note_shot(&mut self, round: &Round) {
        self.shots = self.shots.saturating_add(1);
        self.risky_shots = self.risky_shots.saturating_add(round.blacks().next().is_some().into());
    }
}
