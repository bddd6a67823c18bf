//! Drawing.
//!
//! The mesa and the track are drawn into a panorama, and then only where an edit changes them or a pan uncovers
//! them. A frame is the sky, that panorama, and the few things that move.

mod bench;
mod cover;
mod cursor;
mod library;
mod marbles;
mod meshing;
mod models;
mod scoreboard;
mod sky;
mod survey;
mod world;

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Light, Panorama, Scene, Stage};

pub use self::cover::cover;
pub use self::marbles::marble_colors;
pub use self::meshing::piece_colors;
use crate::Marbles;
use crate::desk::Popup;
use crate::rules::Piece;

/// A high desert sun, with warm shadows.
const SUN: Light =
    Light { direction: Vec3::new(-0.42, 0.72, 0.55), shadow: Color::hex(0x9686b4), ..Light::DAY };

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    stage: Stage,
    scenery: Panorama,
    survey: survey::Survey,
    sky: sky::Sky,
    bench: bench::Cache,
    library: library::Cache,
}

pub fn draw(game: &Marbles, cache: &mut Cache, canvas: &mut Canvas) {
    let camera = game.desk.lens.camera_at(&canvas.screen, canvas.fraction);
    cache.sky.draw(canvas, camera.origin());

    let (screen, fraction) = (canvas.screen, canvas.fraction);
    let mut scene = if game.desk.lens.is_warping() {
        let mut scene = cache.stage.begin(canvas, &camera, &SUN);
        draw_scenery(game, &mut scene);
        scene
    } else {
        cache.scenery.invalidate(cache.survey.changes(game.track(), dropping(game), &camera), &camera);
        let draw = |scene: &mut Scene| draw_scenery(game, scene);
        let scenery = cache.scenery.update(game.race.is_none().into(), canvas.size(), &camera, &SUN, draw);
        cache.stage.begin_with(scenery, canvas, &camera, &SUN)
    };
    cursor::draw_dropping(game, &mut scene, fraction);
    match &game.race {
        Some(race) => marbles::draw(game, race, &mut scene, fraction),
        None => cursor::draw(game, &mut scene, &screen, fraction),
    }
    game.desk.effects.draw(canvas, &camera);

    match (&game.race, game.desk.popup) {
        (Some(race), _) => scoreboard::draw(game, race, &camera, canvas),
        (None, Some(Popup::Library(tab))) => library::draw(game, tab, &mut cache.library, canvas),
        (None, Some(Popup::Naming(_, name))) => library::draw_naming(&name, canvas),
        (None, _) => bench::draw(game, &camera, &mut cache.bench, canvas),
    }
    bench::draw_view_buttons(canvas);
    bench::draw_notice(game, canvas);
}

/// The piece that is still falling into place, and so is no part of the scenery.
fn dropping(game: &Marbles) -> Option<Piece> {
    game.desk.dropping.map(|(piece, _)| piece)
}

fn draw_scenery(game: &Marbles, scene: &mut Scene) {
    let is_building = game.race.is_none();
    world::draw_mesa(scene, if is_building { 1.0 } else { 0.55 });
    world::draw_track(scene, game.track(), dropping(game));
    if is_building {
        cursor::draw_open_ends(scene, game.track());
    }
}
