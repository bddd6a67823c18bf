//! The `state` of the run report.

use isocade_engine::party::SEATS;
use serde::Serialize;

use super::controls::Controls;
use super::rules::{Island, Position, TURNS};
use crate::rules::Cell;

#[derive(Serialize)]
pub struct State {
    turn: u32,
    island: Island,
    blobs: [u32; SEATS],
    has_moved: [bool; SEATS],
    cursors: [Cell; SEATS],
}

impl State {
    pub fn of(position: &Position, controls: &Controls) -> Self {
        Self {
            turn: (position.turn() + 1).min(TURNS),
            island: position.island,
            blobs: position.island.blobs.map(|blobs| blobs.len()),
            has_moved: position.has_moved,
            cursors: controls.cursors.map(|cursor| cursor.cell),
        }
    }
}
