//! The picture: a sky, the still scenery from a cached layer as wide as the strip, the toys that move, and the
//! bubbles, bars and office over them. Panning only copies another part of the layer.

mod advice;
mod badges;
mod books;
mod bubbles;
mod bus;
mod buttons;
mod cover;
mod cursor;
mod effects;
mod factory;
mod farm;
mod finale;
mod ground;
mod hud;
mod office;
mod restaurant;
mod scenery;
mod sky;
mod staff;
mod timers;

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Layer, Mesh, Pose, Scene, DepthBuffer, Style};

pub use self::cover::cover;
use crate::BurgerTycoon;
use crate::art::{SUN, TOY};
use crate::coach::Holdup;
use crate::rules::Business;
use crate::show::{Flourish, POKE_TICKS, Show};
use crate::thing::Thing;
use crate::viewport::STRIP_WIDTH;

/// Idle motion starts over after this long, while an `f32` still tells fractions of a tick apart.
const IDLE_LOOP_TICKS: u32 = seconds(3600.0);

#[derive(Debug, Default)]
pub struct Cache {
    depth_buffer: DepthBuffer,
    scenery: Layer,
    sky: Picture,
}

/// All that one frame is drawn from.
struct Moment<'a> {
    business: &'a Business,
    show: &'a Show,
    holdup: Option<Holdup>,
    screen: Screen,
    camera: Camera,
    /// For idle motion, in ticks.
    time: f32,
    /// The share of the latest tick that this frame has yet to show.
    lag: f32,
}

impl Moment<'_> {
    /// Ticks since the business closed.
    fn time_closed(&self) -> f32 {
        self.show.closed_ticks.min(IDLE_LOOP_TICKS) as f32
    }

    /// Whether anything within `reach` tiles of `point` can be in the frame.
    fn sees(&self, point: Vec3, reach: f32) -> bool {
        let margin = (reach * self.camera.pixels_per_unit()) as i32;
        self.screen.bounds.inset(-margin).contains(self.camera.project(point))
    }

    /// The nearest point that lands on a whole pixel, where a toy of many parts keeps its shape as it moves.
    fn snapped(&self, point: Vec3) -> Vec3 {
        self.camera.pick(self.camera.pixel(point).as_vec2(), point.y).unwrap_or(point)
    }

    /// How far through its bounce `thing` is, from 0 to 1, if it was just tapped.
    fn poke(&self, thing: Thing) -> Option<f32> {
        let effect = self.show.effects.iter().find(|effect| effect.flourish == Flourish::Poke(thing))?;
        Some(effect.age as f32 / POKE_TICKS as f32)
    }

    /// The squash of `thing`, and `style` with its flash.
    fn bounce(&self, thing: Thing, style: Style<'static>) -> (f32, Style<'static>) {
        let Some(progress) = self.poke(thing) else { return (1.0, style) };
        let flash = if self.screen.reduced_motion { 0.0 } else { 0.8 * (1.0 - math::ease_out(progress)) };
        (1.0 + 0.35 * math::wobble(progress, 1.5), style.flash(Color::WHITE, flash))
    }

    /// Draws a bouncing copy of a still thing over the one in the scenery, while it is tapped.
    fn draw_poked(&self, scene: &mut Scene, thing: Thing, mesh: &Mesh, at: Vec3) {
        if let Some(progress) = self.poke(thing) {
            let stretch = vec3(1.01, 1.01 + 0.25 * math::arc(progress) / thing.footprint().x.sqrt(), 1.01);
            scene.mesh(mesh, Pose::at(at).stretched(stretch), self.bounce(thing, TOY).1);
        }
    }
}

pub fn draw(game: &BurgerTycoon, cache: &mut Cache, canvas: &mut Canvas) {
    let (business, viewport, screen) = (&game.business, &game.desk.viewport, canvas.screen);
    let moment = &Moment {
        business,
        show: &game.desk.show,
        holdup: game.desk.coach.holdup(business),
        screen,
        camera: viewport.camera(&screen, canvas.fraction),
        time: canvas.time(game.desk.show.ticks % IDLE_LOOP_TICKS + 1),
        lag: if game.is_running() { 1.0 - canvas.fraction } else { 0.0 },
    };
    let strip = ivec2((STRIP_WIDTH * viewport.scale()).ceil() as i32 + 1, screen.bounds.h);
    cache.scenery.update(scenery::revision(business), strip, &viewport.strip_camera(), &SUN, |scene| {
        ground::draw(scene, business);
        scenery::draw(scene, business);
    });
    sky::draw(canvas, &mut cache.sky, moment);

    let (focused, lesson) = (cursor::focused(canvas, moment), game.desk.coach.lesson);
    let scene = &mut cache.depth_buffer.begin_with(&cache.scenery, canvas, &moment.camera, &SUN);
    if game.is_running() {
        cursor::draw_outline(scene.image(), moment, focused, lesson.map(|(lesson, _)| lesson));
    }
    farm::draw(scene, moment);
    factory::draw(scene, moment);
    restaurant::draw(scene, moment);
    bus::draw(scene, moment);
    staff::draw(scene, moment);
    effects::draw_solids(scene, moment);
    finale::draw_solids(scene, moment);

    effects::draw_drought(canvas, moment);
    finale::draw(canvas, moment);
    if game.is_running() {
        bubbles::draw(canvas, moment);
        if let Some(thing) = focused {
            cursor::draw_pointer(canvas, moment, thing);
        }
        effects::draw_numbers(canvas, moment);
        buttons::draw(canvas, moment, game);
        advice::draw(canvas, moment, game);
    }
    if let Some(tab) = game.desk.office {
        office::draw(canvas, moment, tab, game.desk.errand);
    }
    hud::draw(canvas, moment, game.is_running());
}
