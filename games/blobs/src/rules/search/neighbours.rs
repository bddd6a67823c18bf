//! Counts, for all 64 cells at once, how many blobs touch each.

use crate::rules::CellSet;

/// A four-bit count per cell, stored as one set per binary digit, lowest first.
#[derive(Clone, Copy, Debug)]
pub struct Neighbours([CellSet; 4]);

/// A full adder on every cell: the sum and the carry.
#[inline]
fn add(a: CellSet, b: CellSet, c: CellSet) -> (CellSet, CellSet) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

impl Neighbours {
    #[inline]
    pub fn of(blobs: CellSet) -> Self {
        let (east, west) = (blobs.east(), blobs.west());
        let (row_ones, row_twos) = add(east, west, blobs);
        let (ones, carried_twos) = add(row_ones.north(), row_ones.south(), east ^ west);
        let (twos, fours) = add(row_twos.north(), row_twos.south(), east & west);
        let carried_fours = twos & carried_twos;
        Self([ones, twos ^ carried_twos, fours ^ carried_fours, fours & carried_fours])
    }

    /// The highest count among `cells`, and the cells that have it.
    #[inline]
    pub fn most(&self, mut cells: CellSet) -> (i32, CellSet) {
        let mut count = 0;
        for &digit in self.0.iter().rev() {
            let with_digit = cells & digit;
            count = 2 * count + i32::from(!with_digit.is_empty());
            cells = if with_digit.is_empty() { cells } else { with_digit };
        }
        (count, cells)
    }
}
