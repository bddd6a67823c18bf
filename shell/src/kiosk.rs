//! A kiosk's configuration file. It is described in `docs/kiosk.md`.

mod hours;
mod secret;
mod venue;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use isocade_engine::prelude::*;
use isocade_engine::{Options, glam::UVec2};
use serde::Deserialize;
use serde_json::Value;

pub use self::hours::{Hours, LocalTime};
pub(crate) use self::{secret::Secret, venue::Venue};
use crate::Games;
use crate::store::{Choices, FileError, Settings, parse_json, typed};

const LONGEST_TITLE: usize = 32;
/// The letters or presses of an owner's secret.
const SECRET_LENGTHS: RangeInclusive<usize> = 4..=32;
pub(crate) const PIN_LENGTHS: RangeInclusive<usize> = 4..=8;

/// How an owner wants their kiosk. A missing key keeps its default, and an unknown one is refused.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kiosk {
    /// The ids of the games on offer, in order; all of them, shortest first, if it is empty.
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
    /// What the owner types to open their menu.
    pub exit_code: Option<String>,
    /// The pad buttons that do the same, pressed in turn.
    pub exit_buttons: Vec<String>,
    /// The digits that do the same on a touch screen.
    pub pin: Option<String>,
    /// The venue's name, which heads the launcher.
    pub title: Option<String>,
    /// Whether visitors must keep to the owner's options.
    pub lock_options: bool,
    /// Whether the launcher offers the Party Cup.
    pub party: bool,
    /// The limit on one play.
    pub play_seconds: Option<u32>,
    /// How long without input before the screen sleeps.
    pub sleep_seconds: Option<u32>,
    /// Outside these, the screen sleeps in place of attract mode.
    pub hours: Option<Hours>,
    /// The display mode to ask for, as in `1280x720`.
    resolution: Option<String>,
    /// Whether a service is there to shut the machine down when asked.
    #[serde(skip)]
    pub can_shut_down: bool,
    /// What is wrong with the file.
    #[serde(skip)]
    pub(crate) fault: Option<String>,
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
            exit_buttons: Vec::new(),
            pin: None,
            title: None,
            lock_options: true,
            party: true,
            play_seconds: None,
            sleep_seconds: None,
            hours: None,
            resolution: None,
            can_shut_down: false,
            fault: None,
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

    /// A kiosk that only shows `fault`, until its one button is pressed.
    pub fn out_of_order(fault: String) -> Self {
        Self { fault: Some(fault), volume: 0, ..Self::default() }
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
        self.play_seconds.iter().try_for_each(|&it| Invalid::range("play_seconds", it, 10, 86_400))?;
        self.sleep_seconds.iter().try_for_each(|&it| Invalid::range("sleep_seconds", it, 5, 86_400))?;
        let is_sized = self.resolution.is_some() == self.resolution().is_some();
        Invalid::unless(is_sized, "resolution must be a width and a height, as in \"1280x720\"")?;
        self.check_secrets()?;
        self.title.iter().try_for_each(|title| check_title(title))?;
        self.choices(games).map(drop)
    }

    fn check_secrets(&self) -> Result<(), Invalid> {
        let is_code = |code: &String| {
            SECRET_LENGTHS.contains(&code.len()) && code.chars().all(|it| it.is_ascii_alphanumeric())
        };
        Invalid::unless(self.exit_code.iter().all(is_code), "exit_code must be 4 to 32 letters and digits")?;
        let is_pin =
            |pin: &String| PIN_LENGTHS.contains(&pin.len()) && pin.chars().all(|it| it.is_ascii_digit());
        Invalid::unless(self.pin.iter().all(is_pin), "pin must be 4 to 8 digits")?;
        if let Some(name) = self.exit_buttons.iter().find(|name| PadButton::from_name(name).is_none()) {
            let known = Vec::from_iter(PadButton::ALL.iter().map(|button| button.name())).join(", ");
            return Err(Invalid::because(format_args!("exit_buttons has {name:?}; use {known}")));
        }
        let count = self.exit_buttons.len();
        Invalid::unless(count == 0 || SECRET_LENGTHS.contains(&count), "exit_buttons must be 4 to 32 buttons")
    }

    /// The display mode to ask for.
    pub fn resolution(&self) -> Option<UVec2> {
        let (width, height) = self.resolution.as_ref()?.split_once(['x', 'X'])?;
        Some(UVec2::new(width.parse().ok()?, height.parse().ok()?)).filter(|size| size.min_element() > 0)
    }

    /// The settings that the owner's menu can change, with each id and value as the game spells it.
    pub(crate) fn choices(&self, all: Games) -> Result<Choices, Invalid> {
        let named = |id: &String| crate::launch::named_game(all, id).map_err(Invalid::because);
        let mut games = self.games.iter().map(named).collect::<Result<Vec<_>, _>>()?;
        if games.is_empty() {
            games.extend(all);
            games.sort_by_key(|game| game.info.minutes);
        }
        let mut choices = Choices { lang: self.lang, volume: self.volume, ..Choices::default() };
        for id in games.iter().map(|game| game.info.id.to_owned()) {
            choices.games.extend((!choices.games.contains(&id)).then_some(id));
        }
        for (id, values) in &self.options {
            let game = named(id)?.info;
            let mut options = Options::new(game.options);
            for (key, value) in values {
                let key = key.to_ascii_lowercase();
                let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                options.set(&key, &value).map_err(|error| Invalid::because(format_args!("{id}: {error}")))?;
                let value = options.get(&key).to_owned();
                choices.options.entry(game.id.to_owned()).or_default().insert(key, value);
            }
            options.checked().map_err(|error| Invalid::because(format_args!("{id}: {error}")))?;
        }
        Ok(choices)
    }
}

fn check_title(title: &str) -> Result<(), Invalid> {
    Invalid::range("the length of title", title.trim().chars().count(), 1, LONGEST_TITLE)?;
    match title.chars().find(|&letter| !Face::Bold.has_glyph(letter) || !Face::Heading.has_glyph(letter)) {
        Some(letter) => Err(Invalid::because(format_args!("title has {letter:?}, which our fonts lack"))),
        None => Ok(()),
    }
}
