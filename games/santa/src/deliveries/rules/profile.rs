//! The missions done over all nights, and the outfits that they earn.

use std::collections::BTreeSet;

use isocade_engine::{Options, Unite};
use serde::{Deserialize, Serialize};

use super::Mission;
use super::tuning::MISSIONS_AT_A_TIME;

/// What outlives a night.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    pub done: BTreeSet<Mission>,
}

/// What he can wear. It changes nothing in the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outfit {
    Red,
    Reindeer,
    Pirate,
    Disco,
    Angel,
    King,
}

impl Outfit {
    /// In the order in which they are earned.
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Reindeer, Self::Pirate, Self::Disco, Self::Angel, Self::King];

    /// Its value of the option `outfit`.
    pub const fn id(self) -> &'static str {
        ["red", "reindeer", "pirate", "disco", "angel", "king"][self as usize]
    }

    /// The missions that earn it.
    pub fn price(self) -> usize {
        [0, 3, 9, 18, 28, 40][self as usize]
    }

    /// The last that this many missions earn.
    pub fn newest(missions: usize) -> Self {
        Self::ALL.into_iter().rfind(|outfit| outfit.price() <= missions).unwrap_or(Self::Red)
    }

    /// The one that `options` name, if they name one.
    pub fn chosen(options: &Options) -> Option<Self> {
        Self::ALL.into_iter().find(|outfit| options.get("outfit") == outfit.id())
    }
}

impl Profile {
    pub fn is_newcomer(&self) -> bool {
        self.done.len() < MISSIONS_AT_A_TIME
    }

    /// The first three that are left.
    pub fn next_missions(&self) -> impl Iterator<Item = Mission> {
        Mission::all().filter(|mission| !self.done.contains(mission)).take(MISSIONS_AT_A_TIME)
    }

    pub fn has_earned(&self, outfit: Outfit) -> bool {
        outfit.price() <= self.done.len()
    }

    /// The chosen outfit if it is earned, and otherwise the newest.
    pub fn outfit(&self, options: &Options) -> Outfit {
        Outfit::chosen(options).filter(|&it| self.has_earned(it)).unwrap_or(Outfit::newest(self.done.len()))
    }
}

impl Unite for Profile {
    fn unite(&mut self, other: Self) {
        self.done.extend(other.done);
    }
}
