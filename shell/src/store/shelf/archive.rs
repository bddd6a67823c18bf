//! All of a player's data as one file, and taking such a file in.

use std::collections::BTreeMap;

use isocade_engine::Invalid;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Shelf;
use crate::Games;
use crate::store::file::{self, FileError};
use crate::store::{Bindings, MOST_PUT_AWAY, Save, Settings, Slot};

#[derive(Serialize, Deserialize)]
struct Archive {
    /// The stored documents, by slot.
    isocade: BTreeMap<String, Value>,
}

/// What an import could not take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games in progress or put away, for which their mode had no room. They are still in the file.
    pub plays_left_out: usize,
}

/// A kiosk's figures and the list of players are the device's.
fn slots(games: Games) -> impl Iterator<Item = Slot> {
    Slot::all(games).filter(|slot| !matches!(slot, Slot::Cabinet | Slot::Players))
}

impl Shelf {
    /// Everything that the player has stored. Saves go without their transient parts, which are most of their size.
    pub fn export(&self, games: Games) -> String {
        let document = |slot: Slot| match (self.save(slot), slot) {
            (Some(save), _) => Some(save.clone().bare().document()),
            (None, Slot::Ghosts(id)) => self.ghosts.get(id).map(|it| file::document(&it.for_export())),
            (None, _) => self.document(slot),
        };
        let isocade = slots(games).filter_map(|slot| Some((slot.to_string(), document(slot)?))).collect();
        format!("{}\n", file::document(&Archive { isocade }))
    }

    /// Takes in an [export](Self::export), and loses nothing of its own. On an error the shelf is unchanged.
    pub fn import(&mut self, games: Games, text: &str) -> Result<Imported, FileError> {
        let other = Self::unpacked(games, text)?;
        if self.settings == (Settings { fullscreen: self.settings.fullscreen, ..Settings::default() }) {
            self.edit_settings(|own| {
                *own = Settings { fullscreen: own.fullscreen, ..other.settings.clone() }
            });
        }
        if self.bindings == Bindings::default() && other.bindings != self.bindings {
            self.edit_bindings(|own| *own = other.bindings.clone());
        }
        self.edit_dailies(|own| own.unite(other.dailies.clone()));
        for (&id, theirs) in &other.records {
            let (game, is_new) = (super::game(games, id)?.info, self.records(id).is_none());
            self.edit_records(id, |own| {
                if is_new { *own = theirs.clone() } else { own.unite(game, theirs.clone()) }
            });
        }
        for (&id, theirs) in &other.profiles {
            let own = Some(self.profile(id)).filter(|own| !own.is_null());
            let united =
                (super::game(games, id)?.unite_profiles)(own.unwrap_or(&theirs.profile), &theirs.profile)?;
            self.set_profile(id, united);
        }
        other.ghosts.iter().for_each(|(id, theirs)| self.edit_ghosts(id, |own| own.unite(theirs)));
        // Those in progress have the first claim on room, and then the latest.
        let mut plays = Vec::from_iter(&other.saves);
        plays.sort_by_key(|&(&slot, save)| {
            std::cmp::Reverse((!matches!(slot, Slot::PutAway(..)), save.put_away, slot))
        });
        let plays_left_out = plays.into_iter().filter(|&(&slot, save)| !self.adopt(slot, save)).count();
        self.hurry();
        Ok(Imported { plays_left_out })
    }

    /// The shelf that `text` was exported from. Every document is checked as a stored one is.
    fn unpacked(games: Games, text: &str) -> Result<Self, FileError> {
        let document = file::parse_json_text(text)?;
        Invalid::unless(document.get("isocade").is_some(), "it is not a file that Isocade exported")?;
        let (Archive { isocade: mut documents }, mut shelf) = (file::open(document)?, Self::default());
        for slot in slots(games) {
            let Some(document) = documents.remove(&slot.to_string()) else { continue };
            shelf.load_document(games, slot, document).map_err(|error| match error {
                FileError::Invalid(cause) => Invalid::because(format_args!("{slot}: {cause}")).into(),
                other => other,
            })?;
        }
        let unknown = documents.into_keys().next();
        unknown.map_or(Ok(shelf), |name| Err(FileError::Unknown(name.chars().take(60).collect())))
    }

    /// Finds `save` a place, unless that would push out another play. Says whether the shelf has it now.
    pub(super) fn adopt(&mut self, slot: Slot, save: &Save) -> bool {
        let Some(id) = slot.game() else { return false };
        let is_same = |own: &Save| {
            (&own.game, own.seed, own.tick, &own.rules) == (&save.game, save.seed, save.tick, &save.rules)
        };
        match slot {
            _ if self.saves.values().any(|own| is_same(own)) => {}
            Slot::Save(_) if !self.has_save(id) => self.place(slot, save.clone()),
            Slot::Save(_) | Slot::OtherMode(..) if self.in_progress(id, save.mode).is_none() => {
                self.place(Slot::OtherMode(id, save.mode), save.clone())
            }
            _ if self.put_away(id, save.mode).len() < MOST_PUT_AWAY => self.add_put_away(id, save.clone()),
            _ => return false,
        }
        true
    }
}
