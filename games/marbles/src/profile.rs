//! What outlives a play: named tracks and solved puzzles.

use std::collections::BTreeSet;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use crate::rules::Track;

/// How many tracks the player can keep by name.
pub const SLOTS: usize = 5;
/// The longest name, in characters.
pub const NAME_LENGTH: usize = 14;

/// A track's name, with room for accents. An empty one shows as the slot's number.
pub type Name = ArrayString<{ 2 * NAME_LENGTH }>;

/// One kept track; the slot is free while it has no pieces.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Slot {
    pub name: Name,
    pub pieces: Track,
}

/// The player's lasting things.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub(crate) slots: [Slot; SLOTS],
    /// The shell drops a play once its race is over, so the track is kept here.
    pub(crate) last_raced: Track,
    pub(crate) solved: BTreeSet<u32>,
}

impl Profile {
    /// The track on card `index` of the library: the slots, then the last raced.
    pub(crate) fn track(&self, index: usize) -> &Track {
        self.slots.get(index).map_or(&self.last_raced, |slot| &slot.pieces)
    }
}
