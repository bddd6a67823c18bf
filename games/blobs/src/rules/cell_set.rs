//! Bitboards: a set of cells in one word, eight bits a rank at every board size.

use std::{fmt, iter, ops};

use super::Cell;

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

/// For each cell, the cells one step and exactly two steps away.
static RINGS: [[CellSet; 2]; 64] = {
    let mut rings = [[CellSet::EMPTY; 2]; 64];
    let mut bit = 0;
    while bit < 64 {
        let centre = CellSet(1 << bit);
        let near = centre.grown();
        rings[bit] = [CellSet(near.0 ^ centre.0), CellSet(near.grown().0 ^ near.0)];
        bit += 1;
    }
    rings
};

/// A set of cells, with `|` for union, `&` for intersection, `-` for difference and `^` for either but not both.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellSet(u64);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// All 64 cells.
    pub const ALL: Self = Self(u64::MAX);
    /// The outermost cells of the largest board.
    pub(crate) const RIM: Self = Self(FILE_A | FILE_H | 0xff | 0xff << 56);

    /// Just this cell.
    #[inline]
    pub const fn of(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    /// The cells that touch `cell`: a clone's range, and a conversion's.
    #[inline]
    pub fn around(cell: Cell) -> Self {
        RINGS[cell.index()][0]
    }

    /// The cells exactly two steps from `cell`: a jump's range.
    #[inline]
    pub fn two_from(cell: Cell) -> Self {
        RINGS[cell.index()][1]
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & Self::of(cell).0 != 0
    }

    /// Whether the set has no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many cells the set has.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The first cell in the order `a1`, `b1` … `h8`.
    #[inline]
    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell::from_bit(self.0.trailing_zeros())) }
    }

    /// The cells in the order `a1`, `b1` … `h8`.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        iter::from_fn(move || self.pop())
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Cell> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    /// The set with every cell that touches it.
    #[inline]
    pub const fn grown(self) -> Self {
        let row = self.0 | self.east().0 | self.west().0;
        Self(row | row << 8 | row >> 8)
    }

    #[inline]
    pub(crate) const fn east(self) -> Self {
        Self(self.0 << 1 & !FILE_A)
    }

    #[inline]
    pub(crate) const fn west(self) -> Self {
        Self(self.0 >> 1 & !FILE_H)
    }

    #[inline]
    pub(crate) const fn north(self) -> Self {
        Self(self.0 << 8)
    }

    #[inline]
    pub(crate) const fn south(self) -> Self {
        Self(self.0 >> 8)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, |$left:ident, $right:ident| $bits:expr) => {
        impl ops::$name for CellSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($left, $right) = (self.0, other.0);
                Self($bits)
            }
        }
    };
}

operator!(BitOr, bitor, |left, right| left | right);
operator!(BitAnd, bitand, |left, right| left & right);
operator!(BitXor, bitxor, |left, right| left ^ right);
operator!(Sub, sub, |left, right| left & !right);

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
