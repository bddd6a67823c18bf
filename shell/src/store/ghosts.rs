//! The runs that one game keeps as ghosts.

use isocade_engine::{Ghosts, Run};
use serde::{Deserialize, Serialize};

/// Of the runs on seeds, this many of the player's are kept, and as many of their friends'.
const LATEST_SEEDS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredGhosts {
    /// The player's best.
    pub own: Ghosts,
    /// Those that came with challenges, which run only in a challenge.
    #[serde(skip_serializing_if = "Ghosts::is_empty")]
    friends: Ghosts,
}

impl StoredGhosts {
    pub fn enter(&mut self, run: &Run) {
        self.own.enter(run);
        self.own.trim(LATEST_SEEDS);
    }

    pub fn welcome(&mut self, friends: &Ghosts) {
        friends.runs().iter().for_each(|run| self.friends.replace(run));
        self.friends.trim(LATEST_SEEDS);
    }

    /// A friend's run where there is one, and else the player's.
    pub fn in_a_challenge(&self) -> Ghosts {
        let mut ghosts = self.own.clone();
        self.friends.runs().iter().for_each(|run| ghosts.replace(run));
        ghosts
    }

    /// The player's runs on stages. One on a seed can be larger than all the rest of their data.
    pub(super) fn for_export(&self) -> Self {
        let mut own = self.own.clone();
        own.trim(0);
        Self { own, friends: Ghosts::default() }
    }

    pub(super) fn unite(&mut self, other: &Self) {
        other.own.runs().iter().for_each(|run| self.enter(run));
        self.welcome(&other.friends);
    }
}
