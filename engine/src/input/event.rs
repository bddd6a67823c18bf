//! What a host reports. Each event has a script step, so that any play can be recorded.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::ui::Id;
use crate::{FrameSize, Insets};

/// Declares an enum whose variants are written by name in scripts.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $(= $text:literal)?),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $name {
            $(#[doc = concat!("`", stringify!($variant), "`.")] $variant),*
        }

        impl $name {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in scripts.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => [$($text,)? stringify!($variant)][0]),*
                }
            }

            /// The value with this name, in any letter case.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
            }
        }
    };
}

named! {
    /// A key, by its position on a US keyboard; or `Back`, the button of a phone or a browser.
    Key {
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Digit0 = "0", Digit1 = "1", Digit2 = "2", Digit3 = "3", Digit4 = "4",
        Digit5 = "5", Digit6 = "6", Digit7 = "7", Digit8 = "8", Digit9 = "9",
        Period, Up, Down, Left, Right, Enter, Space, Escape, Tab, Backspace, Delete, Home, End,
        Shift, PageUp, PageDown, Back,
    }
}

impl Key {
    /// What it types on a US keyboard.
    pub fn us_character(self) -> Option<char> {
        match (self, self.name().as_bytes()) {
            (Self::Period, _) => Some('.'),
            (Self::Space, _) => Some(' '),
            (_, &[only]) => Some(char::from(only.to_ascii_lowercase())),
            _ => None,
        }
    }
}

named! {
    /// A pad button. The four face buttons are named by position, since their letters differ by maker.
    PadButton { Up, Down, Left, Right, South, East, West, North, L, R, Start, Select }
}

named! {
    /// A mouse button.
    MouseButton { Left = "left", Right = "right" }
}

named! {
    /// A moment in the life of a touch. A cancel is the system taking the finger away, and is never a tap.
    Phase { Down = "down", Move = "move", Up = "up", Cancel = "cancel" }
}

impl PadButton {
    /// With South and East exchanged, as on Nintendo's pads.
    pub fn swapped(self) -> Self {
        match self {
            Self::South => Self::East,
            Self::East => Self::South,
            other => other,
        }
    }
}

named! {
    /// A kind of input device.
    Device { Touch = "touch", Mouse = "mouse", Keyboard = "keyboard", Pad = "pad" }
}

/// One of the four pads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pad {
    /// Player one's.
    First,
    /// Player two's.
    Second,
    /// Player three's.
    Third,
    /// Player four's.
    Fourth,
}

impl Pad {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// What follows `pad`, `stick` and `unplug` in a script.
    pub fn suffix(self) -> &'static str {
        ["", "2", "3", "4"][self as usize]
    }
}

/// One thing that happened. Positions are in frame pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A key went down or up. Hosts leave out the system's repeats.
    Key {
        /// Which.
        key: Key,
        /// Whether it is now held.
        down: bool,
    },
    /// A character was typed, after layout and dead keys.
    Typed(char),
    /// Text was pasted, or a text file was dropped on the window.
    Pasted(String),
    /// A pad button went down or up.
    Button {
        /// On which pad.
        pad: Pad,
        /// Which.
        button: PadButton,
        /// Whether it is now held.
        down: bool,
    },
    /// A left stick moved.
    Stick {
        /// On which pad.
        pad: Pad,
        /// From -1 to 1, with Y down.
        position: Vec2,
    },
    /// A pad was unplugged.
    Unplug(Pad),
    /// A finger changed.
    Touch {
        /// Which; numbers are reused.
        finger: u32,
        /// How.
        phase: Phase,
        /// Where.
        position: Vec2,
    },
    /// The mouse moved.
    MouseMove(Vec2),
    /// A mouse button went down or up.
    Mouse {
        /// Which.
        button: MouseButton,
        /// Whether it is now held.
        down: bool,
    },
    /// The wheel turned by this many notches, positive away from the player.
    Wheel(f32),
    /// A widget was chosen by name, as a screen reader does.
    Choose {
        /// Which.
        id: Id,
        /// Whether a stepper is to go back.
        is_backward: bool,
    },
    /// The window gained or lost the focus.
    Focus(bool),
    /// The frame changed size.
    Resize(FrameSize),
    /// The safe area changed.
    Insets(Insets),
}

impl Event {
    /// The same event with its position seen through `transform`.
    pub fn map_position(&self, transform: impl Fn(Vec2) -> Vec2) -> Self {
        match *self {
            Self::Touch { finger, phase, position } => {
                Self::Touch { finger, phase, position: transform(position) }
            }
            Self::MouseMove(position) => Self::MouseMove(transform(position)),
            _ => self.clone(),
        }
    }
}
