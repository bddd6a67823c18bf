//! Marble Race Creator: build a marble run in a desert sandbox, then race on it.
//!
//! [`rules`] holds tracks, editing and the physics. Round it, `aim` works out what a finger means, `controls` acts
//! on it, `coach` chooses hints, `layout` places the buttons and `view` draws.

mod aim;
mod bot;
mod coach;
mod controls;
mod desk;
mod effects;
mod game;
mod info;
mod layout;
mod lens;
mod outcome;
mod profile;
pub mod rules;
mod text;
mod view;

pub use game::Marbles;
