//! The profile: a score to beat for each way of playing alone.

use std::collections::BTreeMap;

use isocade_engine::Unite;
use serde::{Deserialize, Serialize};

use super::{Arena, Config};

/// Any name and score are harmless here, so a stored one needs no validation.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Profile(Option<BTreeMap<String, u32>>);

impl Profile {
    /// The best score under `config`, if there is one. Duels have none.
    pub fn get(&self, config: &Config) -> Option<u32> {
        self.0.as_ref()?.get(&key(config)?).copied().filter(|&points| points > 0)
    }

    /// Whether `points` would be a new best under `config`.
    pub fn is_beaten_by(&self, config: &Config, points: u32) -> bool {
        !config.is_duel && points > self.get(config).unwrap_or(0)
    }

    pub fn set(&mut self, config: &Config, points: u32) {
        self.0.get_or_insert_default().extend(key(config).map(|key| (key, points)));
    }
}

/// The field, the arena and the cells a second, as in `40x30 classic 8`.
fn key(&Config { field, cells_per_second, is_duel }: &Config) -> Option<String> {
    let arena = match field.arena {
        Arena::Classic => "classic",
        Arena::Wrap => "wrap",
        Arena::Walls => "walls",
    };
    (!is_duel).then(|| format!("{}x{} {arena} {cells_per_second}", field.size.x, field.size.y))
}

impl Unite for Profile {
    fn unite(&mut self, other: Self) {
        for (key, points) in other.0.into_iter().flatten() {
            let best = self.0.get_or_insert_default().entry(key).or_default();
            *best = points.max(*best);
        }
    }
}
