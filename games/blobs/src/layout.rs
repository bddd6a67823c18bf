//! Where things go in the frame: the board's projection, and the places round it.
//!
//! The board is a diamond with `a1` at the bottom, so red's two corners are to the left and right. A cell's
//! *spot* counts half tiles right and down from the board's middle; cells that share an edge differ by one
//! on both axes.

pub mod review;

use isocade_engine::prelude::*;

use crate::rules::{Cell, CellSet, Position, Size};
use crate::text;

pub const UNDO: &str = "undo";
pub const HINT: &str = "hint";

/// A blob's height over its width, at rest.
pub const BLOB_FLATNESS: f32 = 0.82;
/// How far a blob's middle is above the ground, in half heights.
pub const BLOB_SEAT: f32 = 0.56;
/// From this height on, a portrait frame has room for large captains.
const TALL_PIXELS: i32 = 630;

/// The spot of `cell` on a board of `size`.
pub fn spot(size: Size, cell: Cell) -> IVec2 {
    let (file, rank) = (i32::from(cell.file()), i32::from(cell.rank()));
    ivec2(file - rank, i32::from(size.width()) - 1 - file - rank)
}

/// The cell at `spot`, if there is one.
pub fn cell_at(size: Size, spot: IVec2) -> Option<Cell> {
    let sum = i32::from(size.width()) - 1 - spot.y;
    let line =
        |doubled: i32| u8::try_from(doubled / 2).ok().filter(|&line| doubled % 2 == 0 && line < size.width());
    Cell::new(line(sum + spot.x)?, line(sum - spot.x)?)
}

/// Where a board's tiles lie on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub size: Size,
    /// The pixel corner at its middle.
    pub middle: IVec2,
    /// Half the width and height of a tile, in pixels.
    pub half_tile: IVec2,
}

impl Grid {
    /// The middle of a cell's tile.
    pub fn ground(&self, cell: Cell) -> Vec2 {
        self.project(spot(self.size, cell).as_vec2())
    }

    pub fn project(&self, spot: Vec2) -> Vec2 {
        self.middle.as_vec2() + spot * self.half_tile.as_vec2()
    }

    /// How far `point` is from the middle of a tile, where 1 is anywhere on its edge.
    pub fn distance(&self, cell: Cell, point: Vec2) -> f32 {
        ((point - self.ground(cell)) / self.half_tile.as_vec2()).abs().element_sum()
    }

    /// Half the width of a blob at rest, in pixels. From a steep angle, blobs can touch and still hide little;
    /// from a low one, they must leave the tile behind them in sight.
    pub fn blob_radius(&self) -> f32 {
        let is_steep = 4 * self.half_tile.y > 3 * self.half_tile.x;
        (if is_steep { self.half_tile.as_vec2().length() } else { self.half_tile.x as f32 } / 2.0).floor()
    }

    /// Whether a blob at rest on `cell` covers `point`.
    pub fn blob_covers(&self, cell: Cell, point: Vec2) -> bool {
        let radii = vec2(1.0, BLOB_FLATNESS) * self.blob_radius();
        let middle = self.ground(cell) - vec2(0.0, radii.y * BLOB_SEAT);
        ((point - middle) / (radii + 1.0)).length_squared() <= 1.0
    }

    /// Every cell, from the back to the front.
    pub fn back_to_front(&self) -> impl Iterator<Item = Cell> + use<> {
        let (size, reach) = (self.size, i32::from(self.size.width()) - 1);
        let row = move |y: i32| (y.abs() - reach..=reach - y.abs()).step_by(2).map(move |x| ivec2(x, y));
        (-reach..=reach).flat_map(row).filter_map(move |spot| cell_at(size, spot))
    }
}

/// The places of everything on one screen.
#[derive(Clone, Copy, Debug)]
pub struct Places {
    pub grid: Grid,
    /// Where red's and blue's captains sit.
    pub captains: [IVec2; 2],
    pub captain_radius: i32,
    /// The bar that shows each side's share, and counts the free cells.
    pub bar: Rect,
    /// The middle of the line that says whose turn it is.
    pub status: IVec2,
    pub undo: Rect,
    pub hint: Rect,
    pub lesson: Rect,
}

