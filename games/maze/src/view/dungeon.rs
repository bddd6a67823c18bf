//! The torch-lit view, painted from the ground up.

use isocade_engine::palette::INK;
use isocade_engine::prelude::*;

use super::light::{Pool, Scenery};
use super::sprites::stand;
use super::theme::Theme;
use super::{Scene, actors, blast, marks, props};
use crate::rules::{Phase, Symbol};

const LANTERN_REACH_CELLS: f32 = 2.7;
const IRIS_TICKS: f32 = 26.0;

pub fn draw(canvas: &mut Canvas, scene: Scene, cache: &mut Option<Scenery>) {
    let Scene { position, show, places, offset, time, .. } = scene;
    let (theme, area) = (Theme::of(position.level), places.world());
    cache.take_if(|scenery| !scenery.shows(&position.grid, places.lattice, theme, area));
    let scenery = cache.get_or_insert_with(|| Scenery::new(&position.grid, places.lattice, theme, area));

    let flicker_time = if canvas.screen.reduced_motion { 0.0 } else { time };
    let hero = show.hero.place(canvas.time(show.hero.age.0));
    let pools = [Some(lantern(canvas, scene, hero, flicker_time)), blast::light(canvas, scene)];
    scenery.paint(canvas, offset, flicker_time, &pools);

    props::motes(canvas, scene, theme);
    blast::draw_scorch(canvas, scene);
    marks::draw_threats(canvas, scene);
    props::exit(canvas, scene);
    // The one that holds the hero is drawn with the hero.
    for trap in position.grid.find(Symbol::Trap).filter(|&trap| trap != position.attempt.hero) {
        stand(canvas, &scene.sprites().trap, scene.at(trap) + vec2(1.0, 5.0) * scene.sprites().zoom);
    }
    for &torch in &scenery.torches {
        props::torch(canvas, scene.sprites(), torch + offset.as_vec2(), time + torch.x * 7.0 + 4096.0);
    }
    marks::draw_route(canvas, scene);
    marks::draw_reach(canvas, scene);
    for &star in &position.attempt.stars {
        props::star(canvas, scene.sprites(), scene.at(star), time + (star.x * 17) as f32);
    }
    actors::draw(canvas, scene);
    blast::draw(canvas, scene);
    show.debris.sparks.draw(canvas, offset.as_vec2());
    show.shake.apply(canvas);

    let opening = canvas.time(show.level_age.0) / IRIS_TICKS;
    if opening < 1.0 && !canvas.screen.reduced_motion {
        canvas.vignette(scene.middle(hero), Vec2::splat(90.0 + 1800.0 * math::ease_in(opening)), INK);
    }
}

/// The hero's own light, which gutters on capture.
fn lantern(canvas: &Canvas, Scene { position, places, end_age, .. }: Scene, hero: Vec2, time: f32) -> Pool {
    let out =
        if position.phase() == Phase::Caught { math::ease_out(canvas.time(end_age) / 50.0) } else { 0.0 };
    let breath = 1.0 + 0.025 * math::wave(time, 47.0) + 0.015 * math::wave(time, 23.0);
    let radius = LANTERN_REACH_CELLS * places.lattice.across.x as f32 * breath * (1.0 - 0.6 * out);
    Pool { center: places.lattice.middle(hero), radius, strength: 105.0 }
}
