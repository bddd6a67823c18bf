//! Takes in what was stored elsewhere: by another copy of the program, or on another device.

use super::App;
use crate::store::{Document, FileError, Imported, Shelf, Slot};

impl App {
    /// Takes a stored file in place of `document`, unless that must wait: the game in play has its own copy of
    /// its save and profile, and a kiosk's visitors see neither.
    pub fn reload(&mut self, document @ Document { slot, .. }: Document, text: &str) -> bool {
        let is_in_use = |id| self.is_kiosk || self.playing().is_some_and(|game| game.id == id);
        let must_wait = !matches!(slot, Slot::Records(_)) && slot.game().is_some_and(is_in_use);
        let load = |shelf: &mut Shelf| shelf.load_text(self.games, document, text).is_ok();
        let is_taken = !must_wait && self.shelf.keeping_the_player(load);
        if is_taken {
            self.lay_out();
        }
        is_taken
    }

    /// Takes in an export, from the menus. The next outputs store the result.
    pub fn import(&mut self, text: &str) -> Result<Imported, FileError> {
        let lang = self.settings().lang;
        let imported = self.shelf.import(self.games, text)?;
        self.lang = self.settings().lang.filter(|_| lang.is_none()).unwrap_or(self.lang);
        self.lay_out();
        Ok(imported)
    }

    /// Unites `document` with a stored file that has changed too. The next outputs store the result.
    pub fn merge(&mut self, document: Document, text: &str) -> Result<(), FileError> {
        self.shelf.merge(self.games, document, text)?;
        self.lay_out();
        Ok(())
    }
}
