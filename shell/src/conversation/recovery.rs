//! What a text host needs when storage does not go as planned.

use isocade_engine::terminal::Page;

use super::Conversation;
use crate::Games;
use crate::store::{FileError, Slot};

impl Conversation {
    /// Adds how things stand to `page`, for a player who carries on after a save has failed.
    pub fn carry_on(&mut self, page: &mut Page) {
        self.describe(page);
    }

    /// As [`App::absorb`](crate::App::absorb).
    pub fn absorb(&mut self, games: Games, slot: Slot, bytes: &[u8]) -> Result<(), FileError> {
        self.shelf.absorb(games, slot, bytes)
    }
}
