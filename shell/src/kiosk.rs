//! A kiosk's configuration file. It is described in `docs/kiosk.md`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use isocade_engine::{Invalid, Lang, Options};
use serde::Deserialize;
use serde_json::Value;

use crate::store::{FileError, Settings, parse_json, typed};
use crate::{Cartridge, Games, find_game};

/// How an owner wants their kiosk. A missing key keeps its default, and an unknown one is refused.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kiosk {
    /// The ids of the games on offer, in order; all of them if it is empty.
    games: Vec<String>,
    /// The language that each visitor finds; `None` follows the system.
    pub lang: Option<Lang>,
    /// From 0 to 10.
    pub volume: u8,
    /// How far clockwise the picture is turned, in degrees: 0, 90, 180 or 270.
    pub rotation: u16,
    /// How long without input before a visitor is taken to have left.
    pub idle_seconds: u32,
    /// Whether attract mode is heard.
    pub attract_sound: bool,
    /// What the owner types to close the program. Without one, only a signal does.
    pub exit_code: Option<String>,
    /// The options that each game's title card starts with.
    options: BTreeMap<String, BTreeMap<String, Value>>,
}

impl Default for Kiosk {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            lang: None,
            volume: 8,
            rotation: 0,
            idle_seconds: 60,
            attract_sound: false,
            exit_code: None,
            options: BTreeMap::new(),
        }
    }
}

impl Kiosk {
    pub(crate) const IDLE_SECONDS: RangeInclusive<u32> = 5..=3600;

    /// The default kiosk, with another wait before attract mode.
    pub(crate) fn idle_after(idle_seconds: u32) -> Self {
        Self { idle_seconds, ..Self::default() }
    }

    /// Reads a configuration file, and checks it against the games in this build.
    pub fn parse(bytes: &[u8], games: Games) -> Result<Self, FileError> {
        let document = parse_json(bytes)?;
        Invalid::unless(document.is_object(), "it is not a JSON object")?;
        let kiosk: Self = typed(&document)?;
        kiosk.check(games)?;
        Ok(kiosk)
    }

    fn check(&self, games: Games) -> Result<(), Invalid> {
        Invalid::range("volume", self.volume, 0, Settings::MAX_VOLUME)?;
        Invalid::range(
            "idle_seconds",
            self.idle_seconds,
            *Self::IDLE_SECONDS.start(),
            *Self::IDLE_SECONDS.end(),
        )?;
        let rotation = format_args!("rotation is {}; use 0, 90, 180 or 270", self.rotation);
        Invalid::unless([0, 90, 180, 270].contains(&self.rotation), rotation)?;
        let is_typable = |code: &String| {
            (4..=32).contains(&code.len()) && code.chars().all(|it| it.is_ascii_alphanumeric())
        };
        Invalid::unless(
            self.exit_code.iter().all(is_typable),
            "exit_code must be 4 to 32 letters and digits",
        )?;
        for id in self.games.iter().chain(self.options.keys()) {
            let game = crate::launch::named_game(games, id).map_err(Invalid::because)?;
            let mut options = Options::new(game.info.options);
            for (key, value) in self.options_of(game) {
                options.set(&key, &value).map_err(|error| Invalid::because(format_args!("{id}: {error}")))?;
            }
        }
        Ok(())
    }

    /// The games on offer.
    pub(crate) fn games(&self, all: Games) -> Games {
        let mut chosen: Vec<Cartridge> = Vec::new();
        for game in self.games.iter().filter_map(|id| find_game(all, id)) {
            if chosen.iter().all(|other| other.info.id != game.info.id) {
                chosen.push(*game);
            }
        }
        // Made once, for the life of the program.
        if chosen.is_empty() { all } else { chosen.leak() }
    }

    /// The owner's options for `game`.
    pub(crate) fn options_of(&self, game: &Cartridge) -> BTreeMap<String, String> {
        let options = self
            .options
            .iter()
            .filter(|(id, _)| id.eq_ignore_ascii_case(game.info.id))
            .flat_map(|(_, it)| it);
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        options.map(|(key, value)| (key.to_ascii_lowercase(), plain(value))).collect()
    }
}
