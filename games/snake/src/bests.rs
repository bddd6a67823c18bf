//! The profile: a score to beat for each way of playing alone.
//!
//! The shell's top ten mixes all the options, so its first place is no fair target on another field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Arena, Settings};

/// Any name and score are harmless here, so a stored one needs no validation.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bests(BTreeMap<String, u32>);

impl Bests {
    /// The best score under `settings`, if there is one. Duels have none.
    pub fn get(&self, settings: &Settings) -> Option<u32> {
        self.0.get(&key(settings)?).copied().filter(|&points| points > 0)
    }

    /// Keeps `points` if they are a new best, and says whether they were.
    pub fn enter(&mut self, settings: &Settings, points: u32) -> bool {
        let Some(key) = key(settings).filter(|_| points > self.get(settings).unwrap_or(0)) else {
            return false;
        };
        self.0.insert(key, points);
        true
    }
}

/// The field, the arena and the cells a second, as in `40x30 classic 8`.
fn key(&Settings { field, cells_per_second, is_duel }: &Settings) -> Option<String> {
    let arena = match field.arena {
        Arena::Classic => "classic",
        Arena::Wrap => "wrap",
        Arena::Walls => "walls",
    };
    (!is_duel).then(|| format!("{}x{} {arena} {cells_per_second}", field.size.x, field.size.y))
}
