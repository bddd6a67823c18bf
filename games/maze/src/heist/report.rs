//! The `state` of the run report. Its keys are public.

use isocade_engine::party::SEATS;
use serde::Serialize;

use super::rules::{CHEST_GOLD, Guard, Position, SIZE, Thief};
use crate::rules::Cell;

#[derive(Serialize)]
pub struct State {
    beat: u32,
    ticks_to_beat: u32,
    board: Vec<String>,
    thieves: [Thief; SEATS],
    monsters: Vec<Guard>,
    crown: Option<Cell>,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let letter = |cell: Cell| match position.gold_at(cell) {
            0 => position.vault().grid.at(cell).letter(),
            CHEST_GOLD.. => '=',
            _ => '$',
        };
        Self {
            beat: position.beat,
            ticks_to_beat: position.beat_ticks() - position.age,
            board: (0..SIZE.y).map(|y| (0..SIZE.x).map(|x| letter(Cell::new(x, y))).collect()).collect(),
            thieves: position.thieves,
            monsters: position.guards_at(position.beat).map(|(_, guard)| guard).collect(),
            crown: position.loose_crown(),
        }
    }
}
