//! What goes into one tick of a game, and what comes out of it.

use isocade_sounds::Tone;

use crate::input::Input;
use crate::ui::Id;
use crate::{Run, Screen, Tips};

/// A vibration of the phone or pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Haptic {
    /// Its name in the run report.
    pub name: &'static str,
    /// How long it lasts.
    pub milliseconds: u16,
    /// From 0 to 1.
    pub strength: f32,
}

impl Haptic {
    /// A pick-up or a knock.
    pub const SHORT: Self = Self { name: "short", milliseconds: 40, strength: 0.6 };
    /// A crash or a fall.
    pub const LONG: Self = Self { name: "long", milliseconds: 350, strength: 1.0 };
}

/// Something that a game asks of the world outside it.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// Play an effect from the song file.
    Sound(&'static str, Tone),
    /// Keep a loop from the song file sounding.
    Loop(&'static str, Tone),
    /// Bend the song.
    Music {
        /// Speed, as a ratio.
        tempo: f32,
        /// Random drift of each note, in cents.
        detune: f32,
        /// Loudness, as a ratio.
        gain: f32,
    },
    /// Vibrate.
    Haptic(Haptic),
    /// Store this as the game's profile.
    Profile(serde_json::Value),
    /// Store that these tips have been seen.
    Tips(Tips),
    /// Store this lap, if it is the best on its course.
    Run(Run),
    /// Have the title card offer this value of an option from now on.
    Remember(&'static str, String),
    /// Start a new play with one option changed.
    StartWith(&'static str, String),
    /// Save and go back to the launcher.
    Leave,
    /// Hand something that the player made to the world outside.
    Share(Share),
}

/// A way for something that the player made to leave or enter. The host tells them how it went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Share {
    /// Write a new file. The host numbers it, so the name never comes from the player.
    File {
        /// The start of its name.
        stem: &'static str,
        /// Its extension.
        extension: &'static str,
        /// What it holds.
        contents: Vec<u8>,
    },
    /// Write the frames that have just been filmed, as an animation.
    Clip,
    /// Put text on the clipboard.
    Copy(String),
    /// Copy a challenge's code: as a link, where the program has an address.
    Link(String),
    /// Read the clipboard. Its text arrives a little later, as [`Input::pasted`].
    Paste,
    /// Have the player pick a file, where [`Screen::can_open_files`]. Its text arrives as a paste does.
    Open,
}

/// One tick's view of the world.
#[derive(Debug)]
pub struct Tick<'a> {
    /// What the player is doing.
    pub input: &'a Input,
    /// Where they are doing it.
    pub screen: &'a Screen,
    /// Whether the clock is held, for a countdown or a first move. The rules stand still meanwhile.
    pub is_held: bool,
    pub(crate) cues: &'a mut Vec<Cue>,
    focus: Option<Id>,
}

impl<'a> Tick<'a> {
    /// A tick whose cues are added to `cues`.
    pub fn new(input: &'a Input, screen: &'a Screen, cues: &'a mut Vec<Cue>) -> Self {
        Self { input, screen, is_held: false, cues, focus: None }
    }

    /// Whether the widget `id` was tapped, clicked or chosen on this tick.
    pub fn activated(&self, id: &str) -> bool {
        self.input.activations().any(|activation| activation.id == *id)
    }

    /// Moves the pad and keyboard focus to the widget `id`.
    pub fn focus(&mut self, id: impl std::fmt::Display) {
        self.focus = Some(Id::new(id));
    }

    /// Where the game asked for the focus to go.
    pub fn requested_focus(self) -> Option<Id> {
        self.focus
    }

    /// Plays an effect. Names that start with `ui-` are the menus' own.
    pub fn sound(&mut self, name: &'static str) {
        self.sound_with(name, Tone::default());
    }

    /// Plays an effect louder, higher or to one side.
    pub fn sound_with(&mut self, name: &'static str, tone: Tone) {
        self.cues.push(Cue::Sound(name, tone));
    }

    /// Sounds a loop. It fades out unless this is called on every tick.
    pub fn sound_loop(&mut self, name: &'static str, tone: Tone) {
        self.cues.push(Cue::Loop(name, tone));
    }

    /// Bends the song, for this tick only: 1, 0 and 1 leave it as written.
    pub fn music(&mut self, tempo: f32, detune: f32, gain: f32) {
        self.cues.push(Cue::Music { tempo, detune, gain });
    }

    /// Passes on a cue, as from a play within a play.
    pub fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    /// Vibrates.
    pub fn haptic(&mut self, haptic: Haptic) {
        self.cues.push(Cue::Haptic(haptic));
    }

    /// Exports or imports something that the player made.
    pub fn share(&mut self, share: Share) {
        self.cues.push(Cue::Share(share));
    }

    /// Has the title card offer `value` for the option `key` from now on, as for a level just unlocked.
    pub fn remember(&mut self, key: &'static str, value: impl ToString) {
        self.cues.push(Cue::Remember(key, value.to_string()));
    }

    /// Ends this play and starts another, with a seed of its own and the option `key` set to `value`.
    pub fn start_with(&mut self, key: &'static str, value: impl ToString) {
        self.cues.push(Cue::StartWith(key, value.to_string()));
    }

    /// Saves and goes back to the launcher.
    pub fn leave(&mut self) {
        self.cues.push(Cue::Leave);
    }
}
