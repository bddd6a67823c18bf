//! A search that is spread over ticks.

use crate::rules::Move;
use crate::search::{NODES_PER_TICK, Progress, Search};

/// A search and the ticks that it has had. That count is all that a save needs.
pub struct Thinker {
    search: Search,
    ticks: u32,
    done_at_tick: Option<u32>,
}

impl Thinker {
    pub fn new(search: Search) -> Self {
        Self { search, ticks: 0, done_at_tick: None }
    }

    /// As it stood after `ticks`, so that it answers on the same tick as if it had never stopped.
    pub fn resume(search: Search, ticks: u32) -> Self {
        let mut thinker = Self::new(search);
        while thinker.ticks < ticks && thinker.done_at_tick.is_none() {
            thinker.tick();
        }
        Self { ticks, ..thinker }
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
        if self.done_at_tick.is_none() && self.search.step(NODES_PER_TICK) == Progress::Done {
            self.done_at_tick = Some(self.ticks);
        }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The move, once it has been known for `ticks`.
    pub fn answer_after(&self, ticks: u32) -> Option<Move> {
        self.done_at_tick.filter(|done| self.ticks - done >= ticks).and_then(|_| self.search.best_move())
    }
}
