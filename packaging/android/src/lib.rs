//! Isocade as an Android app.
//!
//! [`Phone`] is the whole host as plain Rust: it takes [`News`], acts through a [`System`], and so is tested
//! on any machine. Only `native` knows Android, and it decides nothing.
//!
//! The app runs on android-activity and not on winit, whose Android back end passes on neither the pause nor
//! the end of the activity, nor a pad's axes and identity.

mod controls;
mod life_cycle;
#[cfg(target_os = "android")]
mod native;
mod news;
mod painter;
mod phone;
mod system;
#[cfg(test)]
mod tests;
mod window;

pub use controls::is_for_the_system;
pub use life_cycle::Step;
pub use news::{Axes, KeyStroke, News, Stroke};
pub use phone::Phone;
pub use system::{Buffer, Posture, System};
pub use window::Window;
