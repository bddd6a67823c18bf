//! The hosts that give the shell a window, sound and pads.
//!
//! Only [`window`] knows winit. The other modules are parts for any host.

#[cfg(feature = "window")]
pub mod audio;
pub mod driver;
pub mod fingers;
pub mod keyboard;
pub mod pacer;
pub mod pads;
pub mod sharing;
pub mod upscale;
pub mod viewport;
#[cfg(all(feature = "window", not(target_os = "android")))]
pub mod window;

/// Says on standard error, in one line, what the program is carrying on from. On Android, that leads to
/// logcat.
pub fn warn(message: impl std::fmt::Display) {
    use std::io::{self, Write};

    let line = message.to_string().replace(char::is_control, " ");
    writeln!(io::stderr(), "isocade: warning: {line}").ok();
}
