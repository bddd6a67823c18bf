//! What the page and the host tell each other, as JSON. Lengths are in device pixels.

use std::collections::BTreeMap;

use isocade_engine::glam::{IVec2, UVec2, Vec2};
use isocade_engine::input::{MouseButton, Phase};
use isocade_engine::raster::Rect;
use isocade_engine::ui::Id;
use isocade_shell::{Date, Outline};
use serde::{Deserialize, Serialize};

use crate::notice::Notice;
use crate::sound::Order;

/// All that the host starts from.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Start {
    pub window: Window,
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    pub has_touch_screen: bool,
    pub reduces_motion: bool,
    pub seed: u32,
    pub today: Option<Date>,
    /// What is stored, by name.
    pub documents: BTreeMap<String, String>,
    /// The game that was in play before a reload.
    pub resume: Option<String>,
    /// For the benchmark: a game that opens in play, for [`Message::Bot`].
    pub bench: Option<String>,
}

/// The room that the page has.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Window {
    pub size: UVec2,
    /// What notches and system bars cover at the left, top, right and bottom.
    pub insets: [u16; 4],
}

/// Something that happened on the page. It comes as `{"wheel": {"notches": 1}}` or `"back"`, which takes less code
/// to read than a tag among the fields.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Message {
    Window(Window),
    Touch {
        id: u64,
        phase: Phase,
        at: Vec2,
    },
    MouseMove {
        at: Vec2,
    },
    Mouse {
        button: MouseButton,
        down: bool,
    },
    Wheel {
        notches: f32,
    },
    /// A keyboard event's `code` and `key`, with what it typed and whether Ctrl was held.
    KeyDown {
        code: String,
        symbol: String,
        text: String,
        is_command: bool,
    },
    KeyUp {
        code: String,
    },
    /// What several keys composed.
    Text {
        text: String,
    },
    Pad(PadState),
    Unplug {
        device: usize,
    },
    Pasted {
        text: String,
    },
    Copied,
    /// A file was picked or dropped.
    Opened {
        name: String,
        text: String,
    },
    /// A picked or dropped file could not be read.
    Unreadable {
        name: String,
        cause: String,
    },
    /// A file of this name went to the browser's downloads.
    Exported {
        name: String,
    },
    Focus {
        held: bool,
    },
    /// The date has changed.
    Today {
        date: Date,
    },
    /// The browser's Back.
    Back,
    /// The player left full screen by the browser's own means.
    LeftFullscreen,
    /// A new speaker is listening.
    Speaker,
    /// Something to tell the player, and any cause for the console.
    Notice {
        notice: Notice,
        cause: String,
    },
    /// A screen reader wants the screen in words, from now on.
    Reader,
    /// It has chosen a control.
    Choose {
        id: Id,
        is_backward: bool,
    },
    /// The bot chooses its inputs for the next tick.
    Bot,
}

/// A pad as the Gamepad API shows it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PadState {
    pub device: usize,
    pub model: String,
    /// Whether the browser knows where its buttons are.
    pub is_standard: bool,
    pub buttons: Vec<bool>,
    pub axes: Vec<f32>,
}

/// Something for the page to do.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    Place(Placement),
    Paint { areas: Vec<Rect> },
    PageState(PageState),
    Sound { orders: Vec<Order> },
    Vibrate { milliseconds: u16, strength: f32, pads: Vec<usize> },
    Store { name: String, text: String },
    Remove { name: String },
    Rename { name: String, to: String },
    Export { name: String, length: usize },
    Link { code: String },
    Outline(Outline),
    Copy { text: String },
    Paste,
    Open,
    Warn { text: String },
}

/// How to show the frames from now on.
#[derive(Debug, PartialEq, Serialize)]
pub struct Placement {
    /// Their size, in frame pixels.
    pub frame: IVec2,
    pub picture: Rect,
    /// How much of each row of the picture scanlines take away, out of 255. Empty without them.
    pub shades: Vec<u8>,
}

/// What the page's title, history, orientation and text field follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageState {
    pub lang: &'static str,
    /// The id of the game in play.
    pub game: Option<&'static str>,
    pub title: Option<&'static str>,
    pub is_at_launcher: bool,
    pub is_typing: bool,
    pub wants_landscape: bool,
    pub wants_fullscreen: bool,
}
