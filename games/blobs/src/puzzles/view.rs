//! The picture: the chapter's sky, and in it the map or a puzzle's island.

mod cover;
mod hud;
mod map;
mod stars;
mod themes;

use isocade_engine::prelude::*;

pub use self::cover::cover;
use super::controls::Controls;
use super::layout::{self, Page};
use super::rules::{Position, Stage};
use super::show::Show;
use crate::layout::Grid;
use crate::view::{self as classic, Scene, island};

/// What is kept between frames.
#[derive(Default)]
pub struct Cache {
    classic: classic::Cache,
    island: Picture<(Grid, Stage)>,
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
        return map::draw(position, chapter, &scene, &mut cache.map, canvas);
    }
    let island = cache.island.get(canvas.size(), (places.grid, position.stage), |image| {
        island::paint_in(theme, image, &places.grid, position.board().floor);
    });
    canvas.blit(island, IVec2::ZERO);
    classic::draw_play(&scene, &mut cache.classic, canvas);
    hud::draw(position, controls, &places, &scene, canvas);
}
