//! The computers. Each looks at the island at some moment of a turn, and lands a little later, as a person would.

use isocade_engine::party::{SEATS, Strength};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::island::Island;
use crate::rules::{Cell, CellSet};

/// From choosing a cell to landing on it. If another takes it meanwhile, choosing again takes as long.
const REACTION_TICKS: u32 = seconds(0.5);

struct Manner {
    /// The earliest and the latest that it looks. A late move is hard to answer before the turn scores.
    looks_between: (f32, f32),
    /// How far it may misjudge a move, in blobs.
    error: f32,
    /// What it takes off for each blob that the best reply would cost it.
    caution: f32,
}

const MANNERS: [Manner; 3] = [
    Manner { looks_between: (0.3, 1.7), error: 9.0, caution: 0.0 },
    Manner { looks_between: (0.6, 1.9), error: 3.5, caution: 0.0 },
    Manner { looks_between: (1.2, 1.9), error: 0.6, caution: 0.6 },
];

/// What one computer means to do in this turn.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Plan {
    /// The tick of the turn at which it next looks or lands.
    due: u32,
    chosen: Option<Cell>,
}

impl Plan {
    pub fn new(strength: Strength, random: &mut Random) -> Self {
        let (earliest, latest) = MANNERS[strength as usize].looks_between;
        Self { due: seconds(random.between(earliest, latest)), chosen: None }
    }

    /// Returns the cell to land on, once it is time.
    pub fn tick(
        &mut self,
        island: &Island,
        seat: usize,
        strength: Strength,
        now: u32,
        random: &mut Random,
    ) -> Option<Cell> {
        if now < self.due {
            return None;
        }
        self.chosen.take().filter(|&cell| island.targets(seat).contains(cell)).or_else(|| {
            *self = Self { due: now + REACTION_TICKS, chosen: choose(island, seat, strength, random) };
            None
        })
    }
}

/// The cell that looks best to a computer of this `strength`.
pub fn choose(island: &Island, seat: usize, strength: Strength, random: &mut Random) -> Option<Cell> {
    let Manner { error, caution, .. } = MANNERS[strength as usize];
    let values = island.targets(seat).iter().map(|to| {
        let risk = if caution > 0.0 { caution * worst_reply(island, seat, to) as f32 } else { 0.0 };
        (to, island.gain(seat, to) as f32 - risk + error * random.unit())
    });
    values.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(to, _)| to)
}

/// The most blobs that one rival's move could take from `seat`, after it lands on `to`.
fn worst_reply(island: &Island, seat: usize, to: Cell) -> u32 {
    let mut after = *island;
    after.land(seat, to);
    let rivals = (0..SEATS).filter(|&rival| rival != seat).map(|rival| after.targets(rival));
    let in_reach = rivals.reduce(|a, b| a | b).unwrap_or_default();
    in_reach.iter().map(|cell| (CellSet::around(cell) & after.blobs[seat]).len()).max().unwrap_or(0)
}
