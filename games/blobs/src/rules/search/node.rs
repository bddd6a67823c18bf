//! A position cut down to what the search needs, seen by the side to move.

use crate::rules::{Board, CellSet, DRAW_PLIES, Ply};

/// Below this many plies without a clone the draw is taken to be out of sight, so that positions which
/// differ only in that count share a table entry.
const DRAW_IN_SIGHT_PLIES: u32 = DRAW_PLIES - 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub own: CellSet,
    pub foe: CellSet,
    pub empty: CellSet,
    pub plies_since_clone: u32,
}

impl Node {
    pub fn new(board: &Board) -> Self {
        Self {
            own: board.blobs(board.turn),
            foe: board.blobs(board.turn.other()),
            empty: board.empty(),
            plies_since_clone: board.plies_since_clone,
        }
    }

    /// The opponent's view after a legal move.
    #[inline]
    pub fn after(&self, ply: Ply) -> Self {
        let plies_since_clone = if ply.is_clone() { 0 } else { self.plies_since_clone + 1 };
        let Ply::Blob { from, to } = ply else {
            return Self { own: self.foe, foe: self.own, empty: self.empty, plies_since_clone };
        };
        let converted = CellSet::around(to) & self.foe;
        let changed = CellSet::of(to) | (CellSet::of(from) - CellSet::around(to));
        Self {
            own: self.foe ^ converted,
            foe: self.own ^ converted ^ changed,
            empty: self.empty ^ changed,
            plies_since_clone,
        }
    }

    /// The mover's blobs less the opponent's.
    #[inline]
    pub fn lead(&self) -> i32 {
        self.own.len() as i32 - self.foe.len() as i32
    }

    /// A hash made afresh: a move changes up to ten cells, so this is cheaper than updating a Zobrist key.
    #[inline]
    pub fn key(&self) -> u64 {
        let plies = u64::from(self.plies_since_clone.max(DRAW_IN_SIGHT_PLIES));
        scramble(scramble(self.own.bits()).wrapping_add(plies) ^ self.foe.bits())
    }
}

/// The finaliser of SplitMix64.
#[inline]
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
