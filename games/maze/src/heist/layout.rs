//! Where things go. The vault is seen square on, and the same way up in every frame, so no direction is in doubt.

use isocade_engine::party::{self, Roster};
use isocade_engine::prelude::*;

use super::rules::{CENTER, HOMES, Position, SIZE};
use crate::rules::Cell;

/// The width of the parapet round the floor.
pub const RIM: i32 = 9;
/// The height of a wall's face.
pub const WALL_HEIGHT: i32 = 10;
/// The water that a boat needs beside the parapet.
pub const BERTH: i32 = 38;
/// Under the floor: the cliff, which the shell's lesson may cover.
const FOOT: i32 = 32;
const WIDEST_CELL: i32 = 48;
const TALLEST_CELL: i32 = 48;

const TARGETS: [[&str; 2]; 4] =
    [["up", "leap-up"], ["down", "leap-down"], ["left", "leap-left"], ["right", "leap-right"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Places {
    /// The cells.
    pub floor: Rect,
    pub cell: IVec2,
    /// Boats lie above and below the vault if so, and otherwise at its sides.
    pub is_portrait: bool,
}

impl Places {
    pub fn new(screen: &Screen) -> Self {
        let (mut room, is_portrait) = (party::field(screen), screen.is_portrait());
        room.cut_top(RIM + WALL_HEIGHT - 2);
        room.cut_bottom(FOOT);
        let room = if is_portrait { room.inset_xy(RIM, BERTH) } else { room.inset_xy(RIM + BERTH, 0) };
        let cell = (room.size() / SIZE).clamp(IVec2::splat(16), ivec2(WIDEST_CELL, TALLEST_CELL));
        Self { floor: room.centered(cell.x * SIZE.x, cell.y * SIZE.y), cell, is_portrait }
    }

    /// The frame pixel in the middle of a cell, or of a place between cells.
    pub fn middle(&self, cell: Vec2) -> Vec2 {
        (self.floor.origin().as_vec2() + (cell + 0.5) * self.cell.as_vec2()).round()
    }

    pub fn at(&self, cell: Cell) -> Vec2 {
        self.middle(cell.as_vec2())
    }

    pub fn tile(&self, cell: Cell) -> Rect {
        let corner = self.floor.origin() + cell * self.cell;
        Rect::new(corner.x, corner.y, self.cell.x, self.cell.y)
    }

    /// The way from a seat's jetty out to its boat.
    pub fn offshore(&self, seat: usize) -> Vec2 {
        (HOMES[seat] - CENTER).signum().as_vec2() * if self.is_portrait { Vec2::Y } else { Vec2::X }
    }

    /// The middle of a seat's boat, in cells.
    pub fn boat(&self, seat: usize) -> Vec2 {
        let (way, inward) = (self.offshore(seat), (CENTER - HOMES[seat]).signum().as_vec2());
        let clearance = (RIM + BERTH / 2) as f32 + if self.is_portrait { 13.0 } else { 0.0 };
        let along =
            if self.is_portrait { vec2(12.0 * inward.x, 0.0) } else { vec2(0.0, 8.0 + 12.0 * inward.y) };
        HOMES[seat].as_vec2() + 0.5 * way + (clearance * way + along) / self.cell.as_vec2()
    }
}

/// The cells that a thief can step or leap to now, each with its way and its strides.
pub fn targets(position: &Position, seat: usize) -> impl Iterator<Item = (Cell, Direction, i32)> {
    let longest = if position.thieves[seat].rest == 0 { 2 } else { 1 };
    let moves =
        Direction::ALL.into_iter().flat_map(move |way| (1..=longest).map(move |strides| (way, strides)));
    moves.filter_map(move |(way, strides)| Some((position.reach(seat, way, strides)?, way, strides)))
}

/// The seat that has the screen to itself, if one has.
pub fn pointing_seat(roster: &Roster) -> Option<usize> {
    let seating = roster.seating();
    let mut seats = seating.on_screen();
    seats.next().filter(|_| seats.next().is_none())?.index()
}

pub fn lay_out(position: &Position, roster: &Roster, places: &Places, layout: &mut Layout) {
    layout.countdown = places.floor.center();
    // On the cliff, where it hides neither a cell nor a boat.
    layout.lesson =
        layout.lesson.map(|area| Rect { h: area.h.min(places.floor.bottom() + FOOT + 6 - area.y), ..area });
    let Some(seat) = pointing_seat(roster).filter(|_| !position.is_over()) else { return };
    for (cell, way, strides) in targets(position, seat) {
        layout.add(Widget::world(TARGETS[way as usize][strides as usize - 1], places.tile(cell)));
    }
}
