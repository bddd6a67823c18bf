//! What comes of trying a move: events, or a refusal.

use super::{Cell, CellSet, Ply, Side};

/// Something for a view to show, in the order it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The blob on `from` stayed, and made a copy on `to`.
    Cloned { side: Side, from: Cell, to: Cell },
    /// A blob left `from` for `to`.
    Jumped { side: Side, from: Cell, to: Cell },
    /// The enemies on `cells`, which all touch the landing cell `by`, went over to `side`. There is at least one.
    Converted { side: Side, by: Cell, cells: CellSet },
    /// This side had no move.
    Passed(Side),
    /// The game is over.
    Ended(Outcome),
    /// This ply was taken back, with all that followed it.
    Undone(Ply),
    /// An undo emptied a cell that this side held.
    Removed(Side, Cell),
    /// An undo put a blob back on this cell, or gave it back its colour.
    Restored(Cell),
    /// The side to move was advised to play this.
    Hinted(Ply),
    /// A review opened, turned to another move or closed.
    Browsed,
    /// Play goes on from the move under review.
    Retried,
    /// A move changed nothing.
    Refused(Refusal),
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why the game stopped.
    pub cause: Cause,
}

/// Why a game stopped. Where several hold, the first listed counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A side has no blobs.
    WipedOut,
    /// No cell is empty.
    BoardFull,
    /// Neither side can reach an empty cell.
    Blocked,
    /// [`DRAW_PLIES`](super::DRAW_PLIES) went by without a clone: a draw, whatever the count.
    NoClones,
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the side to move has no blob on {0}")]
    NotOwnBlob(Cell),
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("{0} is a hole")]
    Hole(Cell),
    #[error("{0} is occupied")]
    Occupied(Cell),
    #[error("{0} is out of reach")]
    OutOfReach(Cell),
    #[error("a side that can move may not pass")]
    MustMove,
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("there is no such move to review")]
    NothingToReview,
}
