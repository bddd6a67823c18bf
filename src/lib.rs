//! Isocade: retro games drawn on the CPU, with chiptune sound, in French and English.
//!
//! The public interface is the command line. This library exists for the tests and the packages, and none of its
//! items is offered to other programs.

pub mod cli;

pub use isocade_registry::GAMES;
