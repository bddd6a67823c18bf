//! Isocade as an Android app.
//!
//! [`Phone`] is the whole host as plain Rust: it takes [`Message`]s, acts through a [`System`], and so is tested
//! on any machine. Only `native` knows Android, and it decides nothing.
//!
//! The app runs on android-activity and not on winit, whose Android back end passes on neither the pause nor
//! the end of the activity, nor a pad's axes and identity.

mod audio_focus;
mod controls;
mod host;
mod life_cycle;
mod message;
#[cfg(target_os = "android")]
mod native;
mod painter;
mod phone;
mod system;
#[cfg(test)]
mod tests;
mod window;

pub use audio_focus::AudioFocus;
pub use controls::key_codes::is_for_the_system;
pub use life_cycle::Step;
pub use message::{Axes, KeyStroke, Message, Stroke};
pub use phone::Phone;
pub use system::{Buffer, ScreenMode, System};
pub use window::Window;
