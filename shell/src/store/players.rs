//! The people who share a device, each with their own progress.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::text;

/// How many a device has room for.
pub const MOST_PLAYERS: usize = 4;
/// In characters.
pub const LONGEST_NAME: usize = 8;

/// The first player is always there, and needs no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    pub names: [Option<String>; MOST_PLAYERS],
    /// From 0.
    pub current: usize,
}

impl Players {
    pub fn has(&self, player: usize) -> bool {
        player == 0 || self.names.get(player).is_some_and(Option::is_some)
    }

    pub fn count(&self) -> usize {
        (0..MOST_PLAYERS).filter(|&player| self.has(player)).count()
    }

    /// Their name, as far as it can be shown, or else their number.
    pub fn name(&self, player: usize, lang: Lang) -> String {
        let given = self.names[player].iter().flat_map(|name| name.chars());
        let name: String = given.filter(|&letter| is_allowed(letter)).take(LONGEST_NAME).collect();
        if name.trim().is_empty() { fill!(text::PLAYER, lang, number = player + 1).to_string() } else { name }
    }

    pub(super) fn checked(self) -> Self {
        Self { current: if self.has(self.current) { self.current } else { 0 }, ..self }
    }
}

/// Whether a name can have `letter`.
pub fn is_allowed(letter: char) -> bool {
    (letter.is_alphanumeric() || " -'’".contains(letter)) && Face::Bold.has_glyph(letter)
}
