//! Drawing.
//!
//! The mesa and the track are drawn into a panorama, and then only where an edit changes them or a pan uncovers
//! them. A frame is the sky, that panorama, and the few things that move.

mod advice;
mod bench;
mod cover;
mod crowd;
mod cursor;
mod flora;
mod library;
mod marbles;
mod marks;
mod meshing;
mod models;
mod scoreboard;
mod sky;
mod standings;
mod survey;
mod terrain;
mod trimmings;
mod valley;
mod world;

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Light, Panorama, Scene, DepthBuffer};

pub use self::cover::cover;
pub use self::marbles::marble_colors;
pub use self::meshing::piece_colors;
use self::world::Grid;
use crate::desk::Popup;
use crate::rules::{Piece, Race};
use crate::{Marbles, layout};

/// A high desert sun, with warm shadows.
const SUN: Light =
    Light { direction: Vec3::new(-0.42, 0.72, 0.55), shadow: Color::hex(0x9686b4), ..Light::DAY };

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    depth_buffer: DepthBuffer,
    scenery: Panorama,
    survey: survey::Survey,
    sky: sky::Sky,
    bench: bench::Cache,
    library: library::Cache,
}

pub fn draw(game: &Marbles, cache: &mut Cache, canvas: &mut Canvas) {
    let camera = game.desk.lens.camera_at(&canvas.screen, canvas.fraction);
    let mut uncovered = canvas.bounds();
    if game.has_bar() {
        uncovered.h = layout::bar(&canvas.screen).y;
    }
    canvas.clipped(uncovered, |canvas| draw_world(game, &camera, cache, canvas));
    match (&game.race, game.desk.popup) {
        (Some(race), _) => scoreboard::draw(game, race, &camera, canvas),
        (None, Some(Popup::Library(tab))) => library::draw(game, tab, &mut cache.library, canvas),
        (None, Some(Popup::Naming(_, name))) => library::draw_naming(&name, canvas),
        (None, _) => bench::draw(game, &camera, &mut cache.bench, canvas),
    }
    bench::draw_view_buttons(canvas);
    if let Some(hint) = game.hint() {
        advice::draw_hint(game, hint, &camera, canvas);
    }
    if let Some((notice, age)) = &game.desk.notice {
        advice::draw_notice(game, notice, *age, canvas);
    }
}

fn draw_world(game: &Marbles, camera: &Camera, cache: &mut Cache, canvas: &mut Canvas) {
    let open_air = world::rows_with_sky(camera, canvas.bounds());
    let ticks = game.race.as_ref().map_or(0, Race::ticks);
    canvas.clipped(open_air, |canvas| cache.sky.draw(canvas, camera.origin(), ticks));

    let (screen, fraction) = (canvas.screen, canvas.fraction);
    let mut scene = if game.desk.lens.is_warping() {
        let mut scene = cache.depth_buffer.begin(canvas, camera, &SUN);
        draw_scenery(game, &mut scene);
        scene
    } else {
        cache.scenery.invalidate(cache.survey.changes(game.track(), dropping(game), camera), camera);
        let draw = |scene: &mut Scene| draw_scenery(game, scene);
        let scenery = cache.scenery.update(game.race.is_none().into(), canvas.size(), camera, &SUN, draw);
        cache.depth_buffer.begin_with(scenery, canvas, camera, &SUN)
    };
    cursor::draw_dropping(game, &mut scene, fraction);
    match &game.race {
        Some(race) => {
            crowd::draw(game, race, &mut scene, screen.reduced_motion);
            marbles::draw_glory(game, race, &mut scene, &screen, fraction);
            marbles::draw(game, race, &mut scene, fraction);
        }
        None => cursor::draw(game, &mut scene, &screen, fraction),
    }
    game.desk.effects.draw(canvas, camera);
}

/// The piece that is still falling into place, and so is no part of the scenery.
fn dropping(game: &Marbles) -> Option<Piece> {
    game.desk.dropping.map(|(piece, _)| piece)
}

fn draw_scenery(game: &Marbles, scene: &mut Scene) {
    let is_building = game.race.is_none();
    world::draw_mesa(scene, if is_building { Grid::Plain } else { Grid::Faint });
    world::draw_track(scene, game.track(), dropping(game));
    if is_building {
        cursor::draw_open_ends(scene, game.track());
    }
}
