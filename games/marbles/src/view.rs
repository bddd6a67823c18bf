//! Drawing.
//!
//! The mesa and the track are drawn once into a layer a little larger than the frame, and again only when the
//! track changes or the view leaves the layer. A frame is the sky, that layer, and the few things that move.

mod bench;
mod cover;
mod cursor;
mod library;
mod marbles;
mod meshing;
mod models;
mod scoreboard;
mod sky;
mod world;

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Layer, Light, Stage};

pub use self::cover::cover;
pub use self::marbles::marble_colors;
pub use self::meshing::piece_colors;
use crate::Marbles;
use crate::desk::Popup;

/// The layer's corner snaps to a grid of this pitch, and it is this much larger than the frame.
const LAYER_SLACK_PX: i32 = 192;
/// A high desert sun, with warm shadows.
const SUN: Light =
    Light { direction: Vec3::new(-0.42, 0.72, 0.55), shadow: Color::hex(0x9686b4), ..Light::DAY };

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    stage: Stage,
    scenery: Layer,
    sky: sky::Sky,
    bench: bench::Cache,
    library: library::Cache,
}

pub fn draw(game: &Marbles, cache: &mut Cache, canvas: &mut Canvas) {
    let camera = game.desk.lens.camera_at(&canvas.screen, canvas.fraction);
    cache.sky.draw(canvas, camera.origin());
    update_scenery(game, &mut cache.scenery, &camera, canvas.size());

    let (screen, fraction) = (canvas.screen, canvas.fraction);
    let mut scene = cache.stage.begin_with(&cache.scenery, canvas, &camera, &SUN);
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

fn update_scenery(game: &Marbles, layer: &mut Layer, camera: &Camera, frame: IVec2) {
    let slack = if game.desk.lens.is_warping() { 1 } else { LAYER_SLACK_PX };
    let shift = (-camera.origin()).rem_euclid(IVec2::splat(slack));
    let dropping = game.desk.dropping.map(|(piece, _)| piece);
    let is_building = game.race.is_none();
    let left_out = dropping.map_or([-1; 3], |piece| [piece.cell.x, piece.cell.y, piece.level]);
    let state = left_out.map(|part| part as u8).into_iter().chain([is_building.into()]);
    let revision = game.track().fingerprint() ^ math::stable_hash(state);
    layer.update(revision, frame + slack, &camera.panned(shift), &SUN, |scene| {
        world::draw_mesa(scene, if is_building { 1.0 } else { 0.55 });
        world::draw_track(scene, game.track(), dropping);
        if is_building {
            cursor::draw_open_ends(scene, game.track());
        }
    });
}
