//! Blob Wars: Ataxx with jelly.
//!
//! [`rules`] is the game as plain data and [`search`] is the computer player. With the `uai` feature,
//! `uai` lets other programs play against that search.

pub mod rules;
pub mod search;
#[cfg(feature = "uai")]
pub mod uai;
