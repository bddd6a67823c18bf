//! Takes in what another copy of the program has stored.

use isocade_engine::Invalid;

use super::{FileError, Shelf, Slot};
use crate::Games;

impl Shelf {
    /// Unites `slot` with a stored file that has changed too. If the result differs from that file, the host
    /// is told to store it. On an error the shelf is unchanged, and the host keeps the file aside.
    pub(crate) fn absorb(&mut self, games: Games, slot: Slot, bytes: &[u8]) -> Result<(), FileError> {
        let Slot::Records(id) = slot else { return Err(Invalid::because("it cannot be merged").into()) };
        let own = self.records(id).cloned().unwrap_or_default();
        self.load(games, slot, bytes)?;
        self.edit_records(id, |records| {
            for score in own.scores {
                if !records.scores.contains(&score) {
                    records.enter(score);
                }
            }
            records.medals = std::array::from_fn(|medal| records.medals[medal] || own.medals[medal]);
            (records.initials, records.options) = (own.initials, own.options);
        });
        Ok(())
    }
}
