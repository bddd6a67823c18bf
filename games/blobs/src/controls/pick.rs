//! Which cell a point of the screen means. Blobs count at rest, so no animation can change the answer.

use isocade_engine::prelude::*;

use crate::layout::Grid;
use crate::rules::{Board, Cell, CellSet, Side};

/// This near the middle of a tile, a point means that cell whatever else is about. The edge is at 1.
const BULLSEYE: f32 = 0.3;
/// A miss this near to a useful tile's middle is forgiven.
const NEAR_MISS: f32 = 1.6;

/// The cell at `point`, for a player of `side` whose selected blob can go to `targets`.
pub fn pick(grid: &Grid, board: &Board, side: Side, targets: CellSet, point: Vec2) -> Option<Cell> {
    let nearest = |cells: CellSet, limit: f32| {
        let measured = cells.iter().map(|cell| (cell, grid.distance(cell, point)));
        measured
            .filter(|&(_, distance)| distance <= limit)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(cell, _)| cell)
    };
    let (own, all) = (board.blobs(side), grid.size.cells());
    let is_hit = |&cell: &Cell| board.blob_at(cell).is_some() && grid.blob_covers(cell, point);
    let body = grid.back_to_front().filter(is_hit).last();
    nearest(all, BULLSEYE)
        .or_else(|| nearest(targets, 1.0))
        .or(body.filter(|&cell| own.contains(cell)))
        .or_else(|| nearest(own, 1.0).filter(|_| body.is_none()))
        .or_else(|| nearest(targets, NEAR_MISS))
        .or(body)
        .or_else(|| nearest(own, NEAR_MISS))
        .or_else(|| nearest(all, 1.0))
}
