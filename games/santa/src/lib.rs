//! Sober Santa: an endless rooftop run with a Santa who has had too much cheer.
//!
//! [`rules`] decides everything. `show` acts out its events, tick by tick, and `view` draws both.

mod best;
mod bot;
mod controls;
mod game;
mod info;
mod lens;
pub mod rules;
mod show;
mod view;

pub use game::Santa;
