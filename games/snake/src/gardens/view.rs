//! The picture: cached scenery, then the pieces, the snake, sparks and words over it.

mod card;
mod cover;
mod figures;
mod ground;
mod hud;
mod map;
mod pieces;
mod scenery;
mod snake;
mod surroundings;
mod walls;
mod weather;

use isocade_engine::prelude::*;

use super::controls::Controls;
use super::layout::Page;
use super::rules::{Attempt, Level, Position, STEP_TICKS};
use super::show::Show;
use crate::layout::Places;
use crate::view::{ghost, snake as classic_snake, stones};

pub use cover::cover;

/// What is kept between frames.
#[derive(Debug, Default)]
pub struct Cache {
    scenery: scenery::Cache,
    sprites: pieces::Sprites,
    snake: classic_snake::Cache,
}

/// All that one frame shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub ghost: Option<&'a Position>,
    pub places: &'a Places,
    pub controls: &'a Controls,
    pub show: &'a Show,
}

impl Scene<'_> {
    fn level(&self) -> &'static Level {
        self.position.stage.level()
    }

    /// How many cells the picture is behind the rules: 1 just after a step, and 0 as the next falls due.
    fn lag(&self, canvas: &Canvas) -> f32 {
        math::progress(self.show.motion.step_age.at(canvas.fraction), STEP_TICKS as f32, 0.0)
    }
}

pub fn draw(
    scene @ Scene { position, places, controls, show, .. }: Scene,
    cache: &mut Cache,
    canvas: &mut Canvas,
) {
    let page = controls.page(position);
    let garden = if let Page::Map(garden) = page { garden } else { position.stage.garden() };
    scenery::draw(
        canvas,
        places,
        garden,
        position.attempt.as_ref().map(|_| position.stage),
        &mut cache.scenery,
    );
    weather::draw(canvas, places, garden, show.clock);
    match &position.attempt {
        None => map::draw(canvas, scene, garden, &mut cache.snake),
        Some(attempt) => draw_level(canvas, scene, attempt, page, cache),
    }
}

fn draw_level(canvas: &mut Canvas, scene: Scene, attempt: &Attempt, page: Page, cache: &mut Cache) {
    let Scene { places, show, .. } = scene;
    stones::draw(canvas, places, show.turn.value().copied());
    cache.sprites.fit(places.cell);
    pieces::draw(canvas, scene, &attempt.board, &cache.sprites);
    let ghost =
        scene.ghost.and_then(|ghost| ghost.attempt.as_ref()).filter(|it| it.has_begun() && it.fate.is_none());
    if let Some(Attempt { board, wait, .. }) = ghost {
        ghost::draw(canvas, places, &board.body, board.heading, *wait as f32 / STEP_TICKS as f32);
    }
    snake::draw(canvas, scene, attempt, &mut cache.snake);
    pieces::draw_hedgehogs(canvas, scene, &attempt.board, &cache.sprites);
    show.sparks.draw(canvas, places.lawn.origin().as_vec2());
    show.shake.apply(canvas);

    hud::draw(canvas, scene, attempt);
    match page {
        Page::Stars => card::draw(canvas, scene, attempt),
        Page::Level => hud::draw_words(canvas, scene, attempt),
        Page::Map(_) | Page::Farewell => {}
    }
}
