//! Where the lawn is. In a tall frame it stands on end, which keeps its cells large.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::rules::Position;
use super::rules::hedge::SIZE;
use crate::layout::{LESSON_PIXELS, Places};
use crate::rules::Cell;

/// The least of the hedge that must show.
const HEDGE_PIXELS: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch {
    /// In the screen's columns and rows.
    pub places: Places,
    /// Whether those are the rules' rows and columns.
    is_on_end: bool,
}

impl Pitch {
    pub fn new(screen: &Screen) -> Self {
        let (room, is_on_end) = (party::field(screen).inset(HEDGE_PIXELS), screen.is_portrait());
        let cells = if is_on_end { ivec2(SIZE.y, SIZE.x) } else { SIZE };
        let cell = (room.size() / cells).min_element().max(1);
        Self { places: Places::centered(screen.safe, room, cells, cell, true), is_on_end }
    }

    /// A cell or a step of the rules as the screen has it, or the other way round.
    pub fn turn(&self, cell: Cell) -> Cell {
        if self.is_on_end { ivec2(cell.y, cell.x) } else { cell }
    }

    /// The same for a direction.
    pub fn way(&self, direction: Direction) -> Direction {
        Direction::nearest(self.turn(direction.step()).as_vec2())
    }

    pub fn center_of(&self, cell: Cell) -> Vec2 {
        self.places.center_of(self.turn(cell))
    }

    /// The pixels of a rectangle of cells.
    pub fn area_of(&self, cells: Rect) -> Rect {
        let rect_of = |cell| self.places.rect_of(self.turn(cell));
        rect_of(cells.origin()).union(rect_of(cells.origin() + cells.size() - 1))
    }
}

/// There are no widgets. The shell's lesson gives way while it would hide a person's head.
pub fn lay_out(position: &Position, screen: &Screen, layout: &mut Layout) {
    let (pitch, foot) = (Pitch::new(screen), (screen.safe.bottom() - LESSON_PIXELS) as f32);
    layout.countdown = pitch.places.lawn.center();
    if position.lineup.people().any(|(seat, _)| pitch.center_of(position.brawlers[seat].head()).y > foot) {
        layout.lesson = None;
    }
}
