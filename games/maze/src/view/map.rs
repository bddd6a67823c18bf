//! The overview of a board that scrolls.

use isocade_engine::palette::{GOLD, NIGHT, PAPER, RED, SAND, STONE, TEAL};
use isocade_engine::prelude::*;

use super::Scene;
use super::phosphor::GLOW;
use super::skin::Skin;
use crate::layout::View;
use crate::rules::{Cell, Grid, Symbol};

fn tile(map: Rect, grid: &Grid, cell: Cell) -> Rect {
    let side = map.w / grid.size().x;
    Rect::new(map.x + cell.x * side, map.y + cell.y * side, side, side)
}

pub fn draw(canvas: &mut Canvas, Scene { position, time, .. }: Scene, skin: Skin, map: Rect) {
    let side = map.w / position.grid.size().x;
    skin.plaque(canvas, map.inset(-4), &SAND, false);
    canvas.fill_rect(map, skin.ramp(&NIGHT)[0]);
    for cell in position.grid.cells() {
        let tile = tile(map, &position.grid, cell);
        let (middle, radius) = (tile.middle(), side as f32 / 2.0);
        match position.symbol_at(cell) {
            Symbol::Floor => {}
            Symbol::Wall => canvas.fill_rect(tile, if skin.0 == View::Ascii { GLOW[2] } else { NIGHT[3] }),
            Symbol::Trap => canvas.stroke_rect(tile.inset(side / 4), skin.ramp(&STONE)[3]),
            Symbol::Star => canvas.fill_circle(middle, radius * 0.6, skin.ramp(&GOLD)[3]),
            Symbol::Exit => canvas.fill_rect(tile, skin.ramp(&TEAL)[4]),
            Symbol::Enemy => {
                let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                canvas.fill_polygon(&corners.map(|it| middle + it * (radius + 0.6)), RED[3]);
            }
            Symbol::Hero => canvas.fill_circle(middle, radius + 0.5 * math::wave(time, 60.0), PAPER),
        }
    }
}
