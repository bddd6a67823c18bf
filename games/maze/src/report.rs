//! The `state` of the run report. Its keys are public.

use serde::Serialize;

use crate::rules::{Cell, Phase, Position};

#[derive(Serialize)]
pub struct State {
    level: u32,
    turns: u32,
    extra_turns: u32,
    bombs: u32,
    board: Vec<String>,
    phase: Phase,
    player: Cell,
    enemies: Vec<Cell>,
    held: u32,
    par: u32,
    retries: u32,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let Position { level, turns, retries, ref attempt, .. } = *position;
        Self {
            level,
            turns,
            extra_turns: attempt.extra_turns,
            bombs: attempt.bombs,
            board: position.board(),
            phase: attempt.phase,
            player: attempt.hero,
            enemies: attempt.enemy_cells().collect(),
            held: attempt.held,
            par: position.grid.par(),
            retries,
        }
    }
}
