//! Moves and their notation.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

const PASS: &str = "0000";

/// What a side does on its turn. Written `a7b6`, or `0000` for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// A clone if the cells touch, a jump if they are two steps apart.
    Blob {
        /// The blob that clones or jumps.
        from: Cell,
        /// The landing cell.
        to: Cell,
    },
    /// Legal only for a side with no other move.
    Pass,
}

/// Text that names no cell or no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// Not `a1` to `h8`.
    #[error("{0:?} is not a cell from a1 to h8")]
    Cell(String),
    /// Neither two cells nor a pass.
    #[error("{0:?} is not a move such as a7c5 or 0000")]
    Move(String),
}

impl Move {
    /// Where a clone or a jump starts and lands.
    pub fn ends(self) -> Option<(Cell, Cell)> {
        match self {
            Self::Blob { from, to } => Some((from, to)),
            Self::Pass => None,
        }
    }

    /// Whether the move makes a new blob.
    #[inline]
    pub fn is_clone(self) -> bool {
        matches!(self, Self::Blob { from, to } if CellSet::around(to).contains(from))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blob { from, to } => write!(f, "{from}{to}"),
            Self::Pass => f.write_str(PASS),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text == PASS {
            return Ok(Self::Pass);
        }
        text.split_at_checked(2)
            .and_then(|(from, to)| Some(Self::Blob { from: from.parse().ok()?, to: to.parse().ok()? }))
            .ok_or_else(|| NotationError::Move(text.to_owned()))
    }
}

impl From<Move> for String {
    fn from(mv: Move) -> Self {
        mv.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}
