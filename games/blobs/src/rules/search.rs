//! The computer player: iterative-deepening alpha-beta that can pause after any node.
//!
//! The search keeps its own stack, so a game gives it [`NODES_PER_TICK`] nodes a tick and never stalls a
//! frame. It has no clock, and its table starts empty, so the move depends only on the position, the limits
//! and the seed. A save need not hold a search: starting it again gives the same move after the same
//! number of nodes.

pub mod eval;
pub mod inputs;
mod level;
pub mod neighbours;
pub mod net;
pub mod node;
pub mod picker;
mod root;
mod table;
mod tree;
mod window;

pub use eval::{BLOB, Score};
pub use level::{Level, Limits, MAX_DEPTH, NODES_PER_TICK};
pub use root::{Progress, Search};
