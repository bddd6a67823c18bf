//! Tracks and races, in metres, with no pixels.
//!
//! A [`Track`] is a checked list of [`Piece`]s, edited through a [`Workshop`]. Each kind of piece is described
//! once, by [`design`], as a few exact surfaces; the view tessellates them and the physics collides with them.
//! A [`Race`] rolls marbles over a track with rapier.

pub mod catalogue;
mod code;
mod contacts;
mod course;
pub mod design;
pub mod exchange;
mod fault;
pub mod fit;
pub mod form;
mod marble;
pub mod mishap;
mod physics;
mod piece;
mod race;
pub mod route;
mod track;
pub mod trough;
pub mod tuning;
mod workshop;

pub use course::wild_scenery;
pub use fault::Fault;
pub use marble::{Fate, Marble};
pub use physics::{Physics, Resistance};
pub use piece::{End, Flow, Heading, Kind, Piece};
pub use race::{Event, Race, SavedRace};
pub use track::{Laid, Support, Track};
pub use workshop::{History, Workshop};
