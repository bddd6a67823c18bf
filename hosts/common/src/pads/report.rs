//! What a pad reports, in terms that no system owns.

use isocade_engine::input::PadButton;

/// One report from a pad, with what it takes to name its source in a binding.
#[derive(Clone, Debug)]
pub struct Report {
    /// The pad, for as long as it stays plugged in.
    pub device: usize,
    /// The same for every pad of one make, so that twin encoders share a binding.
    pub model: String,
    /// The system's number for the button or axis.
    pub code: u32,
    /// What the system makes of it.
    pub change: Change,
}

/// What a pad did.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// A button went down, or came up.
    Button(Button, bool),
    /// An axis moved: from -1 to 1, with Y up.
    Axis(Axis, f32),
    /// The pad is gone.
    Unplugged,
}

/// A button of a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// One of those that games know.
    Standard(PadButton),
    /// The trigger behind the left shoulder, which means the same.
    LeftTrigger,
    /// The trigger behind the right shoulder.
    RightTrigger,
    /// One that means nothing until it is remapped.
    Unknown,
}

impl Button {
    pub(super) fn meaning(self) -> Option<PadButton> {
        match self {
            Self::Standard(button) => Some(button),
            Self::LeftTrigger => Some(PadButton::L),
            Self::RightTrigger => Some(PadButton::R),
            Self::Unknown => None,
        }
    }
}

/// An axis of a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The left stick, sideways.
    StickX,
    /// The left stick, up and down.
    StickY,
    /// A d-pad that reports as a hat, sideways.
    HatX,
    /// The same, up and down.
    HatY,
    /// An analogue left trigger.
    LeftTrigger,
    /// An analogue right trigger.
    RightTrigger,
    /// One that means nothing until it is remapped.
    Unknown,
}
