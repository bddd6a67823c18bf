//! The names of the stored documents.

use std::fmt;

use super::players::MOST_PLAYERS;
use crate::{Cartridge, Games, with_cup};

/// How many games that were replaced or abandoned are kept, for each game and mode.
pub const MOST_PUT_AWAY: usize = 3;

/// What a stored document holds.
///
/// Changes are written in this order, so that what a save turns into is stored before the save is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// The settings.
    Settings,
    /// Remapped keys and pads.
    Controls,
    /// A kiosk's own: its owner's choices, and its counts of play.
    Cabinet,
    /// The players' names, and which is playing.
    Players,
    /// The first attempts at the daily challenges.
    Dailies,
    /// The top ten and medals of a game, or of one of its editions.
    Records(&'static str),
    /// What a game or an edition keeps from play to play.
    Profile(&'static str),
    /// The runs that a game or an edition plays as ghosts.
    Ghosts(&'static str),
    /// A play that was replaced or abandoned: its game, its mode, and one of that mode's numbered places.
    PutAway(&'static str, &'static str, usize),
    /// A game's play in progress in a mode other than the one last played.
    OtherMode(&'static str, &'static str),
    /// A game's play in progress, in the mode last played.
    Save(&'static str),
}

impl Slot {
    /// Every slot that `games` can use.
    pub fn all(games: Games) -> impl Iterator<Item = Self> {
        [Self::Settings, Self::Controls, Self::Cabinet, Self::Players, Self::Dailies]
            .into_iter()
            .chain(with_cup(games).flat_map(Self::of))
    }

    /// Every slot of one game.
    pub(super) fn of(game: &'static Cartridge) -> impl Iterator<Item = Self> {
        let id = game.info.id;
        let of_mode = move |mode| [Self::OtherMode(id, mode)].into_iter().chain(Self::put_away(id, mode));
        let editions = game.editions().map(|edition| edition.info.edition_id());
        editions
            .flat_map(|id| [Self::Records(id), Self::Profile(id), Self::Ghosts(id)])
            .chain([Self::Save(id)])
            .chain(game.info.modes().iter().map(|mode| mode.id).flat_map(of_mode))
    }

    /// A mode's places for plays put away. One is spare, so that no file is both emptied and filled at once.
    pub(super) fn put_away(id: &'static str, mode: &'static str) -> impl Iterator<Item = Self> {
        (1..=MOST_PUT_AWAY + 1).map(move |place| Self::PutAway(id, mode, place))
    }

    /// Whether each player has their own.
    pub fn is_personal(self) -> bool {
        !matches!(self, Self::Settings | Self::Controls | Self::Cabinet | Self::Players)
    }

    /// The game that it belongs to.
    pub fn game(self) -> Option<&'static str> {
        match self {
            Self::Settings | Self::Controls | Self::Cabinet | Self::Players | Self::Dailies => None,
            Self::Records(id) | Self::Profile(id) | Self::Ghosts(id) => id.split('-').next(),
            Self::PutAway(id, ..) | Self::OtherMode(id, _) | Self::Save(id) => Some(id),
        }
    }

    /// Whether it holds a save.
    pub fn is_play(self) -> bool {
        matches!(self, Self::PutAway(..) | Self::OtherMode(..) | Self::Save(_))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Settings => out.write_str("settings"),
            Self::Controls => out.write_str("controls"),
            Self::Cabinet => out.write_str("cabinet"),
            Self::Dailies => out.write_str("dailies"),
            Self::Records(id) => write!(out, "{id}-records"),
            Self::Players => write!(out, "players"),
            Self::Ghosts(id) => write!(out, "{id}-ghosts"),
            Self::Profile(id) => write!(out, "{id}-profile"),
            Self::PutAway(id, mode, place) => write!(out, "{id}-{mode}-away-{place}"),
            Self::OtherMode(id, mode) => write!(out, "{id}-{mode}-save"),
            Self::Save(id) => write!(out, "{id}-save"),
        }
    }
}

/// One stored document: a slot, and whose it is. Its name is made of our own words only, so it is safe as a file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Document {
    /// What it holds.
    pub slot: Slot,
    /// From 0. What all players share is the first's.
    pub player: usize,
}

impl Document {
    /// That of `player` in `slot`.
    pub fn of(player: usize, slot: Slot) -> Self {
        Self { slot, player: if slot.is_personal() { player } else { 0 } }
    }

    /// Every document that `games` can use, player by player.
    pub fn all(games: Games) -> impl Iterator<Item = Self> {
        let of_player = move |player| Slot::all(games).map(move |slot| Self { slot, player });
        (0..MOST_PLAYERS).flat_map(of_player).filter(|it| it.player == 0 || it.slot.is_personal())
    }

    /// Its name in a data folder, and in a browser's storage.
    pub fn file_name(self) -> String {
        match self.player {
            0 => format!("{}.json", self.slot),
            player => format!("player{}-{}.json", player + 1, self.slot),
        }
    }
}

/// The first player's.
impl From<Slot> for Document {
    fn from(slot: Slot) -> Self {
        Self::of(0, slot)
    }
}
