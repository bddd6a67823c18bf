//! Drawing: a scrolling panorama of the valley, then the roof in 3D, then snow and figures on top.

pub mod bays;
pub mod costume;
pub mod cover;
mod ghost;
pub mod guides;
pub mod houses;
pub mod hud;
pub mod particles;
pub mod props;
pub mod scenery;
pub mod street;
pub mod textures;
pub mod town;
pub mod valley;
pub mod weather;

use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Cutout;
use isocade_engine::raster::solid::{self, DepthBuffer, Light, Panorama, Spot};

use self::bays::Paint;
use self::costume::{Guise, Outfit};
pub use self::cover::{cover, cover_with};
use self::valley::{Outlook, Valley};
use crate::controls::Controls;
use crate::layout::{self, Places};
use crate::rules::tuning::HOUSE_LENGTH;
use crate::rules::{Position, Roof, Stretch};
use crate::show::{CUT_AGE, Figure, Show};

/// The moon stands at the upper right, and lights everything.
pub const MOONLIGHT: Light = Light {
    direction: vec3(0.42, 0.62, 0.66),
    color: Color::hex(0xf8f6ff),
    shadow: Color::hex(0x8480c4),
    haze: Color::hex(0x0a0a28),
    rim: Color::hex(0x9cc4ff),
};
/// How long the iris takes to close before the cut, and to open after it.
const IRIS_TICKS: f32 = 13.0;

/// All that a frame is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    pub ghost: Option<&'a Position>,
    pub places: &'a Places,
    pub controls: &'a Controls,
    pub show: &'a Show,
    pub tips: &'a Tips,
    pub end_age: u32,
}

/// What drawing keeps between frames: the large art. Small models are statics, built on first use.
#[derive(Default)]
pub struct Cache {
    roof_art: RoofArt,
    valley: Valley,
}

/// How a mode dresses the roof, and what it adds to it.
pub trait Dressing {
    fn outfit(&self) -> &'static Outfit {
        &costume::RED_SUIT
    }

    /// That of the house with this number. The one behind the start is -1.
    fn paint(&self, number: i64) -> &'static Paint;

    /// Paints all of the frame that the houses leave.
    fn backdrop(&mut self, image: &mut Image, outlook: Outlook);

    /// Makes one picture ahead of need, in a frame that has time to spare.
    fn prepare(&mut self, buildings: &mut houses::Buildings);

    /// Whether he is still to be steered, if he has not fallen.
    fn is_running(&self) -> bool {
        true
    }

    /// Changes with whatever [`Self::fixed`] reads.
    fn revision(&self) -> u64 {
        0
    }

    /// Draws what stands still.
    fn fixed(&self, _: &mut solid::Pass) {}

    /// Draws what moves.
    fn moving(&mut self, _: &mut solid::Pass, _time: f32) {}
}

/// The classic game's: three colours of house above one town.
struct Classic<'a>(&'a mut Valley);

impl Dressing for Classic<'_> {
    fn paint(&self, number: i64) -> &'static Paint {
        &houses::PAINTS[(number + 1) as usize % houses::PAINTS.len()]
    }

    fn backdrop(&mut self, image: &mut Image, outlook: Outlook) {
        self.0.draw(image, &valley::VILLAGE, outlook);
    }

    fn prepare(&mut self, buildings: &mut houses::Buildings) {
        buildings.prepare(&houses::PAINTS);
    }
}

/// The art of the roof and the street.
#[derive(Default)]
pub struct RoofArt {
    depth_buffer: DepthBuffer,
    buildings: houses::Buildings,
    roof: Panorama,
    fixtures: scenery::Fixtures,
    street: Option<Cutout>,
    ghost: Picture,
}

pub fn draw(scene: Scene, cache: &mut Cache, canvas: &mut Canvas) {
    let anchor = world(scene, &mut cache.roof_art, &mut Classic(&mut cache.valley), canvas);
    let panel = hud::draw(canvas, scene, scene.position.score(), None);
    particles::draw_words(canvas, &scene.show.particles, anchor, panel);
    hud::tip(canvas, scene);
}

/// Draws all that lies under the figures and words. Returns the point that particles are measured from.
pub fn world(scene: Scene, cache: &mut RoofArt, dressing: &mut impl Dressing, canvas: &mut Canvas) -> Vec2 {
    let Scene { position: position @ &Position { drink, .. }, places, controls, show, end_age, .. } = scene;
    let (frame, time) = (canvas.screen.bounds, canvas.time(show.clock));
    let (figure, focus) = (show.figure.at(canvas.fraction), show.focus.at(canvas.fraction));
    let along = if show.is_in_the_street { position.santa.z } else { focus.z };
    let metres = f64::from(position.roof.passed) * f64::from(HOUSE_LENGTH) + f64::from(along);
    let outfit = dressing.outfit();
    let guise = Guise { outfit, drink, tipsiness: show.gauge, is_drinking: show.acting.is_drinking(), time };

    let has_gap = position.roof.houses.iter().any(|house| house.stretch == Stretch::Planks);
    let ridge = (position.fall.is_none() && !has_gap).then_some(places.anchor);
    dressing.backdrop(canvas, Outlook { ridge, metres, time });
    let anchor = if show.is_in_the_street {
        let street = cache.street.get_or_insert_with(street::paint);
        street::draw(canvas, street, &mut cache.depth_buffer, &figure, guise)
    } else {
        draw_roof(canvas, cache, dressing, scene, &figure, focus, guise);
        places.anchor
    };
    particles::draw(canvas, &show.particles, anchor.as_vec2());
    weather::snow(canvas, metres, time);
    show.shake.apply(canvas);
    if position.fall.is_some() && !controls.has_skipped {
        let from_cut = (Age(end_age).at(canvas.fraction) - CUT_AGE as f32).abs();
        let santa = anchor + layout::camera(1.0).pixel(figure.belly - focus);
        let center = if show.is_in_the_street { frame.center() } else { santa };
        iris(canvas, center.as_vec2(), from_cut / IRIS_TICKS);
    }
    anchor.as_vec2()
}

