//! What `vm-test` asks of its agent in the guest: a line of JSON each way.

use serde::{Deserialize, Serialize};

/// A device that the guest's kernel can pose as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Gadget {
    /// An Xbox 360 pad, with motors.
    Pad,
    /// Another of the same, by its number.
    OtherPad(u8),
    /// An arcade encoder that no list knows: two axes and ten buttons.
    Encoder,
    /// A screen for ten fingers, whose axes run from 0 to [`TOUCH_RANGE`].
    Touch,
    /// A keyboard.
    Keyboard,
    /// A mouse.
    Mouse,
}

/// The end of the touch screen's axes.
pub const TOUCH_RANGE: i32 = 4096;

/// The kernel's type, code and value.
pub type RawEvent = (u16, u16, i32);

/// One request.
#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    /// Runs a shell command as root. It fails if that does, and else answers with its output.
    Run(String),
    /// Plugs a gadget in.
    Plug(Gadget),
    /// Pulls one out.
    Unplug(Gadget),
    /// Sends packets, each followed by a wait in milliseconds.
    Emit(Gadget, Vec<(Vec<RawEvent>, u64)>),
    /// Answers with how often the pad's motors have been started.
    CountRumbles,
}

/// The answer to one.
pub type Reply = Result<String, String>;
