//! What the lawn remembers: the grass that a snake has pressed, and a flower for each apple.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Position};

/// Pressed grass stands up again after this many steps.
pub const TRAIL_STEPS: usize = 26;
/// Beyond this the oldest flower fades, which bounds the cost of a frame and the size of a save.
const MAX_BLOOMS: usize = 120;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Traces {
    /// The cells that each tail has left, latest first.
    pub trails: [VecDeque<Cell>; 2],
    /// Where apples were eaten, latest first.
    pub blooms: VecDeque<Cell>,
}

impl Traces {
    /// Takes note of the step that `position` has just made.
    pub fn follow(&mut self, position: &Position) {
        for (trail, snake) in self.trails.iter_mut().zip(&position.snakes) {
            match snake.vacated {
                Some(cell) => remember(trail, cell, TRAIL_STEPS),
                None => remember(&mut self.blooms, snake.head(), MAX_BLOOMS),
            }
        }
    }
}

fn remember(cells: &mut VecDeque<Cell>, cell: Cell, limit: usize) {
    cells.truncate(limit - 1);
    cells.push_front(cell);
}
