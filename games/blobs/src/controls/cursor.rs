//! The cursor of the pad and keys. It follows the lines of the board, one cell a press.
//!
//! Those lines run diagonally on the screen, so each direction is turned an eighth clockwise: Up goes up and
//! to the right. A stick can point along a line itself, and is then taken at its word.

use isocade_engine::prelude::*;

use crate::layout::{cell_at, spot};
use crate::rules::{Cell, Size};

/// How far a stick must lean on both axes to point along a line.
const STICK_LEAN: f32 = 0.3;

/// The change of spot for a press of `direction`.
pub fn line_of(direction: Direction) -> IVec2 {
    direction.step() + direction.step().perp()
}

/// Where this tick's presses take a cursor that is on `cell`. It stops at the edge of the board.
pub fn steered(cell: Cell, size: Size, input: &Input) -> Cell {
    let step = |cell, line| cell_at(size, spot(size, cell) + line).unwrap_or(cell);
    let stick = input.stick(Seat::Any);
    if stick.abs().min_element() > STICK_LEAN {
        return input.steps().next().map_or(cell, |_| step(cell, stick.signum().as_ivec2()));
    }
    input.steps().map(line_of).fold(cell, step)
}
