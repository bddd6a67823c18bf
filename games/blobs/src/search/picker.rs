//! Hands out a node's moves, likeliest first, straight from bitboards.
//!
//! Most nodes are refuted by their first move, so no list is built or sorted. That also keeps the cost of a
//! node even, which lets a node count stand in for time.

use super::{neighbours::Neighbours, node::Node};
use crate::rules::{Cell, CellSet, Move};

/// A clone goes before a jump unless the jump converts more than this many blobs more.
const JUMP_HANDICAP: i32 = 1;

#[derive(Clone, Debug)]
pub struct Picker {
    /// The table's move, or a forced pass.
    first: Option<Move>,
    first_given: bool,
    victims: Neighbours,
    clone_targets: CellSet,
    jump_targets: CellSet,
    /// The landing cell whose jumps are being handed out, and the blobs yet to try it.
    jumps: Option<(Cell, CellSet)>,
}

impl Picker {
    /// `remembered` is checked, because two positions can share a table entry.
    #[inline]
    pub fn new(node: &Node, remembered: Option<Move>) -> Self {
        let near = node.own.grown();
        let reach = near.grown() & node.empty;
        let is_legal = |mv: &Move| match *mv {
            Move::Blob { from, to } => node.own.contains(from) && node.empty.contains(to),
            Move::Pass => false,
        };
        Self {
            first: if reach.is_empty() { Some(Move::Pass) } else { remembered.filter(is_legal) },
            first_given: false,
            victims: Neighbours::of(node.foe),
            clone_targets: near & node.empty,
            jump_targets: reach,
            jumps: None,
        }
    }

    /// Drops the jumps that have not been handed out.
    #[inline]
    pub fn skip_jumps(&mut self) {
        self.jump_targets = CellSet::EMPTY;
        self.jumps = None;
    }

    #[inline]
    pub fn next(&mut self, node: &Node) -> Option<Move> {
        if !self.first_given && self.first.is_some() {
            self.first_given = true;
            return self.first;
        }
        loop {
            let mv = self.next_by_gain(node)?;
            if Some(mv) != self.first {
                return Some(mv);
            }
        }
    }

    #[inline]
    fn next_by_gain(&mut self, node: &Node) -> Option<Move> {
        loop {
            // The loneliest blob jumps first: the gap that it leaves endangers the fewest friends.
            if let Some((to, sources)) = self.jumps.take()
                && let Some(from) =
                    sources.iter().min_by_key(|&from| (CellSet::around(from) & node.own).len())
            {
                self.jumps = Some((to, sources - CellSet::of(from)));
                return Some(Move::Blob { from, to });
            }
            let (by_clone, clones) = self.victims.most(self.clone_targets);
            let (by_jump, jumps) = self.victims.most(self.jump_targets);
            if let Some(to) = clones.first().filter(|_| by_clone + JUMP_HANDICAP >= by_jump) {
                self.clone_targets = self.clone_targets - CellSet::of(to);
                return Some(Move::Blob { from: (CellSet::around(to) & node.own).first()?, to });
            }
            let to = jumps.first()?;
            self.jump_targets = self.jump_targets - CellSet::of(to);
            self.jumps = Some((to, CellSet::two_from(to) & node.own));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::Position, search::eval};

    fn perft(node: Node, depth: u8, remembered: Option<Move>) -> u64 {
        if depth == 0 || eval::final_score(&node).is_some() {
            return u64::from(depth == 0);
        }
        let mut picker = Picker::new(&node, remembered);
        std::iter::from_fn(|| picker.next(&node)).map(|mv| perft(node.after(mv), depth - 1, remembered)).sum()
    }

    #[test]
    fn every_legal_move_comes_once_whatever_the_table_says() {
        for fen in
            ["7/7/7/7/ooooooo/ooooooo/xxxxxxx x", "7/7/7/2x1o2/7/7/7 o 97 1", "x6o/8/2-xo3/8/8/8/6ox/o6x o"]
        {
            let position: Position = fen.parse().unwrap();
            for remembered in [None, Some(Move::Pass), "e4e6".parse().ok()] {
                assert_eq!(perft(Node::new(&position), 4, remembered), position.perft(4), "{fen}");
            }
        }
    }
}
