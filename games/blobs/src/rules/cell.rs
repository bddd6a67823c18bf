//! One square of the board.

use std::{fmt, str::FromStr};

use isocade_engine::Invalid;
use serde::{Deserialize, Serialize};

/// A cell from `a1` to `h8`. Smaller boards use the corner that holds `a1`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell(u8);

impl Cell {
    /// The corner that every board has.
    pub const A1: Self = Self(0);

    /// The cell on a file and a rank, both counted from 0, if both are under 8.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self(rank * 8 + file)) } else { None }
    }

    #[inline]
    pub(super) const fn from_bit(bit: u32) -> Self {
        Self(bit as u8 % 64)
    }

    /// The column: 0 for `a`.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The row: 0 for `1`.
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// A number under 64, for tables with an entry per cell.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % 64
    }

    /// Steps to `other`, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match *text.as_bytes() {
            [file, rank] => Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
        .ok_or_else(|| Invalid(format!("{text:?} is not a cell from a1 to h8")))
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        text.parse()
    }
}
