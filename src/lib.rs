//! Isocade: retro games drawn on the CPU, with chiptune sound, in French and English.
//!
//! The public interface is the command line. This library exists for the platform entry points, and
//! none of its items is offered to other programs.

mod animation;
pub mod cli;
pub mod finding;
pub mod host;
mod registry;
pub mod storage;
mod terminal;

pub use registry::GAMES;
