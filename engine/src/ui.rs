//! Widgets. A screen lists them in a [`Layout`] on every tick; that one list gives hit-testing, pad focus,
//! hover and focus styles, and the run report's targets.

mod focus;
mod layout;
mod widget;

pub use focus::{Activation, WidgetState};
pub use layout::Layout;
pub use widget::{Id, Kind, Look, Widget};

pub(crate) use focus::Ui;
pub(crate) use widget::Grip;

/// The least width and height of a button, in pixels: about a fingertip on a phone.
pub const BUTTON_SIDE: i32 = 44;
