//! The letters for which the player has handed in a faultless sheet, and how fast.

use std::collections::BTreeMap;

use isocade_engine::{TICKS_PER_SECOND, Unite};
use serde::{Deserialize, Serialize};

use super::Position;
use super::lexicon::Letter;

/// What a faultless sheet added to the alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    NewLetter,
    /// The best time for this letter.
    QuickestOfLetter,
    /// The best time for any letter.
    Quickest,
}

/// The best time for each letter, in whole seconds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Alphabet(BTreeMap<Letter, u16>);

impl Alphabet {
    pub fn has(&self, letter: Letter) -> bool {
        self.0.contains_key(&letter)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn best_seconds(&self) -> Option<u16> {
        self.0.values().min().copied()
    }

    /// Takes note of this round's sheet if it is faultless, and gives the greatest thing that it changed.
    pub fn record(&mut self, position: &Position) -> Option<Feat> {
        let sheet = Some(&position.round.sheets[0]).filter(|sheet| position.is_faultless(sheet))?;
        let (letter, seconds) = (position.round.letter, (sheet.ticks_used / TICKS_PER_SECOND) as u16);
        let feat = match self.0.get(&letter) {
            _ if self.best_seconds().is_some_and(|best| seconds < best) => Feat::Quickest,
            None => Feat::NewLetter,
            Some(&best) if seconds < best => Feat::QuickestOfLetter,
            Some(_) => return None,
        };
        self.0.insert(letter, seconds);
        Some(feat)
    }
}

impl Unite for Alphabet {
    fn unite(&mut self, other: Self) {
        for (letter, seconds) in other.0 {
            let best = self.0.entry(letter).or_insert(seconds);
            *best = seconds.min(*best);
        }
    }
}
