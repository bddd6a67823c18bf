//! Why a track, an edit or a race is refused.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

/// Cells are given as `x, z`. It displays as its English text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The text is neither a code nor a track file.
    NotATrack,
    /// Its end is missing.
    Truncated,
    /// A character of a code is wrong or missing.
    Mistyped,
    /// A file stops being JSON at this line.
    Syntax(u32),
    /// The piece of a file with this number, from 1, has no valid value for this field.
    BadField(u32, String),
    TooLong,
    /// A later release wrote it.
    Newer,
    /// No piece has this name.
    UnknownPiece(String),
    /// Two pieces share this cell at one height.
    Overlap(IVec2),
    /// A piece at this cell is not wholly on the map.
    OffMap(IVec2),
    /// A piece would go into the sand.
    TooLow,
    TooHigh,
    TooMany,
    /// The piece belongs to the puzzle.
    Locked,
    /// The puzzle has no more pieces of that kind.
    NoneLeft,
    /// What a race lacks.
    Missing {
        spawner: bool,
        finish: bool,
    },
}
