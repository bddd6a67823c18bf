//! The picture: a cached garden, then food, snakes, sparks and words over it.

mod apple;
mod cover;
mod garden;
mod head;
mod hud;
mod plants;
mod skin;
mod slice;
mod snake;
mod spine;
mod tube;
mod wildlife;

use isocade_engine::prelude::*;

use crate::effects::Effects;
use crate::rules::{Field, Round};
use crate::stage::Stage;

pub use cover::cover;

/// The direction of the sun, which stands beyond the top left corner.
const SUN: Vec2 = vec2(-0.6, -0.8);
const SHADOW: Color = palette::GREEN[0].with_alpha(96);

/// What is kept between frames.
#[derive(Debug, Default)]
pub struct Cache {
    garden: Picture<(Stage, Field)>,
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
    let (scene, field) = (Scene { round, effects, stage }, round.settings.field);
    let garden = cache.garden.get(canvas.size(), (*stage, field), |image| garden::paint(image, stage, field));
    canvas.copy_from(garden, IVec2::ZERO);
    wildlife::draw(canvas, scene);
    hud::draw_stones(canvas, scene);

    apple::draw_food(canvas, scene);
    for (player, cache) in cache.snakes.iter_mut().enumerate().take(round.snakes.len()) {
        snake::draw(canvas, scene, player, cache);
    }
    let fraction = canvas.fraction;
    effects.particles.draw(canvas, stage.lawn.origin().as_vec2(), fraction);
    effects.shake.apply(canvas);

    hud::draw_scores(canvas, scene);
    hud::draw_name_tags(canvas, scene);
    // Once the round is over the banner has the floor.
    match round.outcome() {
        None => effects.floaters.draw(canvas, |point| stage.project(point)),
        Some(outcome) if !effects.has_had_its_moment() => hud::draw_banner(canvas, scene, outcome),
        Some(_) => {}
    }
}
