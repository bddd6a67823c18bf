//! The computer player: iterative-deepening alpha-beta that can pause after any node.
//!
//! The search keeps its own stack, so a game gives it [`NODES_PER_TICK`] nodes a tick and never stalls a
//! frame. It has no clock, and its table starts empty, so the move depends only on the position, the limits
//! and the seed. A save need not hold a search: starting it again gives the same move after the same
//! number of nodes.
//!
//! ```
//! use isocade_blobs::rules::{Layout, Position, Size};
//! use isocade_blobs::search::{Level, NODES_PER_TICK, Progress, Search};
//!
//! let mut position = Position::start(Size::Eight, Layout::Open);
//! let mut search = Search::new(&position, Level::Hard.limits(), 7);
//! while search.step(NODES_PER_TICK) == Progress::Thinking {}
//! assert!(position.play(search.best_move().unwrap()).is_ok());
//! ```

mod eval;
mod level;
mod neighbours;
mod node;
mod picker;
mod root;
mod table;
mod tree;
mod window;

pub use eval::{BLOB, Score};
pub use level::{Level, Limits, MAX_DEPTH, NODES_PER_TICK};
pub use root::{Progress, Search};
