//! What a newcomer is taught. Each tip stays for a number of shots, counted over all of their plays.

use isocade_engine::prelude::*;

use crate::rules::Round;

/// The names that count the first shots on any table, and the first among black bombs.
const SHOTS: [&str; 3] = ["shot-1", "shot-2", "shot-3"];
const RISKY_SHOTS: [&str; 3] = ["risky-shot-1", "risky-shot-2", "risky-shot-3"];

#[derive(Clone, Copy, Debug)]
pub enum Tip {
    /// How to shoot at all.
    FirstShot,
    /// The goal, the cost of a scratch and the controls.
    Basics,
    BlackBombs,
}

impl Tip {
    pub fn is_due(self, tips: &Tips) -> bool {
        !tips.has_seen(match self {
            Self::FirstShot => SHOTS[0],
            Self::Basics => SHOTS[2],
            Self::BlackBombs => RISKY_SHOTS[2],
        })
    }
}

/// The names that a shot in `round` counts towards.
fn counts(round: &Round) -> impl Iterator<Item = [&str; 3]> {
    [SHOTS].into_iter().chain(round.has_blacks().then_some(RISKY_SHOTS))
}

/// Counts a shot taken in `round`.
pub fn note_shot(round: &Round, tips: &mut Tips) {
    for names in counts(round) {
        names.into_iter().find(|name| !tips.has_seen(name)).into_iter().for_each(|name| tips.mark(name));
    }
}

/// Whoever opens a saved round has taken at least its shots.
pub fn catch_up(round: &Round, tips: &mut Tips) {
    for names in counts(round) {
        names.into_iter().take(round.shots as usize).for_each(|name| tips.mark(name));
    }
}
