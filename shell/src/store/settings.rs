//! The player's preferences.

use std::ops::RangeInclusive;

use isocade_engine::input::Station;
use isocade_engine::party::{Persona, Roster};
use isocade_engine::{Invalid, Lang, Screen};
use serde::{Deserialize, Serialize};

/// How the frame is enlarged to the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scaling {
    /// By a whole number where that nearly fills the window, else to fit.
    #[default]
    Auto,
    /// Always by a whole number, with a border.
    Whole,
    /// Always to fit.
    Fit,
}

/// What the settings screen sets. A missing field keeps its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub lang: Option<Lang>,
    /// Music volume, up to [`Self::MAX_VOLUME`].
    pub music: u8,
    /// Effects volume, likewise.
    pub effects: u8,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// How the frame is enlarged.
    pub scaling: Scaling,
    /// Whether to darken between the frame's rows, as a tube does.
    pub scanlines: bool,
    /// Whether phones and pads vibrate.
    pub vibration: bool,
    /// Whether to leave out shake and flashes; `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// How far a stick must be tilted to count, in hundredths.
    pub dead_zone: u8,
    /// How fast real-time games run, in hundredths: one of [`Self::SPEEDS`].
    pub speed: u8,
    /// Whether prose is set larger where it can be, and the pause menu offers the rest enlarged.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub large_text: bool,
    /// Whether touch controls change sides.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub left_handed: bool,
    /// Whether sounds that tell something are also written.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub captions: bool,
    /// The game last played, which the launcher offers to continue before any other.
    pub last_game: Option<String>,
    /// Who last joined a party at each station. Several may share the screen, in the order of their seats.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub regulars: Vec<(Station, Persona)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            music: Self::MAX_VOLUME,
            effects: Self::MAX_VOLUME,
            fullscreen: false,
            scaling: Scaling::Auto,
            scanlines: false,
            vibration: true,
            reduced_motion: None,
            dead_zone: Screen::USUAL_DEAD_ZONE_PERCENT,
            speed: Self::FULL_SPEED,
            large_text: false,
            left_handed: false,
            captions: false,
            last_game: None,
            regulars: Vec::new(),
        }
    }
}

impl Settings {
    /// The top of the volume scale.
    pub const MAX_VOLUME: u8 = 10;
    /// The dead zones that can be set.
    pub const DEAD_ZONES: RangeInclusive<u8> = 5..=60;

    /// The usual game speed.
    pub const FULL_SPEED: u8 = 100;
    /// The game speeds that can be set.
    pub const SPEEDS: [u8; 3] = [50, 75, Self::FULL_SPEED];

    /// The gain of a volume step. Squared, so that the steps sound even.
    pub(crate) fn gain(volume: u8) -> f32 {
        let level = f32::from(volume) / f32::from(Self::MAX_VOLUME);
        level * level
    }

    /// Remembers the people of `roster`, in place of those who had their stations before.
    pub(crate) fn welcome(&mut self, roster: &Roster) {
        let people = roster.players.iter().filter_map(|player| Some((player.station?, player.persona)));
        self.regulars.retain(|regular| people.clone().all(|person| person.0 != regular.0));
        self.regulars.extend(people);
    }

    pub(super) fn checked(self) -> Result<Self, Invalid> {
        Invalid::range("music", self.music, 0, Self::MAX_VOLUME)?;
        Invalid::range("effects", self.effects, 0, Self::MAX_VOLUME)?;
        Invalid::range("dead_zone", self.dead_zone, *Self::DEAD_ZONES.start(), *Self::DEAD_ZONES.end())?;
        Invalid::unless(Self::SPEEDS.contains(&self.speed), "speed must be 50, 75 or 100")?;
        Ok(self)
    }
}
