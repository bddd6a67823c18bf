//! All that surrounds a game: launcher, title card, pause menu, results, records, saves and scripts.
//!
//! Like a game, the shell does no I/O. An [`App`] takes events one tick at a time, draws when asked, and
//! leaves [`Output`]s for its host to carry out. A window is one host; [`run::Runner`] is another.

mod app;
mod cartridge;
mod conversation;
mod cup;
pub mod daily;
pub mod golden;
mod hud;
mod invitation;
mod kiosk;
mod launch;
mod menus;
mod output;
pub mod picture;
mod play;
pub mod run;
pub mod script;
mod session;
pub mod store;
mod tape;
#[cfg(feature = "testing")]
pub mod testing;
mod text;

pub use app::outline::{Outline, OutlineControl};
pub use app::report::{Report, Target};
#[cfg(not(target_family = "wasm"))]
pub use app::restorable::{Company, Restorable};
pub use app::{App, Clip};
pub use cartridge::{Cartridge, Games, find_game};
pub use conversation::{Conversation, Reader};
pub use cup::{PARTY, find_edition, with_cup};
pub use jiff::civil::Date;
pub use kiosk::{Hours, Kiosk, LocalTime};
pub use launch::{Entry, Launch, LaunchError, MENU};
pub use menus::Switch;
pub use output::Output;

/// The collection's emblem, for a window's icon.
pub fn logo() -> &'static isocade_engine::raster::Image {
    isocade_engine::raster::baked!("logo")
}

/// The release that this is, as written in scripts and saves.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
