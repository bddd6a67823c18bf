//! The best distance. It is stored as a run goes, since a run may be left or restarted before the fall.

use isocade_engine::{Stored, Unite};
use serde::{Deserialize, Serialize};

/// What outlives a run.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    /// In metres.
    pub best_distance: u32,
}

impl Profile {
    /// Stores `metres` if they are the best yet, and says whether they were.
    pub fn record(profile: &mut Stored<Self>, metres: u32) -> bool {
        let is_best = metres > profile.best_distance;
        if is_best {
            profile.edit().best_distance = metres;
        }
        is_best
    }
}

impl Unite for Profile {
    fn unite(&mut self, other: Self) {
        self.best_distance = self.best_distance.max(other.best_distance);
    }
}
