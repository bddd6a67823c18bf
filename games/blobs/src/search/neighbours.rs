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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_round_every_cell_is_counted() {
        for cell in CellSet::ALL.iter() {
            for pattern in 0..512 {
                let block = CellSet::of(cell).grown().iter().enumerate();
                let blobs: CellSet =
                    block.filter(|(bit, _)| pattern >> bit & 1 == 1).map(|(_, c)| c).collect();
                let expected = (blobs & CellSet::around(cell)).len() as i32;
                assert_eq!(Neighbours::of(blobs).most(CellSet::of(cell)).0, expected);
            }
        }
    }
}
