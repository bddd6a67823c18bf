//! The transposition table: what earlier visits learnt about a position.

use super::Score;
use super::window::{Bound, Request};
use crate::rules::Ply;

/// 1.5 MB of entries.
const MAX_ENTRIES: u64 = 1 << 17;
/// Most nodes are leaves, which are not stored.
const NODES_PER_ENTRY: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub best: Ply,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    /// The score, if it settles the request.
    #[inline]
    pub fn answer(&self, request: Request) -> Option<Score> {
        let score = Score::from(self.score);
        let settles = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= request.beta,
            Bound::AtMost => score <= request.alpha,
        };
        (settles && self.depth >= request.depth).then_some(score)
    }
}

/// The low bits of a key choose the slot, and its high half is kept to recognise it. The newest entry wins.
#[derive(Clone)]
pub struct Table(Vec<Option<(u32, Entry)>>);

impl Table {
    /// A table no larger than the search can use, since it is cleared within one tick.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![None; (nodes / NODES_PER_ENTRY).min(MAX_ENTRIES).next_power_of_two() as usize])
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let (check, entry) = self.0[self.slot(key)]?;
        (check == (key >> 32) as u32).then_some(entry)
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        self.0[slot] = Some(((key >> 32) as u32, entry));
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

const _: () = assert!(size_of::<Option<(u32, Entry)>>() == 12);
