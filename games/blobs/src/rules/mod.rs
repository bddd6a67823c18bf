//! The rules, as plain data and typed moves that yield events.
//!
//! A [`Position`] is a small value in which a pass is a move like any other, as Ataxx programs expect.
//! A [`Match`] adds what people need: it passes for them, takes moves back and can be saved.

mod board;
mod cell;
mod cell_set;
mod event;
mod fen;
mod history;
mod moves;
mod position;
mod side;

pub use board::{Layout, Size};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use event::{Ending, Event, Outcome, Refusal};
pub use fen::FenError;
pub use history::Match;
pub use moves::{Move, NotationError};
pub use position::{DRAW_PLIES, Position};
pub use side::Side;
