//! The picture: a cached garden, then traces, food, snakes, sparks and words over it.

mod apple;
mod banner;
mod cover;
mod garden;
mod scatter;
mod signs;
mod snake;
mod stones;
mod traces;
mod warning;
mod wildlife;

use isocade_engine::prelude::*;

use crate::effects::Effects;
use crate::rules::Round;
use crate::stage::Stage;

pub use cover::cover;

/// The direction of the sun, which stands beyond the top left corner.
const SUN: Vec2 = vec2(-0.6, -0.8);
const SHADOW: Color = palette::GREEN[0].with_alpha(96);

/// What is kept between frames.
#[derive(Debug, Default)]
pub struct Cache {
    garden: garden::Cache,
    traces: traces::Cache,
    snakes: [snake::Cache; 2],
}

/// All that one frame shows.
#[derive(Clone, Copy)]
struct Scene<'a> {
    round: &'a Round,
    effects: &'a Effects,
    stage: &'a Stage,
}

pub fn draw(round: &Round, effects: &Effects, stage: &Stage, cache: &mut Cache, canvas: &mut Canvas) {
    let scene = Scene { round, effects, stage };
    garden::draw(canvas, scene, &mut cache.garden);
    traces::draw(canvas, scene, &mut cache.traces);
    wildlife::draw(canvas, scene);
    stones::draw(canvas, scene);
    warning::draw(canvas, scene);

    apple::draw_food(canvas, scene);
    for (player, cache) in cache.snakes.iter_mut().enumerate().take(round.snakes.len()) {
        snake::draw(canvas, scene, player, cache);
    }
    effects.sparks.draw(canvas, stage.lawn.origin().as_vec2());
    effects.shake.apply(canvas);

    signs::draw(canvas, scene);
    banner::draw_name_tags(canvas, scene);
    banner::draw_start_prompt(canvas, scene);
    // Once the round is over the banner has the floor.
    match round.outcome() {
        None => effects.floaters.draw(canvas, |point| stage.project(point)),
        Some(outcome) if !effects.has_had_its_moment() => banner::draw_verdict(canvas, scene, outcome),
        Some(_) => {}
    }
}
