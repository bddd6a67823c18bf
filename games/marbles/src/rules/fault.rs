//! Why a track or an edit is refused.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

/// Why a track or an edit is refused. Cells are given as `x, z`. It displays as its English text.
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
    /// The text is longer than the limit.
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
    /// A piece is above the top level.
    TooHigh,
    /// There are more pieces than the limit.
    TooMany,
    /// The piece belongs to the puzzle.
    Locked,
    /// The puzzle has no more pieces of that kind.
    NoneLeft,
}

impl Fault {
    /// Text from outside, made short and plain enough to show.
    pub(super) fn quote(text: &str, most: usize) -> String {
        text.chars().take(most).map(|c| if c == ' ' || c.is_ascii_graphic() { c } else { '?' }).collect()
    }
}
