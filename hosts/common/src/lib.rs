//! What every host shares: the main loop, and the parts round it.
//!
//! A host implements [`Host`], and passes its events to a [`MainLoop`]. The loop has no clock, thread or window
//! system of its own, so it also runs in a browser.

pub mod animation;
#[cfg(feature = "audio")]
pub mod audio;
pub mod damage;
pub mod driver;
pub mod finding;
mod fingers;
mod host;
pub mod keyboard;
pub mod launch;
pub mod log;
mod main_loop;
pub mod pacer;
pub mod pads;
pub mod sharing;
#[cfg(not(target_family = "wasm"))]
pub mod storage;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no data folder"))]
mod text;
pub mod upscale;
pub mod viewport;

pub use host::{Frame, Host, Shown};
pub use main_loop::MainLoop;
