//! One input layer for touch, mouse, keyboard and pads.
//!
//! Hosts, scripts and bots all produce [`Event`]s. Once a tick, [`Input::update`] digests them against the
//! current layout into what games read: actions, gestures, typed text and activated widgets. Events are
//! taken in order, so a press shorter than a tick is never lost.

mod buttons;
mod double_tap;
mod event;
mod pointers;
mod seat;
mod shortcuts;
mod state;
#[cfg(test)]
mod tests;

pub use buttons::{Action, Direction};
pub use double_tap::{AIMED_FINGER, DoubleTapGuard, SavedTaps};
pub use event::{Device, Event, Key, MouseButton, Pad, PadButton, Phase};
pub use pointers::{Contact, Gesture, Pointer};
pub use seat::{SEATS, Seat, Seating, Station};
pub use state::{Input, Press, SeatInput};

pub(crate) use buttons::is_repeat;
