//! Blast Billiards: pool against the clock, where the object balls are lit bombs.
//!
//! [`physics`] moves balls under any constants. [`rules`] plays a round on it, and forecasts a shot by playing
//! it. The rest turns input into shots, and events into pictures and sound.

mod bot;
mod controls;
mod game;
mod info;
mod layout;
mod lesson;
pub mod physics;
mod progress;
pub mod rules;
mod show;
mod sound;
mod view;

pub use game::Billiards;
