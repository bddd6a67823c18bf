//! The `state` of the run report. Its keys are public.

use serde::Serialize;

use crate::controls::Controls;
use crate::rules::{Cell, Ply, Position, Side};

#[derive(Serialize)]
pub struct State {
    red: u32,
    blue: u32,
    turn: Side,
    fen: String,
    winner: Option<Side>,
    selected: Option<Cell>,
    cursor: Cell,
    queued: Option<Ply>,
    hint: Option<Ply>,
    last_move: Option<Ply>,
}

impl State {
    pub fn of(position: &Position, controls: &Controls) -> Self {
        let board = position.board();
        Self {
            red: board.count(Side::Red),
            blue: board.count(Side::Blue),
            turn: board.turn,
            fen: board.to_string(),
            winner: board.outcome().and_then(|outcome| outcome.winner),
            selected: controls.selection.blob,
            cursor: controls.selection.cursor,
            queued: controls.queued,
            hint: controls.hint,
            last_move: position.last_move(),
        }
    }
}
