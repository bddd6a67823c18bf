//! Isocade as a libretro core. `docs/retroarch.md` is its manual.
//!
//! The front end sets the pace, one tick a frame, and may take the app back to any frame. So the core has no
//! [`MainLoop`](isocade_host::MainLoop), whose clock and queues a save state could not hold.

#[expect(unsafe_code, reason = "the C boundary")]
mod c;
mod controls;
mod core;
mod front_end;
pub mod options;
mod progress;
mod speaker;
pub mod state;
mod text;

pub use self::core::Core;
pub use self::front_end::{FrontEnd, Purpose, Source, Wanted};
