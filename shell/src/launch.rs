//! How an [`App`](crate::App) starts.

use isocade_engine::{Invalid, Lang, OptionError, Options, Setup};

use crate::cup::find_playable;
use crate::play::Pace;
use crate::script::Header;
use crate::session::Session;
use crate::store::{FileError, Save, Shelf, Slot};
use crate::{Cartridge, Games, Kiosk, find_game};

/// The name that stands for the launcher, where a game's id may be given.
pub const MENU: &str = "menu";

/// Where a named game opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// On its title card, as a person expects. Each play comes out as an [`Output::Replay`](crate::Output).
    TitleCard,
    /// In play, as a script expects.
    Play,
}

/// All that an [`App`](crate::App) starts from.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The games on offer.
    pub games: Games,
    /// The flags, over any script's header. With no game, or `menu`, the launcher opens.
    pub header: Header,
    /// Where a named game opens.
    pub entry: Entry,
    /// What is stored.
    pub shelf: Shelf,
    /// The language when neither the header nor the settings name one.
    pub system_lang: Lang,
    /// The seed when the header names none.
    pub fresh_seed: u64,
    /// Locks the launcher for visitors.
    pub kiosk: Option<Kiosk>,
    /// Whether the launcher offers to close the program.
    pub can_quit: bool,
    /// Whether the host has a way for the player to pick a file.
    pub can_open_files: bool,
    /// Whether each [`Output::Replay`](crate::Output) goes back to the first play, through the menus between.
    pub records_whole_visit: bool,
    /// Whether the system asks for reduced motion, which holds until the player sets it.
    pub system_reduced_motion: bool,
}

/// Why an [`App`](crate::App) cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    /// No such game.
    #[error("unknown game {name:?}; the games are {known}")]
    UnknownGame {
        /// What was asked for.
        name: String,
        /// What exists.
        known: String,
    },
    /// A game's setting was given to the launcher.
    #[error("options and saves need a game, not the launcher")]
    NeedsGame,
    /// The launcher's setting was given to a game.
    #[error("attract mode starts from the launcher, so it needs `game menu`")]
    NeedsLauncher,
    /// The game cannot be played in text.
    #[error("{0} has no terminal mode")]
    NoTerminal(&'static str),
    /// A bad option.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The save to start from cannot be used.
    #[error("cannot load the save: {0}")]
    State(#[from] FileError),
    /// An option disagrees with the save.
    #[error("the save was played with {0}={1}, which cannot change in mid-game")]
    OptionFixed(String, String),
    /// A `stored` line cannot be used.
    #[error("cannot use stored {0}: {1}")]
    Stored(String, FileError),
}

impl Launch {
    /// A scripted start in English, with nothing stored.
    pub fn new(games: Games, header: Header) -> Self {
        Self {
            games,
            header,
            entry: Entry::Play,
            shelf: Shelf::default(),
            system_lang: Lang::En,
            fresh_seed: 0,
            kiosk: None,
            can_quit: true,
            can_open_files: false,
            records_whole_visit: false,
            system_reduced_motion: false,
        }
    }

    pub(crate) fn pace(&self) -> Pace {
        let is_person = self.entry == Entry::TitleCard;
        Pace {
            counts_down: self.header.countdown,
            holds: self.header.hold || is_person,
            rewinds: self.header.rewind || is_person,
            is_untaped: false,
        }
    }

    /// The game that the header names; `None` for the launcher.
    pub fn game(&self) -> Result<Option<&'static Cartridge>, LaunchError> {
        let Some(name) = self.header.game.as_deref().filter(|name| !name.eq_ignore_ascii_case(MENU)) else {
            let is_bare = self.header.options.is_empty() && self.header.state.is_none();
            return if is_bare { Ok(None) } else { Err(LaunchError::NeedsGame) };
        };
        if self.header.attract.is_some() {
            return Err(LaunchError::NeedsLauncher);
        }
        find_playable(self.games, name).map_or_else(|| named_game(self.games, name), Ok).map(Some)
    }

    pub(crate) fn lang(&self) -> Lang {
        let chosen = self.kiosk.as_ref().map_or(self.shelf.settings().lang, |kiosk| kiosk.lang);
        self.header.lang.or(chosen).unwrap_or(self.system_lang)
    }

    /// Whether a play that began as `setup` is one that the header could be asking for.
    pub(crate) fn agrees_with(&self, setup: &Setup) -> bool {
        let same_options =
            self.set_options(setup.options.clone()).is_ok_and(|it| it.values() == setup.options.values());
        same_options && self.header.state.is_none() && self.header.seed.is_none_or(|seed| seed == setup.seed)
    }

    /// Applies the header's options over `options`.
    pub(crate) fn set_options(&self, mut options: Options) -> Result<Options, LaunchError> {
        for (key, value) in &self.header.options {
            options.set(key, value)?;
        }
        // What a title card remembers may be another mode's, which is no fault of the header.
        let mut options = options.fitted();
        self.header.options.iter().try_for_each(|(key, value)| options.set(key, value))?;
        Ok(options.checked()?)
    }

    /// Where the shelf holds the very save of the header's `state`, as when a stored file is loaded.
    pub(crate) fn slot_of_saved_play(&self, game: &Cartridge) -> Option<Slot> {
        self.shelf.slot_of(&Save::open(self.header.state.clone()?, game.info).ok()?)
    }

    /// The play that the header's `state` holds, if it has one.
    pub(crate) fn saved_play(&self, game: &'static Cartridge) -> Result<Option<Session>, LaunchError> {
        let Some(document) = self.header.state.clone() else { return Ok(None) };
        if !Save::is_envelope(&document) {
            let options = self.set_options(Options::new(game.info.options))?;
            let setup = Setup { seed: self.header.seed.unwrap_or(self.fresh_seed), options };
            return Ok(Some(
                Session::import(self.games, game, setup, &self.shelf, document).map_err(FileError::from)?,
            ));
        }
        let session = Session::restore(self.games, game, &Save::open(document, game.info)?, &self.shelf)
            .map_err(FileError::from)?;
        let saved = &session.setup().options;
        let wanted = self.set_options(saved.clone())?;
        match saved.values().iter().find(|(key, value)| wanted.get(key) != *value) {
            Some((key, value)) => Err(LaunchError::OptionFixed(key.clone(), value.clone())),
            None => Ok(Some(session)),
        }
    }

    /// Puts the header's `stored` documents on the shelf, detached so that they never replace the player's.
    pub(crate) fn shelve_stored(&mut self) -> Result<(), LaunchError> {
        for (name, document) in &self.header.stored {
            let refuse = |error| LaunchError::Stored(name.clone(), error);
            let slot = Slot::all(self.games).find(|slot| slot.to_string() == *name);
            let slot = slot.ok_or_else(|| refuse(Invalid::because("there is no such slot").into()))?;
            self.shelf.load_slot(self.games, slot, &document.to_string()).map_err(refuse)?;
            self.shelf.detach(slot);
        }
        Ok(())
    }
}

pub(crate) fn named_game(games: Games, name: &str) -> Result<&'static Cartridge, LaunchError> {
    find_game(games, name).ok_or_else(|| {
        let ids: Vec<_> = games.iter().map(|game| game.info.id).collect();
        LaunchError::UnknownGame { name: name.to_owned(), known: ids.join(", ") }
    })
}
