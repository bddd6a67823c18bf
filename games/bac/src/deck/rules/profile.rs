//! What outlives a game: the album, and the words that are worn out.

use std::collections::BTreeMap;

use isocade_engine::Unite;
use serde::{Deserialize, Serialize};

use super::{Card, Rarity, Round};

/// A word recovers once this many others have scored, which takes about a hundred games.
const WORN_WORDS: usize = 1200;
/// The rare words that give a card each of its three gems.
const GEM_FINDS: [u32; 3] = [1, 3, 6];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Profile {
    /// How many rare words each card has had.
    pub album: BTreeMap<Card, u32>,
    /// The keys of the uncommon and rare words that have scored, oldest first.
    pub worn: Vec<String>,
}

impl Profile {
    pub const GEMS: usize = GEM_FINDS.len();

    /// Takes in the first seat's marked sheet.
    pub fn record(&mut self, round: &Round) {
        for (card, mark) in round.hand().into_iter().zip(round.sheets[0].marks()) {
            if mark.is_rare_find() {
                let finds = self.album.entry(card).or_default();
                *finds = finds.saturating_add(1);
            }
            if mark.points() > 0 && mark.rarity > Rarity::Common {
                self.worn.push(mark.key.clone());
            }
        }
        self.worn.drain(..self.worn.len().saturating_sub(WORN_WORDS));
    }

    pub fn gems(&self, card: Card) -> usize {
        let finds = self.album.get(&card).copied().unwrap_or(0);
        GEM_FINDS.iter().filter(|&&needed| finds >= needed).count()
    }
}

impl Unite for Profile {
    /// Worn words are no gain, so only one side's are kept.
    fn unite(&mut self, other: Self) {
        for (card, finds) in other.album {
            let own = self.album.entry(card).or_default();
            *own = finds.max(*own);
        }
        if self.worn.is_empty() {
            self.worn = other.worn;
        }
    }
}
