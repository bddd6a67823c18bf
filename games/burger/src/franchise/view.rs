//! The picture: a site's still scenery from a cached layer, what moves on it, and the bars and sheets over both.

mod bubbles;
mod closing;
mod contract;
mod cover;
mod figures;
mod fixtures;
mod hud;
mod lots;
mod map;
mod scenery;
mod sheet;
mod street;
mod theme;
mod weather;

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, DepthBuffer, Layer};

pub use self::cover::cover;
use super::layout::{Page, Places};
use super::rules::tuning::BEAT_TICKS;
use super::rules::{Outlet, Position};
use super::show::{Effect, Show};

#[derive(Debug, Default)]
pub struct Cache {
    depth_buffer: DepthBuffer,
    scenery: Layer,
    fixtures: fixtures::Fixtures,
    idlers: fixtures::Idlers,
    map: Picture<Rect>,
}

/// All that one frame is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub outlet: &'a Outlet,
    pub page: Page,
    pub places: &'a Places,
    pub show: &'a Show,
    /// As it stands in this frame.
    pub camera: &'a Camera,
    /// For idle motion, in ticks.
    pub time: f32,
    pub end_age: u32,
    /// The ticks of trade that this frame has yet to show.
    pub lag: f32,
}

impl Scene<'_> {
    /// How much of the current beat has passed.
    fn beat(self) -> f32 {
        ((self.outlet.clock % BEAT_TICKS) as f32 - self.lag) / BEAT_TICKS as f32
    }

    /// Each effect, with the share of its life that has passed.
    fn effects(self) -> impl Iterator<Item = (Effect, f32)> {
        let fraction = self.time.fract();
        self.show
            .effects
            .iter()
            .map(move |&(effect, age)| (effect, (age as f32 + fraction) / effect.ticks() as f32))
    }

    /// The nearest point that lands on a whole pixel, where a toy of many parts keeps its shape as it moves.
    fn snapped(self, point: Vec3) -> Vec3 {
        self.camera.pick(self.camera.pixel(point).as_vec2(), point.y).unwrap_or(point)
    }
}

pub fn draw(scene @ Scene { outlet, places, page, .. }: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    if page == Page::Map {
        return map::draw(canvas, &mut cache.map, scene);
    }
    let (light, (size, camera)) = (theme::of(outlet.stage).light, scenery::span(places));
    let revision = outlet.stage.number().into();
    cache.scenery.update(revision, size, &camera, light, |solids| scenery::paint(solids, outlet.stage));
    let solids = &mut cache.depth_buffer.begin_with(&cache.scenery, canvas, scene.camera, light);
    let fixtures = cache.fixtures.update(&places.camera, light);
    cache.idlers.reserve(scene.camera);
    lots::draw(solids, fixtures, &mut cache.idlers, scene);
    street::draw(solids, fixtures, &mut cache.idlers, scene);
    weather::draw(canvas, scene);
    match page {
        Page::Contract | Page::Terms => contract::draw(canvas, scene),
        Page::Closing => closing::draw(canvas, scene),
        Page::Lot(_) | Page::Office => {
            bubbles::draw_cursor(canvas, scene);
            hud::draw_figures(canvas, scene);
            sheet::draw(canvas, scene);
        }
        Page::Map | Page::Yard => {
            bubbles::draw(canvas, scene);
            hud::draw(canvas, scene);
        }
    }
}
