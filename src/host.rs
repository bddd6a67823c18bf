//! The hosts that give the shell a window, sound and pads.
//!
//! Only [`window`] knows winit. The other modules are parts for any host.

#![cfg(feature = "window")]

pub mod audio;
pub mod driver;
pub mod pacer;
pub mod pads;
pub mod upscale;
pub mod viewport;
pub mod window;

use std::fmt::Display;
use std::io::{self, Write};

/// Says on standard error, in one line, what the program is carrying on from.
fn warn(message: impl Display) {
    let line = message.to_string().replace(char::is_control, " ");
    writeln!(io::stderr(), "isocade: warning: {line}").ok();
}
