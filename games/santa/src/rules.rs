//! The run itself, in metres and ticks.
//!
//! Santa runs along +Z on a row of houses whose ridge is X = 0; +X is the player's right. Only three houses
//! exist at a time, and Z is measured from the start of the first, so numbers and memory stay small for ever.

mod body;
mod builder;
mod roof;
mod run;
mod sway;
pub mod tuning;

pub use body::Body;
pub use roof::{House, Roof, Side, Stretch, Thing, ThingKind};
pub use run::{Event, Fall, Run};
pub use sway::Sway;