fn draw_roof(
    canvas: &mut Canvas,
    cache: &mut RoofArt,
    dressing: &mut impl Dressing,
    scene: Scene,
    figure: &Figure,
    focus: Vec3,
    guise: Guise,
) {
    let Scene { position, places: &Places { anchor, .. }, show, .. } = scene;
    let camera = layout::camera(1.0).looking_at(focus, anchor);
    // The camera moves by whole pixels. He takes up the remainder, or he would shiver against the frame.
    let remainder = (anchor.as_vec2() - camera.project(focus)) / camera.pixels_per_unit();
    let figure = figure.moved(camera.to_world(vec3(remainder.x, -remainder.y, 0.0)));

    let (roof, walls_hide) = (&position.roof, position.fall.is_some());
    let (buildings, revision) = (&mut cache.buildings, revision(roof, walls_hide, dressing.revision()));
    let is_running = position.fall.is_none() && dressing.is_running();
    let mut is_idle = true;
    let layer = cache.roof.update(revision, canvas.size(), &camera, &MOONLIGHT, |scene| {
        houses::draw(scene, buildings, roof, |number| dressing.paint(number), walls_hide);
        dressing.fixed(scene);
        scenery::fixed_shadows(scene, roof);
        is_idle = false;
    });
    if is_idle {
        dressing.prepare(buildings);
    }
    let ghost = scene.ghost;
    let mut scene = cache.depth_buffer.begin_with(layer, canvas, &camera, &MOONLIGHT);
    roof.placed_houses()
        .for_each(|(start, house)| houses::lights(&mut scene, house.stretch, start, guise.time));
    houses::footprints(&mut scene, &position.roof, &show.footprints);
    scenery::ground(&mut scene, &mut cache.fixtures, roof, guise.time);
    let feet = figure.belly.with_x(position.santa.x);
    if is_running {
        guides::edge_warning(scene.image(), &camera, position);
        guides::heading(scene.image(), &camera, &position.roof, feet, palette::NIGHT[3]);
    }
    santa_shadow(&mut scene, &figure);
    scenery::standing(&mut scene, &mut cache.fixtures, position, guise.time);
    dressing.moving(&mut scene, guise.time);
    if is_running {
        guides::lurch_arrows(scene.image(), &camera, feet, position.sway.warning());
    }

    if let Some(ghost) = ghost {
        ghost::draw(scene.image(), &mut cache.ghost, &camera, [position, ghost], guise.time);
    }
    costume::draw(&mut scene, &figure, guise);
    weather::gusts(canvas, &camera, &position.roof, guise.time);
    hud::flag_label(canvas, &camera, position);
}

/// A number that changes with all that stands still on the roof, given the revision of its `dressing`.
pub fn revision(roof: &Roof, walls_hide: bool, dressing: u64) -> u64 {
    let houses =
        roof.placed_houses().flat_map(|(_, house)| [house.stretch.half_width(), house.stretch.length()]);
    let things = roof.things().flat_map(|thing| [f32::from(thing.kind as u8), thing.x, thing.z]);
    let numbers = houses.chain(things).map(f32::to_bits).chain([roof.passed, walls_hide.into()]);
    math::extend_stable_hash(math::stable_hash(dressing.to_le_bytes()), numbers.flat_map(u32::to_le_bytes))
}

fn santa_shadow(scene: &mut solid::Pass, figure: &Figure) {
    let ground = Roof::point(figure.belly.x, figure.belly.z);
    if figure.belly.y > ground.y {
        scene.shadow(Spot::round(ground, 0.72).reach(0.25, 0.25).strength(0.65));
    }
}

/// Blacks out all but a circle, which is gone at an `opening` of 0 and clears the frame at 1.
fn iris(image: &mut Image, center: Vec2, opening: f32) {
    if opening < 1.0 {
        let farthest = image.size().as_vec2().length();
        image.stroke_circle(center, farthest, farthest * (1.0 - 0.6 * opening * opening), palette::INK);
    }
}

/// A sine that repeats every `period` ticks and is out of step for each `index`.
pub fn flicker(time: f32, period: f32, index: i32) -> f32 {
    math::wave(time + period * math::noise(index, 7), period)
}
