//! Judging a sound file by numbers: recordings of its parts, their loudness, and the collection's rules.

mod audit;
mod loudness;
mod take;

pub use loudness::Level;
pub use take::Take;
