//! Drawing.
//!
//! The mesa and the track are drawn into a panorama, and then only where an edit changes them or a pan uncovers
//! them. A frame is the sky, that panorama, and the few things that move.

pub mod bench;
mod cover;
pub mod crowd;
mod cursor;
mod flora;
mod library;
pub mod marbles;
pub mod marks;
mod meshing;
pub mod models;
pub mod prompts;
mod scoreboard;
pub mod sky;
mod standings;
mod survey;
mod terrain;
mod trimmings;
mod valley;
mod wilds;
pub mod works;
pub mod world;

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Camera, DepthBuffer, Light, Panorama};

pub use self::cover::cover;
pub use self::prompts::{SHOULDERS, TAB};
use self::world::Grid;
use crate::controls::Controls;
use crate::layout::Places;
use crate::layout::lens::MOST_GLIDED_PIECES;
use crate::layout::widgets::Popup;
use crate::rules::{Piece, Position, Profile, Race};
use crate::show::Show;

/// A high desert sun, with warm shadows.
pub const SUN: Light =
    Light { direction: Vec3::new(-0.42, 0.72, 0.55), shadow: Color::hex(0x9686b4), ..Light::DAY };

/// All that a frame shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub places: &'a Places,
    /// As of this frame, between two ticks.
    pub camera: &'a Camera,
    pub controls: &'a Controls,
    pub show: &'a Show,
    pub end_age: u32,
    /// A piece to show where it belongs.
    pub hint: Option<Piece>,
}

/// What drawing keeps between frames.
#[derive(Default)]
pub struct Cache {
    /// Of the frame that the next two are for.
    size: IVec2,
    depth_buffer: DepthBuffer,
    scenery: Panorama,
    survey: survey::Survey,
    sky: sky::Sky,
    wilds: wilds::Wilds,
    bench: bench::Cache,
    thumbnails: [library::Thumbnail; 8],
}

pub fn draw(scene: Scene, profile: &Profile, cache: &mut Cache, canvas: &mut Canvas) {
    let position = scene.position;
    draw_world(scene, cache, canvas);
    match (&position.race, scene.controls.bench.popup) {
        (Some(race), _) => scoreboard::draw(scene, race, canvas),
        (None, Some(Popup::Library(tab))) => {
            library::draw(tab, profile, position.track(), &mut cache.thumbnails, canvas)
        }
        (None, Some(Popup::Naming(_, name))) => library::draw_naming(&name, canvas),
        (None, _) => draw_bench(scene, cache, canvas),
    }
    draw_prompts(scene, canvas);
}

/// What lies over the grid while building.
pub fn draw_bench(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { position, places, controls, show, .. } = scene;
    bench::draw(scene, &mut cache.bench, canvas);
    if controls.bench.popup.is_none() && !show.is_strip_taken(show.tip(position, controls)) {
        prompts::draw_legend(places.strip, canvas);
    }
}

/// The buttons of the view, and any tip or notice.
pub fn draw_prompts(scene: Scene, canvas: &mut Canvas) {
    let Scene { position, places, controls, show, .. } = scene;
    bench::draw_view_buttons(canvas);
    if let Some(tip) = show.tip(position, controls) {
        prompts::draw_tip(scene, tip, show.pulse_ticks(), canvas);
    }
    if let Some((notice, age)) = show.notice.get() {
        prompts::draw_notice(notice, age, places.strip, controls.has_bar(position), canvas);
    }
}

/// The sky, the mesa and all that is on it, wherever the bar will not cover them.
pub fn draw_world(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let (has_bar, frame) = (scene.controls.has_bar(scene.position), canvas.bounds());
    let uncovered = if has_bar { Rect { h: scene.places.bar.y, ..frame } } else { frame };
    canvas.clipped(uncovered, |canvas| paint_world(scene, cache, canvas));
}

fn paint_world(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { position, camera, controls, show, end_age, .. } = scene;
    let (track, dropping, race) = (position.track(), show.dropping.value().copied(), position.race.as_ref());
    if cache.size != canvas.size() {
        // To grow them would copy pixels that are of no more use.
        (cache.size, cache.depth_buffer, cache.scenery) =
            (canvas.size(), Default::default(), Default::default());
    }
    let open_air = world::rows_with_sky(camera, canvas.bounds());
    canvas.clipped(open_air, |canvas| cache.sky.draw(canvas, camera.origin(), race.map_or(0, Race::ticks)));

    let grid = if race.is_none() { Grid::Plain } else { Grid::Faint };
    let draw_track = |solids: &mut solid::Pass| {
        world::draw_track(solids, track, dropping);
        if race.is_none() {
            cursor::draw_open_ends(solids, track);
        }
    };
    let (is_calm, fraction) = (canvas.screen.reduced_motion, canvas.fraction);
    let mut solids = if controls.lens.is_warping() {
        let mut solids = cache.depth_buffer.begin(canvas, camera, &SUN);
        world::draw_mesa(&mut solids, grid);
        draw_track(&mut solids);
        solids
    } else {
        cache.scenery.is_dense = track.pieces().len() > MOST_GLIDED_PIECES;
        cache.scenery.invalidate(cache.survey.changes(track, dropping, camera), camera);
        let scenery = cache.scenery.update(race.is_none().into(), canvas.size(), camera, &SUN, |solids| {
            world::draw_ground(solids, grid);
            world::wilds_in_sight(solids).for_each(|piece| cache.wilds.stamp(solids, piece, &SUN));
            draw_track(solids);
        });
        cache.depth_buffer.begin_with(scenery, canvas, camera, &SUN)
    };
    if let Some((&piece, age)) = show.dropping.get() {
        cursor::draw_dropping(&mut solids, track, piece, age.at(fraction));
    }
    let works_clock = race.map_or(0, |race| race.ticks() + show.spectacle.standings_age(end_age));
    works::draw(&mut solids, track, dropping, race, works_clock as f32);
    if let Some(race) = race {
        let clock = if is_calm { 0 } else { works_clock };
        crowd::draw(&mut solids, track, race, clock);
        let balls = marbles::balls(race, &show.spectacle.runners, camera, fraction);
        marbles::draw(&mut solids, &balls, clock, fraction);
    } else {
        let is_moving = show.is_pulsing() && !is_calm;
        let beat = if is_moving { math::wave(show.pulse_ticks() as f32 + fraction, 45.0) } else { 0.0 };
        if let Some(piece) = scene.hint {
            cursor::draw_hint(&mut solids, piece);
        }
        cursor::draw(&mut solids, &position.workshop, controls.bench.shown_aim(), dropping, beat);
    }
    show.sparks.draw(canvas, camera.origin().as_vec2());
}
