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

    /// As [`App::merge`](crate::App::merge).
    pub fn merge(&mut self, games: Games, slot: Slot, text: &str) -> Result<(), FileError> {
        self.shelf.merge(games, slot, text)
    }
}
