//! The picture: the chapter's sky, and in it the map or a puzzle's island.

mod cover;
mod hud;
mod map;
mod stars;
mod themes;

use isocade_engine::palette::{INK, PAPER};
use isocade_engine::prelude::*;

pub use self::cover::cover;
use super::controls::Controls;
use super::layout::{self, Page};
use super::rules::Position;
use super::show::Show;
use crate::layout::Grid;
use crate::rules::{Board, Cell, CellSet};
use crate::view::{self as classic, Scene, island, tile};

/// What is kept between frames.
#[derive(Default)]
pub struct Cache {
    classic: classic::Cache,
    island: island::Sprite,
    map: map::Cache,
}

pub fn draw(position: &Position, controls: &Controls, show: &Show, cache: &mut Cache, canvas: &mut Canvas) {
    let (page, places) = (controls.page(position), layout::places(&canvas.screen, position));
    let scene =
        Scene::new(&position.attempt, &places, &controls.board, &show.board, controls.fate_ticks, canvas);
    let chapter = if let Page::Map(chapter) = page { chapter } else { position.stage.chapter() };
    let theme = themes::of(chapter);
    cache.classic.sky.draw_in(theme, canvas, scene.time);
    if matches!(page, Page::Map(_) | Page::Farewell) {
        if map::is_whole(controls.map_age) {
            // Moulding the blobs now spares the frame that has an island to paint.
            cache.classic.moulds.stock([places.grid.blob_radius(), places.captain_radius as f32]);
        }
        return map::draw(position, chapter, controls.map_age, &scene, &mut cache.map, canvas);
    }
    cache.island.draw(canvas, theme, &places.grid, position.board().floor, || pits(position.board()));
    position.board().empty().iter().for_each(|cell| mark_free(canvas, &places.grid, cell));
    classic::draw_play(&scene, &mut cache.classic, canvas);
    hud::draw(position, controls, &places, &scene, canvas);
}

/// The few free cells are the whole puzzle, and must not be lost among the blobs and holes.
fn mark_free(image: &mut Image, grid: &Grid, cell: Cell) {
    let (at, half) = (grid.ground(cell), grid.half_tile.as_vec2());
    tile::fill(image, at, half * 0.6, INK.with_alpha(50));
    tile::frame(image, at, half * 0.76, 0.36, INK.with_alpha(200));
    tile::frame(image, at, half * 0.69, 0.2, PAPER);
}

/// The holes with land on all four sides, near or far. The others are bays, open to the sky.
fn pits(board: &Board) -> CellSet {
    let is_pit = |hole: &Cell| {
        let has_land = |way| {
            board
                .floor
                .iter()
                .any(|cell| (cell.file().cmp(&hole.file()) as i8, cell.rank().cmp(&hole.rank()) as i8) == way)
        };
        [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().all(has_land)
    };
    board.holes().iter().filter(is_pit).collect()
}
