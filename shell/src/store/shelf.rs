//! Everything stored, held in memory. The host fills it at start and is told of each change.

mod archive;
mod changes;
#[cfg(not(target_family = "wasm"))]
pub mod ledger;
mod merge;
mod players;
mod plays;

use std::collections::BTreeMap;
use std::sync::Arc;

use isocade_engine::{Invalid, Lang, Tips};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::archive::Imported;
use self::changes::Changes;
use self::players::Belongings;
pub use self::plays::StoredPlay;
use super::file::{self, FileError};
use super::players::MOST_PLAYERS;
use super::{Bindings, Cabinet, Dailies, Document, Players, Records, Save, Settings, Slot, StoredGhosts};
use crate::cartridge::{Progress, Source};
use crate::{Cartridge, Games, Output, find_edition};

type OptionValues = BTreeMap<String, String>;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Profile {
    profile: Value,
}

fn game(games: Games, id: &str) -> Result<&'static Cartridge, Invalid> {
    find_edition(games, id).ok_or_else(|| Invalid::because(format_args!("there is no game {id}")))
}

/// The contents of every slot, as the current player has them. Its copies share the documents that can be large.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    settings: Settings,
    bindings: Bindings,
    cabinet: Cabinet,
    players: Players,
    /// Those of the players who are not the current one.
    waiting: [Belongings; MOST_PLAYERS],
    dailies: Dailies,
    records: BTreeMap<&'static str, Records>,
    profiles: BTreeMap<&'static str, Arc<Profile>>,
    ghosts: BTreeMap<&'static str, StoredGhosts>,
    saves: BTreeMap<Slot, Arc<Save>>,
    /// On a kiosk, the options on each game's title card, which are the visitor's and so are not stored.
    visitors_options: BTreeMap<&'static str, OptionValues>,
    /// The language that the player has just chosen, which may be the stored one while a flag shows another.
    pub(crate) chosen_lang: Option<Lang>,
    /// The date that scores carry. A script has none unless it names one.
    pub(crate) today: Option<Date>,
    changes: Changes,
}

impl Shelf {
    pub(crate) fn on(self, today: Option<Date>) -> Self {
        Self { today, ..self }
    }

    /// Fills `document` from a stored file. On an error the shelf is unchanged.
    pub fn load(&mut self, games: Games, document: Document, bytes: &[u8]) -> Result<(), FileError> {
        self.load_text(games, document, &file::decode_text(bytes)?)
    }

    /// As [`Self::load`], for one that is already text.
    pub fn load_text(&mut self, games: Games, document: Document, text: &str) -> Result<(), FileError> {
        self.in_place_of(document, |shelf| shelf.load_slot(games, document.slot, text))
    }

    pub(crate) fn load_slot(&mut self, games: Games, slot: Slot, text: &str) -> Result<(), FileError> {
        self.load_document(games, slot, file::parse_json_text(text)?)
    }

    fn load_document(&mut self, games: Games, slot: Slot, document: Value) -> Result<(), FileError> {
        match slot {
            Slot::Settings => self.settings = file::open::<Settings>(document)?.checked()?,
            Slot::Controls => self.bindings = file::open(document)?,
            Slot::Cabinet => self.cabinet = file::open::<Cabinet>(document)?.checked()?,
            Slot::Players => {
                self.players = file::open::<Players>(document)?.checked();
                self.turn_to(self.players.current);
            }
            Slot::Dailies => self.dailies = file::open(document)?,
            Slot::Ghosts(id) => drop(self.ghosts.insert(id, file::open(document)?)),
            Slot::Records(id) => drop(self.records.insert(id, file::open::<Records>(document)?.sorted())),
            Slot::Save(id) | Slot::OtherMode(id, _) | Slot::PutAway(id, ..) => {
                self.saves.insert(slot, self.read_save(games, id, slot, document)?.into());
            }
            Slot::Profile(id) => {
                let stored: Profile = file::open(document)?;
                (game(games, id)?.check_profile)(&stored.profile)?;
                self.profiles.insert(id, stored.into());
            }
        }
        Ok(())
    }

