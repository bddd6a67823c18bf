//! The solver's work on one turn, spread over ticks.

use serde::{Deserialize, Serialize};

use crate::puzzles::rules::{Position, Solver, VISITS_PER_TICK};
use crate::rules::{Ply, Side};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Thinker {
    /// A save leaves it out. It is run again up to `ticks`, so that it answers on the same tick.
    #[serde(skip)]
    solver: Option<Solver>,
    pub ticks: u32,
    pub is_done: bool,
    /// Blue's best defence, or red's quickest win if it has one.
    pub answer: Option<Ply>,
}

impl Thinker {
    /// Thinks for a tick, for the side to move. `position` must be the same every time.
    pub fn tick(&mut self, position: &Position) {
        self.ticks = self.ticks.saturating_add(1);
        let (board, plies) = (position.board(), position.plies_left());
        for _ in 0..if self.solver.is_some() { 1 } else { self.ticks } {
            if self.is_done {
                return;
            }
            let solver = self.solver.get_or_insert_default();
            solver.budget = VISITS_PER_TICK;
            let answer = match board.turn {
                Side::Red => solver.attack(board, plies),
                Side::Blue => solver.defence(board, plies),
            };
            (self.is_done, self.answer) = (answer.is_ok(), answer.ok().flatten());
        }
    }
}
