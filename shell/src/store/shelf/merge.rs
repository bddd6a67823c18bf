//! Takes in what another copy of the program has stored.

use isocade_engine::Invalid;

use super::Shelf;
use crate::Games;
use crate::store::file::parse_json_text;
use crate::store::{Document, FileError, Slot, StoredGhosts, open};

impl Shelf {
    /// Unites `document` with a stored file that has changed too. If the result differs from that file, the host
    /// is told to store it. On an error the shelf is unchanged, and the host keeps the file aside.
    pub(crate) fn merge(&mut self, games: Games, document: Document, text: &str) -> Result<(), FileError> {
        self.in_place_of(document, |shelf| shelf.merge_slot(games, document.slot, text))
    }

    fn merge_slot(&mut self, games: Games, slot: Slot, text: &str) -> Result<(), FileError> {
        match (slot, slot.game()) {
            (Slot::Records(id), _) => self.merge_records(games, id, text),
            (Slot::Dailies, _) => {
                let own = self.dailies.clone();
                self.load_slot(games, slot, text).map(|()| self.edit_dailies(|dailies| dailies.unite(own)))
            }
            (Slot::Ghosts(id), _) => {
                let theirs: StoredGhosts = open(parse_json_text(text)?)?;
                self.edit_ghosts(id, |own| own.unite(&theirs));
                self.changes.note(slot);
                Ok(())
            }
            (_, Some(id)) if slot.is_play() => self.merge_play(games, id, slot, text),
            _ => Err(Invalid::because("it cannot be merged").into()),
        }
    }

    /// This copy's play keeps the slot. The other's is put away, unless its mode has no play in progress here.
    fn merge_play(
        &mut self,
        games: Games,
        id: &'static str,
        slot: Slot,
        text: &str,
    ) -> Result<(), FileError> {
        let theirs = self.read_save(games, id, slot, parse_json_text(text)?)?;
        self.changes.note(slot);
        if self.slot_of(&theirs).is_some() {
            return Ok(());
        }
        match self.in_progress(id, theirs.mode) {
            None if !matches!(slot, Slot::PutAway(..)) => {
                self.place(Slot::OtherMode(id, theirs.mode), theirs)
            }
            _ => self.add_put_away(id, theirs),
        }
        Ok(())
    }

    fn merge_records(&mut self, games: Games, id: &'static str, text: &str) -> Result<(), FileError> {
        let game = super::game(games, id)?.info;
        let own = self.records(id).cloned().unwrap_or_default();
        self.load_slot(games, Slot::Records(id), text)?;
        self.edit_records(id, |records| {
            (records.initials, records.options) = (own.initials, own.options.clone());
            records.unite(game, own);
        });
        Ok(())
    }
}