impl Places {
    pub fn new(screen: &Screen, position: &Position) -> Self {
        let size = position.board().size;
        let places =
            if screen.is_portrait() { Self::portrait(screen, size) } else { Self::landscape(screen, size) };
        if position.reviewed().is_none() {
            return places;
        }
        // The board gives way to the chart and its buttons.
        let (top, bottom) = (review::panel(screen).bottom() + 10, screen.safe.bottom() - 50);
        let half_height = ((bottom - top) / (2 * i32::from(size.width()))).min(places.grid.half_tile.y);
        let half_tile = ivec2(places.grid.half_tile.x.min(2 * half_height), half_height);
        Self {
            grid: Grid { size, middle: ivec2(places.grid.middle.x, (top + bottom) / 2), half_tile },
            ..places
        }
    }

    fn landscape(screen: &Screen, size: Size) -> Self {
        let (safe, width) = (screen.safe, i32::from(size.width()));
        // A narrow frame gets a steeper view, not a smaller board.
        let half_height = (safe.h - 88) / (2 * width);
        let half_width = ((safe.w - 12) / (2 * width)).min(2 * half_height);
        let middle = safe.center() + ivec2(0, 15);
        let reach = (safe.w / 2 - 86).min(226);
        Self {
            grid: Grid { size, middle, half_tile: ivec2(half_width, half_height) },
            captains: [-reach, reach].map(|x| ivec2(middle.x + x, safe.y + 46)),
            captain_radius: 21,
            bar: Rect::around(ivec2(middle.x, safe.y + 11), (2 * reach - 196).max(40), 18),
            status: ivec2(middle.x, safe.y + 32),
            undo: screen.handed(screen.corner(Corner::BottomLeft, 0)),
            hint: screen.handed(screen.corner(Corner::BottomRight, 0)),
            lesson: safe.inset_xy(50, 0),
        }
    }

    fn portrait(screen: &Screen, size: Size) -> Self {
        let (safe, width) = (screen.safe, i32::from(size.width()));
        let (x, is_tall) = (safe.center().x, safe.h >= TALL_PIXELS);
        let (reach, captain_radius, captains_y) = if is_tall {
            (120, 33, safe.y + 116 + (safe.h - TALL_PIXELS) / 6)
        } else {
            (97, 19, safe.y + 42)
        };
        let bar_y = captains_y + if is_tall { 40 } else { 30 };
        let mut room = Rect { y: bar_y + 40, h: safe.bottom() - bar_y - 40, ..safe };
        let buttons = room.cut_bottom(if is_tall { 64 } else { 52 }).centered((safe.w - 16).min(280), 46);
        let half_width = (safe.w - 8) / (2 * width);
        let half_tile = ivec2(half_width, (half_width * 6 / 5).min((room.h - 28) / (2 * width)));
        let middle = ivec2(x, room.y + half_tile.y * width + (room.h - 28 - 2 * half_tile.y * width) / 3);
        Self {
            grid: Grid { size, middle, half_tile },
            captains: [-reach, reach].map(|offset| ivec2(x + offset, captains_y)),
            captain_radius,
            bar: Rect::around(ivec2(x, bar_y), safe.w - 80, 18),
            status: ivec2(x, bar_y + 21),
            undo: buttons.column(0, 2, 12),
            hint: buttons.column(1, 2, 12),
            lesson: room,
        }
    }
}

pub fn lay_out_cells(grid: &Grid, cells: CellSet, layout: &mut Layout) {
    let size = grid.half_tile / 2 * 2;
    for cell in cells.iter() {
        layout.add(Widget::world(cell, Rect::around(grid.ground(cell).as_ivec2(), size.x, size.y)));
    }
}

/// Adds a target for each cell, and the two buttons while the game lasts.
pub fn lay_out(position: &Position, places: &Places, screen: &Screen, layout: &mut Layout) {
    let Places { grid, undo, hint, .. } = *places;
    if position.reviewed().is_some() {
        layout.lesson = None;
        return review::lay_out(screen, layout);
    }
    lay_out_cells(&grid, grid.size.cells(), layout);
    if position.is_over() {
        return;
    }
    let button = |id, rect, icon, label: Text| {
        let label = if screen.is_portrait() { label.get(screen.lang) } else { "" };
        Widget::hud(id, rect, icon).label(label).look(Look::Custom)
    };
    let undo = button(UNDO, undo, Icon::Undo, text::UNDO).enabled(position.can_undo());
    layout.add(undo.pad(PadButton::West).letter('u').silent());
    layout.add(button(HINT, hint, Icon::Hint, text::HINT).pad(PadButton::North).letter('h'));
}
