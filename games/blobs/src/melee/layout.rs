//! Where the island and the turn's clock lie.

use isocade_engine::party;
use isocade_engine::prelude::*;

use crate::layout::Grid;
use crate::rules::Size;

const CELLS: i32 = 8;

pub fn grid(screen: &Screen) -> Grid {
    let mut room = party::field(screen);
    room.cut_top(if screen.is_portrait() { 44 } else { 20 });
    room.cut_bottom(16);
    let half_width = (room.w - 8) / (2 * CELLS);
    let half_height = (room.h / (2 * CELLS)).min(half_width * 6 / 5);
    Grid {
        size: Size::Eight,
        middle: room.center(),
        half_tile: ivec2(half_width.min(2 * half_height), half_height),
    }
}

/// The bar that runs out with each turn.
pub fn clock(screen: &Screen) -> Rect {
    party::field(screen).inset_xy(8, 0).cut_top(12)
}

/// Adds a target for each cell.
pub fn lay_out(screen: &Screen, layout: &mut Layout) {
    let grid = grid(screen);
    let size = grid.half_tile / 2 * 2;
    for cell in grid.size.cells().iter() {
        layout.add(Widget::world(cell, Rect::around(grid.ground(cell).as_ivec2(), size.x, size.y)));
    }
}
