//! What a game declares about itself. The shell builds every menu from this.

use isocade_raster::{Image, Rect};
use serde_json::Value;

use crate::draw::{Canvas, Glyph, Prompt};
use crate::input::Device;
use crate::palette::Ramp;
use crate::{Corner, GameOption, Lang, Mode, Options, Text};

/// Which way up a game can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// It is turned a quarter in a portrait frame, and so only ever sees a landscape one.
    Landscape,
    /// It lays itself out both ways.
    Any,
}

/// One line of the controls card. A device with no glyphs does not get the line.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// What it does, in a word or two.
    pub action: Text,
    /// On a touch screen.
    pub touch: &'static [Glyph],
    /// With a mouse.
    pub mouse: &'static [Glyph],
    /// On a keyboard.
    pub keys: &'static [Glyph],
    /// On a pad.
    pub pad: &'static [Glyph],
}

impl Control {
    /// A line that no device has yet.
    pub const fn new(action: Text) -> Self {
        Self { action, touch: &[], mouse: &[], keys: &[], pad: &[] }
    }

    /// The glyphs for `device`.
    pub fn glyphs(&self, device: Device) -> &'static [Glyph] {
        match device {
            Device::Touch => self.touch,
            Device::Mouse => self.mouse,
            Device::Keyboard => self.keys,
            Device::Pad => self.pad,
        }
    }
}

/// A feat that stays on the player's record.
#[derive(Clone, Copy, Debug)]
pub struct Medal {
    /// Its name.
    pub name: Text,
    /// How to earn it, in one short sentence.
    pub goal: Text,
}

impl Medal {
    /// Bronze, silver and gold, from two lists in the text tables.
    pub const fn three([bronze, silver, gold]: [Text; 3], goals: [Text; 3]) -> [Self; 3] {
        [
            Self { name: bronze, goal: goals[0] },
            Self { name: silver, goal: goals[1] },
            Self { name: gold, goal: goals[2] },
        ]
    }
}

/// A page of what the player has found over all plays, which the title card opens.
///
/// Both functions read the game's stored profile, which is null if there is none.
#[derive(Clone, Copy, Debug)]
pub struct Gallery {
    /// The label of its button, and the page's heading.
    pub name: Text,
    /// How many have been found, and how many there are.
    pub count: fn(&Value) -> (u32, u32),
    /// Paints the page within a rectangle, over the menu's backdrop.
    pub draw: fn(&Value, &mut Canvas, Rect),
}

type StarCount = fn(&Value) -> (u32, u32);

/// The fixed facts of one game.
#[derive(Debug)]
pub struct GameInfo {
    /// Its name on the command line and in file names.
    pub id: &'static str,
    /// Changes with any of its source, and so seals its saves. `isocade_bake::source_hash` makes it.
    pub source_hash: &'static str,
    /// Its full title.
    pub title: Text,
    /// Its title on a launcher card: 16 characters at most.
    pub short_title: Text,
    /// One sentence that makes someone want to play.
    pub tagline: Text,
    /// The colour of its menus.
    pub accent: &'static Ramp,
    /// Paints cover art over the whole of an image, from 100x56 to 360x240 pixels and never taller than wide.
    pub cover: fn(&mut Image),
    /// The text of its song file.
    pub song: &'static str,
    /// Which way up it plays.
    pub orientation: Orientation,
    /// The window that `isocade play` opens.
    pub window: (u32, u32),
    /// Whether time runs without the player, so that play should start after a countdown.
    pub real_time: bool,
    /// About how long a newcomer plays one game for.
    pub minutes: u8,
    /// Where `@pause` sits.
    pub pause_corner: Corner,
    /// Where `@restart` sits; beside `@pause` if that is the same corner.
    pub restart_corner: Corner,
    /// Whether `@restart` is there throughout, and not only once the game has ended.
    pub restart_in_play: bool,
    /// Its options.
    pub options: &'static [GameOption],
    /// Its controls card, most important first: four lines at most for each device.
    pub controls: &'static [Control],
    /// Bronze, silver and gold.
    pub medals: [Medal; 3],
    /// What only some games have.
    pub extras: Extras,
}

/// What only some games have.
#[derive(Clone, Copy, Debug)]
pub struct Extras {
    /// What a star in its top ten means, if it has [marked](crate::Ranking::Marked) scores.
    pub star: Option<Text>,
    /// What a restart [keeps](crate::Stake::Kept), in at most two short lines.
    pub kept: Option<Text>,
    /// Its page of things found.
    pub gallery: Option<Gallery>,
    /// How many stars its stored profile holds, and how many there are.
    pub stars: Option<StarCount>,
    /// The name of its page in the pause menu, which [`Game::draw_reminder`](crate::Game::draw_reminder) paints.
    pub reminder: Option<Text>,
    /// Paints its cover for given options, if they change it.
    pub cover_with: Option<fn(&mut Image, &Options)>,
    /// Who has each [`Seat`](crate::input::Seat) when its option `players` is 2, if they then play at once. The
    /// shell waits for both to join.
    pub rivals: Option<[Rival; 2]>,
    /// Its daily challenges, a line each: a seed, a score to reach, and options, as in `7 120 speed=fast`.
    pub dailies: &'static str,
    /// The widgets that a daily challenge goes without, since they would play it for you or lead away from it.
    pub not_in_dailies: &'static [&'static str],
    /// What to write for each sound that warns, or that tells of something out of sight, in any of its editions.
    pub captions: &'static [(&'static str, Text)],
    /// `GAME-MODE`, if this is an edition: a mode with its own rules, card, song, records and profile. It has the
    /// id and the options of its game.
    pub edition: Option<&'static str>,
}

impl Extras {
    /// None of them.
    pub const NONE: Self = Self {
        star: None,
        kept: None,
        gallery: None,
        stars: None,
        reminder: None,
        cover_with: None,
        rivals: None,
        dailies: "",
        not_in_dailies: &[],
        captions: &[],
        edition: None,
    };
}

/// One of two people who play at the same time, each with their own controls.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    /// What the game calls them.
    pub name: Text,
    /// The colour that they play.
    pub color: &'static Ramp,
}

impl GameInfo {
    /// Its modes. Each has a play in progress of its own.
    pub fn modes(&self) -> &'static [Mode] {
        Mode::all(self.options)
    }

    /// What its records, profile and song are kept under: its id, unless it is an [edition](Extras::edition).
    pub fn edition_id(&self) -> &'static str {
        self.extras.edition.unwrap_or(self.id)
    }

    /// An edition's one mode, or a game's default.
    pub fn first_mode(&self) -> &'static str {
        self.edition_id().split_once('-').map_or(self.modes()[0].id, |(_, mode)| mode)
    }

    /// That [mode](Self::first_mode) in full.
    pub fn mode(&self) -> &'static Mode {
        self.modes().iter().find(|mode| mode.id == self.first_mode()).unwrap_or(&self.modes()[0])
    }

    /// The lines of its controls card for `device`.
    pub fn prompts(&self, device: Device, lang: Lang) -> impl Iterator<Item = Prompt<'static>> + Clone {
        let prompt = move |control: &Control| Prompt {
            glyphs: control.glyphs(device),
            action: control.action.get(lang),
        };
        self.controls.iter().map(prompt).filter(|prompt| !prompt.glyphs.is_empty())
    }
}
