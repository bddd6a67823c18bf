//! Everything stored, held in memory. The host fills it at start and is told of each change.

use std::collections::BTreeMap;
use std::fmt;

use isocade_engine::{Invalid, Lang};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::file::{self, FileError};
use super::{Bindings, Records, Save, Settings};
use crate::{Games, Output, find_game};

/// One stored document. Its name is made of our own words only, so it is safe as a file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// The settings.
    Settings,
    /// Remapped keys and pads.
    Controls,
    /// A game's top ten and medals.
    Records(&'static str),
    /// What a game keeps from play to play.
    Profile(&'static str),
    /// A game's play in progress.
    Save(&'static str),
}

impl Slot {
    /// Every slot that `games` can use.
    pub fn all(games: Games) -> impl Iterator<Item = Self> {
        let of_game = |id| [Self::Records(id), Self::Profile(id), Self::Save(id)];
        [Self::Settings, Self::Controls]
            .into_iter()
            .chain(games.iter().flat_map(move |game| of_game(game.info.id)))
    }

    /// Its name in a data folder, and in a browser's storage.
    pub fn file_name(self) -> String {
        format!("{self}.json")
    }

    /// The game that it belongs to.
    pub fn game(self) -> Option<&'static str> {
        match self {
            Self::Settings | Self::Controls => None,
            Self::Records(id) | Self::Profile(id) | Self::Save(id) => Some(id),
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Settings => out.write_str("settings"),
            Self::Controls => out.write_str("controls"),
            Self::Records(id) => write!(out, "{id}-records"),
            Self::Profile(id) => write!(out, "{id}-profile"),
            Self::Save(id) => write!(out, "{id}-save"),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Profile {
    profile: Value,
}

/// The contents of every slot.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    settings: Settings,
    bindings: Bindings,
    records: BTreeMap<&'static str, Records>,
    profiles: BTreeMap<&'static str, Profile>,
    saves: BTreeMap<&'static str, Save>,
    /// The language that the player has just chosen, which may be the stored one while a flag shows another.
    pub(crate) chosen_lang: Option<Lang>,
    /// Slots that the host has yet to be told about.
    changed: Vec<Slot>,
    /// Slots that the host has yet to set aside.
    unusable: Vec<Slot>,
    /// Slots whose contents are not the player's, and so are never stored.
    detached: Vec<Slot>,
}

impl Shelf {
    /// Fills `slot` from a stored file. On an error the shelf is unchanged.
    pub fn load(&mut self, games: Games, slot: Slot, bytes: &[u8]) -> Result<(), FileError> {
        let document = file::parse_json(bytes)?;
        let game =
            |id| find_game(games, id).ok_or_else(|| Invalid::because(format_args!("there is no game {id}")));
        match slot {
            Slot::Settings => self.settings = file::open::<Settings>(document)?.checked()?,
            Slot::Controls => self.bindings = file::open(document)?,
            Slot::Records(id) => drop(self.records.insert(id, file::open::<Records>(document)?.checked()?)),
            Slot::Save(id) => {
                let game = game(id)?;
                let save = Save::open(document, game.info)?;
                // A sealed save is known to be sound, which spares most starts from restoring every game.
                if save.transient().is_none() {
                    (game.restore)(&save.setup(game.info)?, self.profile(id), &save.rules, None)?;
                }
                self.saves.insert(id, save);
            }
            Slot::Profile(id) => {
                let stored: Profile = file::open(document)?;
                (game(id)?.check_profile)(&stored.profile)?;
                self.profiles.insert(id, stored);
            }
        }
        Ok(())
    }

    /// What `slot` would be stored as, unless it is empty.
    pub fn document(&self, slot: Slot) -> Option<Value> {
        match slot {
            Slot::Settings => Some(file::document(&self.settings)),
            Slot::Controls => Some(file::document(&self.bindings)),
            Slot::Records(id) => self.records.get(id).map(file::document),
            Slot::Profile(id) => self.profiles.get(id).map(file::document),
            Slot::Save(id) => self.saves.get(id).map(Save::document),
        }
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The records of the game `id`, if it has any.
    pub fn records(&self, id: &str) -> Option<&Records> {
        self.records.get(id)
    }

    /// Whether the game `id` has a play in progress.
    pub fn has_save(&self, id: &str) -> bool {
        self.saves.contains_key(id)
    }

    pub(crate) fn save(&self, id: &str) -> Option<&Save> {
        self.saves.get(id)
    }

    pub(crate) fn profile(&self, id: &str) -> &Value {
        self.profiles.get(id).map_or(&Value::Null, |stored| &stored.profile)
    }

    pub(crate) fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub(crate) fn edit_bindings(&mut self, edit: impl FnOnce(&mut Bindings)) {
        edit(&mut self.bindings);
        self.changed.push(Slot::Controls);
    }

    pub(crate) fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        edit(&mut self.settings);
        self.changed.extend((self.settings != before).then_some(Slot::Settings));
    }

    pub(crate) fn edit_records<R>(&mut self, id: &'static str, edit: impl FnOnce(&mut Records) -> R) -> R {
        let records = self.records.entry(id).or_default();
        let before = records.clone();
        let result = edit(records);
        self.changed.extend((*records != before).then_some(Slot::Records(id)));
        result
    }

    pub(crate) fn set_profile(&mut self, id: &'static str, profile: Value) {
        if *self.profile(id) != profile {
            self.profiles.insert(id, Profile { profile });
            self.changed.push(Slot::Profile(id));
        }
    }

    pub(crate) fn set_save(&mut self, id: &'static str, save: Option<Save>) {
        let previous = self.saves.remove(id);
        self.changed.extend((previous != save).then_some(Slot::Save(id)));
        self.saves.extend(save.map(|save| (id, save)));
    }

    /// Forgets a save that turned out to be unplayable, and has the host keep it out of harm's way.
    pub(crate) fn set_save_aside(&mut self, id: &'static str) {
        self.unusable.push(Slot::Save(id));
        self.saves.remove(id);
    }

    /// Stops storing `slot`, once it holds a bot's scores or a recording's surroundings.
    pub(crate) fn detach(&mut self, slot: Slot) {
        if !self.detached.contains(&slot) {
            self.detached.push(slot);
        }
    }

    /// Clears what a kiosk's visitor left in the game `id`, and keeps the next one's off the disk.
    pub(crate) fn forget_visitor(&mut self, id: &'static str, options: BTreeMap<String, String>) {
        for slot in [Slot::Save(id), Slot::Profile(id)] {
            self.detach(slot);
        }
        self.saves.remove(id);
        self.profiles.remove(id);
        let records = self.records.entry(id).or_default();
        (records.options, records.initials) = (options, Default::default());
    }

    /// The documents that a recording of `game`, or of the launcher, must carry to play the same.
    pub(crate) fn surroundings(&self, games: Games, game: Option<&str>) -> Vec<(String, Value)> {
        let matters = |slot: &Slot| match slot {
            Slot::Settings => self.settings != Settings::default(),
            Slot::Controls => game.is_none() && self.bindings != Bindings::default(),
            Slot::Save(_) => game.is_none(),
            Slot::Records(id) | Slot::Profile(id) => game.is_none_or(|game| game == *id),
        };
        Slot::all(games)
            .filter(matters)
            .filter_map(|slot| Some((slot.to_string(), self.document(slot)?)))
            .collect()
    }

    /// Tells the host what has changed.
    pub(crate) fn flush(&mut self, out: &mut Vec<Output>) {
        out.extend(self.unusable.drain(..).map(Output::SetAside));
        // Sorted so that a score is stored before the save that it came from is removed.
        self.changed.sort_unstable();
        self.changed.dedup();
        self.changed.retain(|slot| !self.detached.contains(slot));
        out.extend(self.changed.iter().map(|&slot| match (slot, self.document(slot)) {
            (_, None) => Output::Remove(slot),
            (Slot::Save(_) | Slot::Profile(_), Some(document)) => {
                Output::Store(slot, format!("{document}\n"))
            }
            (_, Some(document)) => Output::Store(slot, format!("{document:#}\n")),
        }));
        self.changed.clear();
    }
}