    fn read_save(&self, games: Games, id: &str, slot: Slot, document: Value) -> Result<Save, FileError> {
        let game = game(games, id)?;
        let save = Save::open(document, game.info)?;
        if let Slot::OtherMode(_, mode) | Slot::PutAway(_, mode, _) = slot {
            let cause = format_args!("it is a save of the mode {}, not of {mode}", save.mode);
            Invalid::unless(save.mode == mode, cause)?;
        }
        // A sealed save is known to be sound, and one put away can wait: most starts restore no game.
        if !matches!(slot, Slot::PutAway(..)) && save.transient(game.info).is_none() {
            let source = Source::Save { rules: &save.rules, transient: None };
            let edition = game.edition(save.mode);
            (edition.load)(save.setup(game.info)?, &self.progress(games, edition.info.edition_id()), source)?;
        }
        Ok(save)
    }

    /// What `slot` would be stored as, unless it is empty.
    pub fn document(&self, slot: Slot) -> Option<Value> {
        match slot {
            Slot::Settings => Some(file::document(&self.settings)),
            Slot::Controls => Some(file::document(&self.bindings)),
            Slot::Cabinet => (self.cabinet != Cabinet::default()).then(|| file::document(&self.cabinet)),
            Slot::Dailies => (self.dailies != Dailies::default()).then(|| file::document(&self.dailies)),
            Slot::Players => Some(file::document(&self.players)),
            Slot::Records(id) => self.records.get(id).map(file::document),
            Slot::Ghosts(id) => self.ghosts.get(id).map(file::document),
            Slot::Profile(id) => self.profiles.get(id).map(|stored| file::document(&**stored)),
            Slot::Save(_) | Slot::OtherMode(..) | Slot::PutAway(..) => self.save(slot).map(Save::document),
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

    /// The options last chosen on the title card of the game `id`.
    pub(crate) fn chosen_options(&self, id: &str) -> Option<&OptionValues> {
        self.visitors_options.get(id).or(self.records(id).map(|records| &records.options))
    }

    pub(crate) fn choose_option(&mut self, id: &'static str, key: &str, value: &str) {
        let (key, value) = (key.to_owned(), value.to_owned());
        match self.visitors_options.get_mut(id) {
            Some(options) => options.insert(key, value),
            None => self.edit_records(id, |records| records.options.insert(key, value)),
        };
    }

    pub(crate) fn profile(&self, id: &str) -> &Value {
        self.profiles.get(id).map_or(&Value::Null, |stored| &stored.profile)
    }

    pub(crate) fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub(crate) fn edit_bindings(&mut self, edit: impl FnOnce(&mut Bindings)) {
        edit(&mut self.bindings);
        self.changes.note(Slot::Controls);
    }

    pub(crate) fn cabinet(&self) -> &Cabinet {
        &self.cabinet
    }

    pub(crate) fn edit_cabinet(&mut self, edit: impl FnOnce(&mut Cabinet)) {
        let before = self.cabinet.clone();
        edit(&mut self.cabinet);
        if self.cabinet != before {
            self.changes.note(Slot::Cabinet);
        }
    }

    pub(crate) fn dailies(&self) -> &Dailies {
        &self.dailies
    }

    pub(crate) fn edit_dailies(&mut self, edit: impl FnOnce(&mut Dailies)) {
        let before = self.dailies.clone();
        edit(&mut self.dailies);
        if self.dailies != before {
            self.changes.note_routine(Slot::Dailies);
        }
    }

    pub(crate) fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        edit(&mut self.settings);
        if self.settings != before {
            self.changes.note(Slot::Settings);
        }
    }

    pub(crate) fn edit_records<R>(&mut self, id: &'static str, edit: impl FnOnce(&mut Records) -> R) -> R {
        let records = self.records.entry(id).or_default();
        let before = records.clone();
        let result = edit(records);
        if *records != before {
            self.changes.note(Slot::Records(id));
        }
        result
    }

    pub(crate) fn progress(&self, games: Games, id: &str) -> Progress {
        let tips = self.records(id).map(|records| records.tips.clone());
        let ghosts = self.ghosts.get(id).map(|ghosts| ghosts.own.clone()).unwrap_or_default();
        Progress { profile: self.profile(id).clone(), tips: tips.unwrap_or_default(), ghosts, games }
    }

    /// What someone brings to a challenge. Everyone plays it from the same position, so their profile stays behind.
    pub(crate) fn newcomers_progress(&self, games: Games, id: &str) -> Progress {
        let ghosts = self.ghosts.get(id).map(StoredGhosts::in_a_challenge).unwrap_or_default();
        Progress { profile: Value::Null, ghosts, ..self.progress(games, id) }
    }

    pub(crate) fn edit_ghosts(&mut self, id: &'static str, edit: impl FnOnce(&mut StoredGhosts)) {
        let before = self.ghosts.get(id).cloned().unwrap_or_default();
        let mut ghosts = before.clone();
        edit(&mut ghosts);
        if ghosts != before {
            self.ghosts.insert(id, ghosts);
            self.changes.note_routine(Slot::Ghosts(id));
        }
    }

    pub(crate) fn note_tips(&mut self, id: &'static str, tips: &Tips) {
        self.edit_records(id, |records| records.tips.unite(tips));
    }

    pub(crate) fn set_profile(&mut self, id: &'static str, profile: Value) {
        if *self.profile(id) != profile {
            self.profiles.insert(id, Profile { profile }.into());
            self.changes.note_routine(Slot::Profile(id));
        }
    }

    /// Stops storing `slot`, once it holds a bot's scores or a recording's documents.
    pub(crate) fn detach(&mut self, slot: Slot) {
        self.changes.detach(slot);
    }

    /// Clears what a kiosk's visitor left in `game`, and keeps all but the next one's records off the disk.
    pub(crate) fn forget_visitor(&mut self, game: &'static Cartridge, options: OptionValues) {
        let is_personal = |slot: &Slot| slot.is_play() || matches!(slot, Slot::Profile(_) | Slot::Ghosts(_));
        for slot in Slot::of(game).filter(is_personal) {
            self.detach(slot);
            self.saves.remove(&slot);
        }
        self.visitors_options.insert(game.info.id, options);
        for id in game.editions().map(|edition| edition.info.edition_id()) {
            self.profiles.remove(id);
            self.ghosts.remove(id);
            let records = self.records.entry(id).or_default();
            (records.initials, records.tips) = Default::default();
        }
    }

    /// The documents that a recording must carry to play the same: of one play of `game`, or else of anything.
    pub(crate) fn recorded_documents(
        &self,
        games: Games,
        game: Option<&str>,
        system_reduced_motion: bool,
    ) -> Vec<(String, Value)> {
        let reduced_motion = self.settings.reduced_motion.or(system_reduced_motion.then_some(true));
        let settings = Settings { reduced_motion, ..self.settings.clone() };
        let document = |slot: Slot| match slot {
            Slot::Settings => (settings != Settings::default()).then(|| file::document(&settings)),
            Slot::Cabinet => None,
            Slot::Controls if self.bindings == Bindings::default() => None,
            Slot::Players if self.players == Players::default() => None,
            Slot::Records(id) | Slot::Profile(id) | Slot::Ghosts(id) if game == Some(id) => {
                self.document(slot)
            }
            _ => game.is_none().then(|| self.document(slot))?,
        };
        Slot::all(games).filter_map(|slot| Some((slot.to_string(), document(slot)?))).collect()
    }

    /// Lets a tick pass, towards the next routine write.
    pub(crate) fn tick(&mut self) {
        self.changes.tick();
    }

    /// Has every change stored at the next flush, routine or not.
    pub(crate) fn hurry(&mut self) {
        self.changes.hurry();
    }

    /// Whether the host has been told of every change.
    pub(crate) fn is_flushed(&self) -> bool {
        self.changes.is_empty()
    }

    /// Tells the host what has changed.
    pub(crate) fn flush(&mut self, out: &mut Vec<Output>) {
        let mut changes = std::mem::take(&mut self.changes);
        self.changes.player = changes.player;
        let text_of = |document @ Document { slot, .. }| {
            let json = self.in_place_of(document, |shelf| shelf.document(slot))?;
            let is_bulky =
                slot.is_play() || matches!(slot, Slot::Profile(_) | Slot::Ghosts(_) | Slot::Dailies);
            Some(if is_bulky { format!("{json}\n") } else { format!("{json:#}\n") })
        };
        changes.flush(text_of, out);
        self.changes = changes;
    }
}
