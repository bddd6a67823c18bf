//! The profile: the best day at each site whose contract has been met.

use isocade_engine::stages::{Bests, Finish, MAX_STARS};
use serde::{Deserialize, Serialize};

use super::sites::Stage;

pub const ALL_STARS: u32 = Stage::COUNT as u32 * MAX_STARS as u32;

pub type Profile = Bests<Stage, Record>;

/// More stars come first, and then more cash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub stars: u8,
    pub cash: u32,
}

impl Finish for Record {
    fn stars(self) -> u8 {
        self.stars
    }

    fn beats(self, other: Self) -> bool {
        self > other
    }
}

/// The site to offer: the first of those that are open with the fewest stars.
pub fn frontier(records: &Profile) -> Stage {
    let open = Stage::all().filter(|&stage| records.opens(stage));
    open.min_by_key(|&stage| records.stars_at(stage)).unwrap_or(Stage::FIRST)
}
