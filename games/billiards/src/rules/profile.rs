//! The profile: which tables have been cleared, and so which one the title card offers.

use std::collections::BTreeSet;

use isocade_engine::Unite;
use serde::{Deserialize, Serialize};

use super::{LAST_TABLE, Round};

/// The numbers of the tables cleared in each mode. Any number is harmless, so a stored one needs no validation.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    timed: BTreeSet<u32>,
    practice: BTreeSet<u32>,
}

impl Profile {
    /// Takes note of a win, and gives the table to offer next: the first after it that is still to be cleared,
    /// so that replaying an early table does not lose the player's place.
    pub fn win(&mut self, round: &Round) -> u32 {
        let cleared = if round.ticks_left.is_some() { &mut self.timed } else { &mut self.practice };
        cleared.insert(round.table);
        let next = (round.table + 1).min(LAST_TABLE);
        (next..=LAST_TABLE).find(|table| !cleared.contains(table)).unwrap_or(next)
    }
}

impl Unite for Profile {
    fn unite(&mut self, other: Self) {
        self.timed.extend(other.timed);
        self.practice.extend(other.practice);
    }
}
