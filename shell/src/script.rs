//! Input scripts: one mechanism for tests, replays, benchmarks and bug reports. The format is described
//! in `docs/cli.md`.

mod check;
mod condition;
mod parse;
mod playback;
mod recorder;
#[cfg(test)]
mod tests;
mod words;

use isocade_engine::glam::Vec2;
use isocade_engine::input::{Device, Event};
use isocade_engine::{FrameSize, Lang, TICKS_PER_SECOND};
use jiff::civil::Date;
use serde_json::Value;

pub use check::{Check, Subject};
use condition::Condition;
pub use condition::Unmet;
use parse::Steps;
pub(crate) use playback::Next;
pub use playback::Playback;
pub use recorder::Recorder;

/// A script may last 24 hours.
pub const MAX_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
/// The size of the longest text that can be pasted.
pub const MAX_PASTE_BYTES: usize = 1 << 20;

/// What a run starts from. A script's header fills it, and flags override that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    /// The game's id, or `menu`.
    pub game: Option<String>,
    /// The seed.
    pub seed: Option<u64>,
    /// The frame size.
    pub size: Option<FrameSize>,
    /// The language.
    pub lang: Option<Lang>,
    /// Today, for dailies and records.
    pub date: Option<Date>,
    /// Game options, in order.
    pub options: Vec<(String, String)>,
    /// The release that wrote the script.
    pub version: Option<String>,
    /// A save to start from.
    pub state: Option<Value>,
    /// Whether real-time games count down, as they do in a window.
    pub countdown: bool,
    /// Whether a game's clock holds until the player's first move, as it does in a window.
    pub hold: bool,
    /// Whether a real-time game can be rewound, as it can in a window.
    pub rewind: bool,
    /// Whether screens are laid out as on a kiosk.
    pub kiosk: bool,
    /// Makes the launcher a kiosk's, which starts attract mode after this many idle seconds.
    pub attract: Option<u32>,
    /// The device whose prompts show until another is used.
    pub device: Option<Device>,
    /// Stored documents that the play depends on, by slot name.
    pub stored: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Wait(u32),
    Input(Event),
    Tap { position: Vec2, is_aimed: bool },
    TapTarget(String),
    Drag { from: Vec2, to: Vec2, ticks: u32 },
    Type(String),
    Text(String),
    Bot(u32),
    Expect(Condition),
    Until(Condition, u32),
    Check(Check),
}

/// A parsed script.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// What it starts from.
    pub header: Header,
    /// The line of each header step, by its name and any key: `game`, `set speed`.
    pub header_lines: Vec<(String, u32)>,
    /// The sizes that its header lists, of which `header` has the first.
    pub sizes: Vec<FrameSize>,
    /// Likewise the languages.
    pub langs: Vec<Lang>,
    /// Its comparisons with references, in order.
    pub checks: Vec<Check>,
    steps: Steps,
}

/// Why a script cannot be read or played on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ScriptError {
    /// Where, from 1.
    pub line: u32,
    /// What.
    pub message: String,
    /// What did not hold, if the script itself is sound.
    pub unmet: Option<Box<Unmet>>,
}

impl ScriptError {
    fn at(line: u32, message: String) -> Self {
        Self { line, message, unmet: None }
    }
}

impl Script {
    /// A warning if another release wrote it, since art and balance may have changed.
    pub fn version_warning(&self) -> Option<String> {
        let other = self.header.version.as_deref().filter(|&version| version != crate::VERSION)?;
        Some(format!(
            "the script is from version {other} and this is {}; it may play differently",
            crate::VERSION
        ))
    }
}
