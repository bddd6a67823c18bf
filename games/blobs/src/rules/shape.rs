//! Board sizes and patterns of holes.

use super::{Cell, CellSet};

/// The side of the square board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    Six = 6,
    /// As in Ataxx.
    Seven = 7,
    #[default]
    Eight = 8,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self::Six, Self::Seven, Self::Eight];

    /// The size with this many cells a side.
    pub fn from_width(width: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.width() == width)
    }

    /// Cells a side.
    pub const fn width(self) -> u8 {
        self as u8
    }

    /// Every cell of the board, holes included.
    pub fn cells(self) -> CellSet {
        self.cells_where(|_| true)
    }

    pub(super) fn cells_where(self, wanted: impl Fn(Cell) -> bool) -> CellSet {
        CellSet::ALL
            .iter()
            .filter(|&cell| cell.file().max(cell.rank()) < self.width() && wanted(cell))
            .collect()
    }
}

/// A named pattern of holes. Each has all the symmetries of the square, so it favours neither side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holes {
    /// No holes.
    #[default]
    Open,
    /// Four single holes on the diagonals.
    Pillars,
    /// A hole in the centre.
    Well,
    /// A bite out of the middle of each edge.
    Notches,
    /// A hole one step in from the middle of each edge.
    Gates,
}

impl Holes {
    /// Every pattern, in menu order.
    pub const ALL: [Self; 5] = [Self::Open, Self::Pillars, Self::Well, Self::Notches, Self::Gates];

    /// The name in options and saves.
    pub const fn name(self) -> &'static str {
        ["open", "pillars", "well", "notches", "gates"][self as usize]
    }

    /// The pattern with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|holes| holes.name() == name)
    }

    /// The holes on a board of this size.
    pub fn cells(self, size: Size) -> CellSet {
        let last = size.width() - 1;
        let middle = last / 2;
        // A hole is given by its distances from the two nearest edges, which mirrors it eight ways.
        let (near, far) = match self {
            Self::Open => return CellSet::EMPTY,
            Self::Pillars => (middle - 1, middle - 1),
            Self::Well => (middle, middle),
            Self::Notches => (0, middle),
            Self::Gates => (1, middle),
        };
        let inset = |line: u8| line.min(last - line);
        size.cells_where(|cell| {
            [(near, far), (far, near)].contains(&(inset(cell.file()), inset(cell.rank())))
        })
    }
}
