//! A kiosk as its owner has set it up, in its file and then in their menu.

use std::collections::BTreeMap;

use isocade_engine::Options;
use isocade_engine::prelude::*;

use super::Kiosk;
use crate::cup::{PARTY, cup_of};
use crate::store::{Cabinet, Choices};
use crate::{Cartridge, Games, find_game};

/// A kiosk's cup is short, since others may be waiting.
const CUP_EVENTS: &str = "3";
/// The longest that such a cup can take.
const CUP_SECONDS: u32 = 360;

pub struct Venue {
    pub config: Kiosk,
    /// Every game in this build.
    pub all: Games,
    /// What the file says.
    pub on_file: Choices,
    /// What holds now.
    pub choices: Choices,
    /// The games on offer, in order.
    pub games: Games,
}

impl Venue {
    pub fn new(config: Kiosk, all: Games, cabinet: &Cabinet) -> Self {
        let on_file = config.choices(all).unwrap_or_default();
        let choices = cabinet.choices_over(&on_file);
        let games = Vec::from_iter(choices.games.iter().filter_map(|id| find_game(all, id)).copied());
        // A few hundred bytes, at the start and at each change that the owner makes.
        let games = if games.is_empty() { all } else { games.leak() };
        Self { config, all, on_file, choices, games }
    }

    pub fn offers(&self, game: &GameInfo) -> bool {
        find_game(self.games, game.id).is_some()
    }

    /// The Party Cup, unless the owner has turned it off or their limit on a play would cut it short.
    pub fn cup(&self) -> Option<&'static Cartridge> {
        cup_of(self.games)
            .filter(|_| self.config.party && self.config.play_seconds.is_none_or(|it| it >= CUP_SECONDS))
    }

    /// The options that the owner has set for `game`.
    pub fn values_of(&self, game: &GameInfo) -> BTreeMap<String, String> {
        if game.id == PARTY {
            return [("events".to_owned(), CUP_EVENTS.to_owned())].into();
        }
        self.choices.options.get(game.id).cloned().unwrap_or_default()
    }

    pub fn value_of(&self, game: &GameInfo, key: &str) -> Option<&str> {
        match (game.id, key) {
            (PARTY, "events") => Some(CUP_EVENTS),
            _ => self.choices.options.get(game.id)?.get(key).map(String::as_str),
        }
    }

    /// The value that visitors must keep to, if there is one.
    pub fn locked(&self, game: &GameInfo, key: &str) -> Option<&str> {
        self.value_of(game, key).filter(|_| self.config.lock_options || game.id == PARTY)
    }

    /// The game's own options, under the owner's.
    pub fn options_of(&self, game: &'static GameInfo) -> Options {
        let mut options = Options::new(game.options);
        // A stored value that the game no longer takes leaves the default.
        self.values_of(game).iter().for_each(|(key, value)| _ = options.set(key, value));
        options.fitted()
    }

    /// What one press on `game` plays here.
    pub fn edition_of(&self, game: &'static Cartridge) -> &'static GameInfo {
        game.edition(self.options_of(game.info).mode().id).info
    }
}
