//! A search that is spread over ticks.

use serde::{Deserialize, Serialize};

use crate::rules::Ply;
use crate::rules::search::{NODES_PER_TICK, Progress, Search};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Thinker {
    /// A save leaves it out. It is run again up to `ticks`, so that it answers on the same tick.
    #[serde(skip)]
    search: Option<Search>,
    pub ticks: u32,
    /// The ply, and the tick that found it.
    answer: Option<(Ply, u32)>,
}

impl Thinker {
    /// Thinks for a tick. `start` must make the same search every time.
    pub fn tick(&mut self, start: impl FnOnce() -> Search) {
        self.ticks = self.ticks.saturating_add(1);
        if self.answer.is_none() {
            let ticks_owed = if self.search.is_some() { 1 } else { self.ticks };
            let search = self.search.get_or_insert_with(start);
            if search.step(u64::from(ticks_owed) * NODES_PER_TICK) == Progress::Done {
                self.answer = search.best_move().map(|ply| (ply, self.ticks));
            }
        }
    }

    /// The ply, once it has been known for `ticks`.
    pub fn answer_after(&self, ticks: u32) -> Option<Ply> {
        self.answer.filter(|(_, found)| self.ticks - found >= ticks).map(|(ply, _)| ply)
    }
}
