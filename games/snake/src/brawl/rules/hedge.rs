//! The hedge, and when it closes in. A lawn is the rectangle of cells inside it.

use isocade_engine::prelude::*;

use crate::rules::Cell;

/// The columns and rows of the first lawn.
pub const SIZE: IVec2 = ivec2(22, 13);
/// The ticks on which it closes.
pub const CLOSINGS: [u32; 4] = [seconds(18.0), seconds(32.0), seconds(46.0), seconds(60.0)];
/// Shoots mark the cells that it will take for this long.
pub const WARNING_TICKS: u32 = seconds(3.0);
/// The columns and rows that it has taken from each side, after each number of closings.
const INSETS: [(i32, i32); CLOSINGS.len() + 1] = [(0, 0), (2, 0), (3, 1), (4, 2), (5, 2)];

/// How many times it has closed by `ticks`.
pub fn stage(ticks: u32) -> usize {
    CLOSINGS.iter().filter(|&&closing| closing <= ticks).count()
}

pub fn lawn_of(stage: usize) -> Rect {
    Rect::new(0, 0, SIZE.x, SIZE.y).inset_xy(INSETS[stage].0, INSETS[stage].1)
}

pub fn lawn(ticks: u32) -> Rect {
    lawn_of(stage(ticks))
}

/// The part of the lawn that has no shoots on it.
pub fn coming_lawn(ticks: u32) -> Rect {
    lawn(ticks + WARNING_TICKS)
}

pub fn holds(lawn: Rect, cell: Cell) -> bool {
    nearest(lawn, cell) == cell
}

/// The cell of `lawn` that is nearest to `cell`.
pub fn nearest(lawn: Rect, cell: Cell) -> Cell {
    ivec2(cell.x.clamp(lawn.x, lawn.right() - 1), cell.y.clamp(lawn.y, lawn.bottom() - 1))
}

/// Row by row.
pub fn cells(lawn: Rect) -> impl Iterator<Item = Cell> {
    (lawn.y..lawn.bottom()).flat_map(move |y| (lawn.x..lawn.right()).map(move |x| ivec2(x, y)))
}
