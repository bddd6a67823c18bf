//! The best distance. It is stored as a run goes, since a run may be left or restarted before the fall.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::Run;

/// A record run passes several metres a second, and each store is a write to disk.
const STORE_PERIOD_TICKS: u32 = seconds(3.0);

/// What outlives a run.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    /// In metres.
    pub best_distance: u32,
}

/// Decides when the profile is stored.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tracker {
    ticks_since_store: u32,
    /// How far the runs before a restart went. Their last metres may not have been stored.
    carried_metres: u32,
}

impl Tracker {
    /// For the run that follows `run`.
    pub fn after(self, run: &Run) -> Self {
        Self { ticks_since_store: 0, carried_metres: self.carried_metres.max(run.distance()) }
    }

    /// Where the next run's flag stands.
    pub fn flag(self, profile: Profile) -> u32 {
        profile.best_distance.max(self.carried_metres)
    }

    pub fn tick(&mut self, run: &Run, profile: &mut Profile, tick: &mut Tick) {
        self.ticks_since_store = self.ticks_since_store.saturating_add(1);
        let carried = std::mem::take(&mut self.carried_metres);
        let is_due = run.fall.is_some() || self.ticks_since_store >= STORE_PERIOD_TICKS;
        let best = if is_due { carried.max(run.distance()) } else { carried };
        if best > profile.best_distance {
            (profile.best_distance, self.ticks_since_store) = (best, 0);
            tick.store_profile(profile);
        }
    }
}
