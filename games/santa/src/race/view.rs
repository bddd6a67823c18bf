//! Drawing: the lake, the classic roof, the course's marks, and the four Santas.

mod course;
pub mod cover;
mod lake;
mod santas;

use arrayvec::ArrayVec;
use isocade_engine::palette::{GOLD, INK};
use isocade_engine::party::{Roster, SEATS};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, DepthBuffer, Impostor, Panorama, Style};

use super::layout::Places;
use super::rules::Position;
use super::rules::tuning::{LAST_RIBBON_FACTOR, LEGS};
use super::show::Show;
use crate::layout::camera;
use crate::rules::{Drink, Roof, ThingKind};
use crate::text::race;
use crate::view::houses::{self, Buildings, PAINTS};
use crate::view::props::PROPS;
use crate::view::scenery::{self, Fixtures};
use crate::view::{MOONLIGHT, flicker, revision, weather};

/// How long the last leg's notice stays.
const NOTICE_TICKS: f32 = 150.0;

/// All that a frame is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub roster: &'a Roster,
    pub show: &'a Show,
}

#[derive(Default)]
pub struct Cache {
    lake: lake::Cache,
    depth_buffer: DepthBuffer,
    buildings: Buildings,
    roof: Panorama,
    fixtures: Fixtures,
    cookies: Impostor,
    santas: [santas::Portrait; SEATS],
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let (Scene { position, roster, show }, places) = (scene, Places::new(&canvas.screen));
    let (fraction, time, roof) = (canvas.fraction, canvas.time(show.clock.0), &position.roof);
    let metres = show.metres.at(fraction);
    lake::draw(canvas, &mut cache.lake, metres, time, position.legs() + 1 >= LEGS);

    let focus = Vec3::Z * position.z_of(metres);
    let camera = camera(1.0).looking_at(focus, places.anchor);
    // The camera moves by whole pixels. The pack takes up the remainder, or it would shiver against the frame.
    let remainder = (places.anchor.as_vec2() - camera.project(focus)) / camera.pixels_per_unit();
    let pack = focus + camera.to_world(vec3(remainder.x, -remainder.y, 0.0));
    let feet = show.actors.each_ref().map(|actor| pack + actor.feet.at(fraction));

    let mut is_idle = true;
    let layer = cache.roof.update(revision(roof, true, 0), canvas.size(), &camera, &MOONLIGHT, |pass| {
        // Each leg has its colour.
        let paint = |number: i64| &PAINTS[(number.max(0) / 2) as usize % PAINTS.len()];
        houses::draw(pass, &mut cache.buildings, roof, paint, true);
        course::marks(pass, position);
        scenery::fixed_shadows(pass, roof);
        is_idle = false;
    });
    if is_idle {
        cache.buildings.prepare(&PAINTS);
    }
    let mut pass = cache.depth_buffer.begin_with(layer, canvas, &camera, &MOONLIGHT);
    roof.placed_houses().for_each(|(start, house)| houses::lights(&mut pass, house.stretch, start, time));
    let prints: ArrayVec<Vec2, 20> =
        show.footprints.iter().map(|it| it.with_y(position.z_of(it.y))).collect();
    houses::footprints(&mut pass, roof, &prints);
    scenery::ground(&mut pass, &mut cache.fixtures, roof, time);
    course::arrows(&mut pass, roof, time);
    santas::ground(&mut pass, scene, feet);
    things(&mut pass, &mut cache.fixtures, &mut cache.cookies, roof, time);
    course::ribbon(&mut pass, position, show.ribbon_age.at(fraction), time);
    santas::draw(&mut pass, &mut cache.santas, scene, feet);

    weather::gusts(canvas, &camera, roof, time);
    show.sparks.draw(canvas, places.anchor.as_vec2());
    weather::snow(canvas, metres.into(), time);
    course::prize(canvas, &camera, position);
    santas::labels(canvas, &camera, scene, feet);
    show.shake.apply(canvas);
    notice(canvas, scene, places.notice);
    show.scoreboard.draw(canvas, roster);
    santas::tallies(canvas, scene);
}

/// What stands on the roof. Plates are many here, so they are stamped and do not turn.
fn things(pass: &mut solid::Pass, fixtures: &mut Fixtures, cookies: &mut Impostor, roof: &Roof, time: f32) {
    let cookies =
        cookies.update(0, (Vec3::splat(-0.6), Vec3::splat(0.6)), &pass.camera(), &MOONLIGHT, |pass| {
            pass.mesh(&PROPS.cookies, Vec3::ZERO, Style::FLAT.outline(INK));
        });
    for thing in roof.things() {
        let at = Roof::point(thing.x, thing.z);
        match thing.kind {
            _ if !scenery::is_near_the_clip(pass, at) => {}
            ThingKind::Cookies if thing.touched => {}
            ThingKind::Cookies => {
                pass.impostor(
                    cookies,
                    at + Vec3::Y * (0.2 + 0.06 * flicker(time, 80.0, (thing.x * 100.0) as i32)),
                );
            }
            _ => scenery::prop(pass, fixtures, thing, Drink::Cocoa, time),
        }
    }
    scenery::windsocks(pass, fixtures, roof, time);
}

fn notice(canvas: &mut Canvas, Scene { position, show, .. }: Scene, at: IVec2) {
    let age = show.ribbon_age.at(canvas.fraction) - Show::NOTICE_AGE as f32;
    if position.legs() + 1 == LEGS && (0.0..NOTICE_TICKS).contains(&age) {
        let at = at - IVec2::Y * (20.0 * (1.0 - math::pop(age / 14.0))) as i32;
        let words = race::LAST_LEG.get(canvas.lang());
        canvas.text(at, TextStyle::banner(Face::Heading, &GOLD).centered(), words);
        let factor = format_args!("×{LAST_RIBBON_FACTOR}");
        canvas.text(at + IVec2::Y * 22, TextStyle::banner(Face::Display, &GOLD).centered(), factor);
    }
}
