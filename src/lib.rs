//! Isocade: retro games drawn on the CPU, with chiptune sound, in French and English.
//!
//! The public interface is the command line. This library exists for the platform entry points, and
//! none of its items is offered to other programs.

#[cfg(not(any(target_family = "wasm", target_os = "android")))]
mod animation;
#[cfg(not(any(target_family = "wasm", target_os = "android")))]
pub mod cli;
pub mod finding;
pub mod host;
mod registry;
#[cfg(not(target_family = "wasm"))]
pub mod storage;
#[cfg(not(any(target_family = "wasm", target_os = "android")))]
mod terminal;

pub use registry::GAMES;
