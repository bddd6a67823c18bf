//! Plies and their notation.

use std::{fmt, str::FromStr};

use isocade_engine::Invalid;
use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

const PASS: &str = "0000";

/// What a side does on its turn. Written `a7b6`, or `0000` for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Ply {
    /// A clone if the cells touch, a jump if they are two steps apart.
    Blob { from: Cell, to: Cell },
    /// Legal only for a side with no other move.
    Pass,
}

impl Ply {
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

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blob { from, to } => write!(f, "{from}{to}"),
            Self::Pass => f.write_str(PASS),
        }
    }
}

impl FromStr for Ply {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text == PASS {
            return Ok(Self::Pass);
        }
        text.split_at_checked(2)
            .and_then(|(from, to)| Some(Self::Blob { from: from.parse().ok()?, to: to.parse().ok()? }))
            .ok_or_else(|| Invalid(format!("{text:?} is not a move such as a7c5 or 0000")))
    }
}

impl From<Ply> for String {
    fn from(ply: Ply) -> Self {
        ply.to_string()
    }
}

impl TryFrom<String> for Ply {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        text.parse()
    }
}
