//! Turns notes into samples. A voice is oscillator, distortion, filter, envelope and pan, in that order.

mod envelope;
mod filter;
mod oscillator;
mod pool;
mod string;
mod voice;

pub use pool::Pool;
pub use voice::{Sends, Tag};
