//! Hands out a node's moves, likeliest first, straight from bitboards.
//!
//! Most nodes are refuted by their first move, so no list is built or sorted. That also keeps the cost of a
//! node even, which lets a node count stand in for time.

use super::{neighbours::Neighbours, node::Node};
use crate::rules::{Cell, CellSet, Ply};

/// A clone goes before a jump unless the jump converts more than this many blobs more.
const JUMP_HANDICAP: i32 = 1;

#[derive(Clone, Debug)]
pub struct Picker {
    /// The table's move, or a forced pass.
    first: Option<Ply>,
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
    pub fn new(node: &Node, remembered: Option<Ply>) -> Self {
        let near = node.own.grown();
        let reach = near.grown() & node.empty;
        let is_legal = |ply: &Ply| match *ply {
            Ply::Blob { from, to } => node.own.contains(from) && node.empty.contains(to),
            Ply::Pass => false,
        };
        Self {
            first: if reach.is_empty() { Some(Ply::Pass) } else { remembered.filter(is_legal) },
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
    pub fn next(&mut self, node: &Node) -> Option<Ply> {
        if !self.first_given && self.first.is_some() {
            self.first_given = true;
            return self.first;
        }
        loop {
            let ply = self.next_by_gain(node)?;
            if Some(ply) != self.first {
                return Some(ply);
            }
        }
    }

    #[inline]
    fn next_by_gain(&mut self, node: &Node) -> Option<Ply> {
        loop {
            // The loneliest blob jumps first: the gap that it leaves endangers the fewest friends.
            if let Some((to, sources)) = self.jumps.take()
                && let Some(from) =
                    sources.iter().min_by_key(|&from| (CellSet::around(from) & node.own).len())
            {
                self.jumps = Some((to, sources - CellSet::of(from)));
                return Some(Ply::Blob { from, to });
            }
            let (by_clone, clones) = self.victims.most(self.clone_targets);
            let (by_jump, jumps) = self.victims.most(self.jump_targets);
            if let Some(to) = clones.first().filter(|_| by_clone + JUMP_HANDICAP >= by_jump) {
                self.clone_targets = self.clone_targets - CellSet::of(to);
                return Some(Ply::Blob { from: (CellSet::around(to) & node.own).first()?, to });
            }
            let to = jumps.first()?;
            self.jump_targets = self.jump_targets - CellSet::of(to);
            self.jumps = Some((to, CellSet::two_from(to) & node.own));
        }
    }
}
