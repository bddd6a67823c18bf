//! Blob Wars: Ataxx with jelly.
//!
//! [`rules`] is the game as plain data and [`search`] is the computer player. [`BlobWars`] puts them on
//! screen. With the `uai` feature, `uai` lets other programs play against that search.

mod bot;
mod coach;
mod contest;
mod controls;
mod game;
mod geometry;
mod info;
pub mod rules;
pub mod search;
mod show;
mod text;
mod thinker;
#[cfg(feature = "uai")]
pub mod uai;
mod view;

pub use game::BlobWars;
