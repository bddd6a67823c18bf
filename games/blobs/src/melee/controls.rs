//! A cursor for each person, which only ever stands where they can land.

use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::layout;
use super::rules::Position;
use crate::layout::spot;
use crate::rules::{Cell, CellSet, Size};

/// The island's width in spots.
const LONGEST_STEP: i32 = 16;
/// A tap this many tiles from a cell still picks it.
const TAP_REACH: f32 = 1.8;

/// Directions go by the screen, though the board is a diamond. So a cursor is a point that moves straight, with the
/// nearest target under it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Cursor {
    pub cell: Cell,
    point: IVec2,
}

impl Cursor {
    fn on(cell: Cell) -> Self {
        Self { cell, point: spot(Size::Eight, cell) }
    }

    fn nearest(point: IVec2, targets: CellSet) -> Option<Self> {
        let cell = targets.iter().min_by_key(|&cell| spot(Size::Eight, cell).distance_squared(point))?;
        let own = spot(Size::Eight, cell);
        Some(Self { cell, point: point.clamp(own - 1, own + 1) })
    }

    /// On the next target that way, if there is one.
    pub fn stepped(self, way: Direction, targets: CellSet) -> Self {
        let from = spot(Size::Eight, self.cell);
        let is_ahead = |cell: Cell| (spot(Size::Eight, cell) - from).dot(way.step()) > 0;
        let mut onward =
            (1..=LONGEST_STEP).filter_map(|steps| Self::nearest(self.point + way.step() * steps, targets));
        let any_ahead = || Self::nearest(self.point, targets.iter().filter(|&cell| is_ahead(cell)).collect());
        onward.find(|next| is_ahead(next.cell)).or_else(any_ahead).unwrap_or(self)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    pub cursors: [Cursor; SEATS],
}

impl Controls {
    pub fn new(position: &Position) -> Self {
        let cursors = position.island.blobs.map(|blobs| Cursor::on(blobs.first().unwrap_or(Cell::A1)));
        let mut controls = Self { cursors };
        controls.follow(position);
        controls
    }

    pub fn read(&mut self, position: &Position, tick: &mut Tick, moves: &mut Moves<Cell>) {
        for (index, seat) in position.lineup.people().filter(|_| !position.is_over()) {
            let (input, targets) =
                (tick.input.of_seat(seat, tick.screen.bounds), position.island.targets(index));
            let cursor = &mut self.cursors[index];
            if let Some(way) = input.step {
                *cursor = cursor.stepped(way, targets);
                tick.sound("step");
            }
            let to = match input.tap {
                Some(point) => tapped(point, targets, tick.screen),
                None => input.acts.then_some(cursor.cell),
            };
            if let Some(to) = to {
                *cursor = Cursor::on(to);
                moves.push_for(seat, to);
            }
        }
    }

    /// Moves each cursor whose cell is no longer a target to the nearest that is.
    pub fn follow(&mut self, position: &Position) {
        for (seat, cursor) in self.cursors.iter_mut().enumerate() {
            let targets = position.island.targets(seat);
            if !targets.contains(cursor.cell) {
                *cursor = Cursor::nearest(cursor.point, targets).unwrap_or(*cursor);
            }
        }
    }
}

fn tapped(point: Vec2, targets: CellSet, screen: &Screen) -> Option<Cell> {
    let grid = layout::grid(screen);
    let near =
        targets.iter().map(|cell| (cell, grid.distance(cell, point))).filter(|&(_, far)| far <= TAP_REACH);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}
