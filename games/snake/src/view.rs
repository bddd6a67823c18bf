//! The picture: a cached garden, then traces, food, snakes, sparks and words over it.

pub mod apple;
mod banner;
pub mod cover;
pub mod garden;
pub mod ghost;
pub mod scatter;
pub mod signs;
pub mod snake;
pub mod stones;
mod traces;
mod warning;
pub mod wildlife;

use isocade_engine::prelude::*;

use crate::controls::Controls;
use crate::layout::Places;
use crate::rules::Position;
use crate::show::{Show, is_verdict_read};

pub use cover::cover;

/// The direction of the sun, which stands beyond the top left corner.
pub const SUN: Vec2 = vec2(-0.6, -0.8);
pub const SHADOW: Color = palette::GREEN[0].with_alpha(96);

/// What is kept between frames.
#[derive(Debug, Default)]
pub struct Cache {
    garden: garden::Cache,
    flowers: traces::Flowers,
    snakes: [snake::Cache; 2],
}

/// All that one frame shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub ghost: Option<&'a Position>,
    pub places: &'a Places,
    pub controls: &'a Controls,
    pub show: &'a Show,
    pub end_age: u32,
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { position, ghost, places, controls, show, end_age } = scene;
    garden::draw(canvas, scene, &mut cache.garden);
    traces::draw(canvas, scene, &mut cache.flowers);
    wildlife::draw(canvas, scene);
    stones::draw(canvas, places, show.turn.value().copied());
    warning::draw(canvas, scene);

    if let Some(ghost) = ghost.filter(|ghost| ghost.outcome().is_none()) {
        let lag = 1.0 - ghost.progress as f32 / isocade_engine::TICKS_PER_SECOND as f32;
        ghost::draw(canvas, places, &ghost.snakes[0].body, ghost.snakes[0].heading, lag);
    }
    apple::draw_food(canvas, scene);
    for (player, cache) in cache.snakes.iter_mut().enumerate().take(position.snakes.len()) {
        snake::draw(canvas, scene, player, cache);
    }
    show.sparks.draw(canvas, places.lawn.origin().as_vec2());
    show.shake.apply(canvas);

    signs::draw(canvas, scene);
    banner::draw_name_tags(canvas, scene);
    banner::draw_start_prompt(canvas, scene);
    // Once the round is over the banner has the floor.
    match position.outcome() {
        None => show.floaters.draw(canvas, |point| places.project(point)),
        Some(outcome) if !is_verdict_read(controls, end_age) => banner::draw_verdict(canvas, scene, outcome),
        Some(_) => {}
    }
}
