//! What Android tells the app.

use isocade_engine::glam::Vec2;
use isocade_engine::input::Phase;

use crate::audio_focus::AudioFocus;
use crate::life_cycle::Step;
use crate::window::Window;

/// One thing that happened.
#[derive(Clone, Debug)]
pub enum Message {
    /// The activity moved through its life cycle.
    Step(Step),
    /// The window was laid out.
    Window(Window),
    /// The system wants the picture again.
    Redraw,
    /// A new mixer is listening.
    SoundOpened,
    /// The audio focus came or went.
    AudioFocus(AudioFocus),
    /// A finger, a pen or a mouse changed.
    Touch {
        /// Android's number for it.
        id: u64,
        /// How.
        phase: Phase,
        /// Where, in window pixels.
        position: Vec2,
    },
    /// A key, a pad's button or Back.
    Key(KeyStroke),
    /// The axes of this device moved.
    Axes(i32, Axes),
    /// This input device is gone.
    Unplugged(i32),
    /// An export wrote its file, or this is why not.
    Exported(Result<(), String>),
    /// The contents of the file that the player picked, or why they could not be read.
    Opened(Result<Vec<u8>, String>),
}

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It went down.
    Press,
    /// It is still down, and the system says so again.
    Repeat,
    /// It came up.
    Release,
}

/// A key event.
#[derive(Clone, Copy, Debug)]
pub struct KeyStroke {
    /// The input device.
    pub device: i32,
    /// Whether that is a game pad or a joystick.
    pub is_from_pad: bool,
    /// Android's key code, which follows the keyboard's layout.
    pub code: u32,
    /// Linux's, which does not; 0 where there is no real key.
    pub scan_code: i32,
    /// What the key did.
    pub stroke: Stroke,
    /// What it types, after dead keys.
    pub character: Option<char>,
    /// Whether Ctrl is held.
    pub with_control: bool,
}

/// A pad's axes, which Android reports all at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Axes {
    /// The left stick, with Y down.
    pub stick: Vec2,
    /// The d-pad, likewise.
    pub hat: Vec2,
    /// Left and right, from 0 to 1.
    pub triggers: [f32; 2],
}
