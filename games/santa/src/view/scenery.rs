//! Places the props: first what lies flat, then what stands up.

use isocade_engine::draw::twinkle;
use isocade_engine::palette::{GOLD, GREEN, INK, PAPER, RED};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Flipbook, Impostor, Pose, Spot, Style};

use super::props::{CHIMNEY_HEIGHT, POLE_HEIGHT, PROPS};
use super::textures::SNOW;
use super::{MOONLIGHT, flicker};
use crate::rules::tuning::{GUSTS, PITCH};
use crate::rules::{Drink, Position, Roof, Side, Stretch, Thing, ThingKind};

/// Shadows fall away from the moon by this much.
const SHADOW_OFFSET: Vec3 = vec3(-0.3, 0.0, -0.08);

/// More than any thing and its smoke reach from its foot.
const REACH_PX: i32 = 72;

/// A number that stays with a thing, to put its animation out of step with the others'.
fn quirk(thing: Thing) -> i32 {
    (thing.x * 100.0) as i32
}

/// A treat rocks through this many poses.
const POSES: usize = 7;
/// A windsock holds each pose for this long.
const FLUTTER_TICKS: f32 = 3.0;

/// The things on the roof, each drawn once in each of its poses.
pub struct Fixtures {
    chimney: Impostor,
    aerial: Impostor,
    /// For each side of the ridge.
    dormers: [Impostor; 2],
    ice: [Impostor; 2],
    drink: Flipbook<POSES>,
    cookies: Flipbook<POSES>,
    /// For each way that the wind blows.
    windsocks: Flipbook<2>,
}

impl Default for Fixtures {
    fn default() -> Self {
        Self {
            chimney: Impostor::default(),
            aerial: Impostor::default(),
            dormers: Default::default(),
            ice: Default::default(),
            drink: Flipbook::new((vec3(-0.4, -0.1, -0.3), vec3(0.4, 0.9, 0.3))),
            cookies: Flipbook::new((vec3(-0.4, 0.0, -0.4), vec3(0.4, 0.5, 0.4))),
            windsocks: Flipbook::new((vec3(-1.05, 0.0, -0.5), vec3(1.05, POLE_HEIGHT + 0.1, 0.5))),
        }
    }
}

/// The pose nearest to a `swing` from -1 to 1, and the swing that it shows.
fn pose_of(swing: f32) -> (usize, f32) {
    let half = (POSES / 2) as f32;
    let step = (swing * half).round();
    ((step + half) as usize, step / half)
}

impl Fixtures {
    fn draw(&mut self, scene: &mut solid::Pass, thing: Thing) {
        let side = usize::from(thing.x > 0.0);
        let (impostor, reach, top) = match thing.kind {
            ThingKind::Chimney => (&mut self.chimney, Vec2::splat(0.15), 1.3),
            ThingKind::Dormer => (&mut self.dormers[side], Vec2::splat(0.25), 1.2),
            ThingKind::Ice => (&mut self.ice[side], Vec2::splat(0.1), 0.3),
            _ => (&mut self.aerial, Vec2::splat(0.3), 1.6),
        };
        let reach = thing.kind.half_size() + reach;
        let bounds = (vec3(-reach.x, -0.3, -reach.y), vec3(reach.x, top, reach.y));
        let impostor =
            impostor.update(0, bounds, &scene.camera(), &MOONLIGHT, |scene| model(scene, thing, Vec3::ZERO));
        scene.impostor(impostor, Roof::point(thing.x, thing.z));
    }
}

/// Draws a fixture with its origin `at` a point.
fn model(scene: &mut solid::Pass, thing: Thing, at: Vec3) {
    match thing.kind {
        ThingKind::Chimney => scene.outlined(INK, |scene| {
            scene.mesh(&PROPS.stack, at, Style::FLAT.texture(&PROPS.bricks));
            scene.mesh(&PROPS.chimney_top, at, Style::FLAT);
        }),
        ThingKind::Dormer => {
            let pose = Pose::at(at).stretched(vec3(Side::of(thing.x).sign(), 1.0, 1.0));
            scene.mesh(&PROPS.dormer, pose, Style::FLAT.outline(INK));
        }
        ThingKind::Ice => scene.mesh(&PROPS.sheet, ice_pose(thing, at), Style::UNLIT.texture(&PROPS.ice)),
        _ => scene.mesh(&PROPS.aerial, at, Style::FLAT.outline(INK)),
    }
}

fn ice_pose(ice: Thing, at: Vec3) -> Pose {
    Pose::at(at + Vec3::Y * 0.03).turned_z(-Side::of(ice.x).sign() * math::atan2(PITCH, 1.0))
}

fn is_treat(thing: &Thing) -> bool {
    matches!(thing.kind, ThingKind::Bottle | ThingKind::Cookies)
}

/// The shadows that never change.
pub fn fixed_shadows(scene: &mut solid::Pass, roof: &Roof) {
    roof.things().filter(|thing| !is_treat(thing)).for_each(|thing| shadow(scene, thing));
}

/// Ice, and the shadows of treats.
pub fn ground(scene: &mut solid::Pass, fixtures: &mut Fixtures, roof: &Roof, time: f32) {
    for ice in in_sight(scene, roof).filter(|thing| thing.kind == ThingKind::Ice) {
        fixtures.draw(scene, ice);
        let pose = ice_pose(ice, Roof::point(ice.x, ice.z));
        for (index, spot) in (0..).zip([vec3(0.2, 0.0, -0.7), vec3(-0.3, 0.0, 0.1), vec3(0.15, 0.0, 0.8)]) {
            let at = scene.camera().pixel(pose.point(spot));
            glint(scene.image(), at, (5.0 * flicker(time, 60.0, index)) as i32);
        }
    }
    in_sight(scene, roof).filter(is_treat).for_each(|thing| shadow(scene, thing));
}

/// Whether something that stands at `point` may show.
pub fn is_near_the_clip(scene: &mut solid::Pass, point: Vec3) -> bool {
    let at = scene.camera().project(point);
    scene.image().clip().inset(-REACH_PX).contains(at)
}

fn in_sight<'a>(scene: &mut solid::Pass, roof: &'a Roof) -> impl Iterator<Item = Thing> + use<'a> {
    let (camera, sight) = (scene.camera(), scene.image().clip().inset(-REACH_PX));
    roof.things().filter(move |thing| sight.contains(camera.project(Roof::point(thing.x, thing.z))))
}

pub fn shadow(scene: &mut solid::Pass, thing: Thing) {
    let (at, size) = (Roof::point(thing.x, thing.z), 2.0 * thing.kind.half_size());
    let spot = match thing.kind {
        ThingKind::Chimney | ThingKind::Dormer => {
            Spot::rectangle(at + SHADOW_OFFSET, size.x + 0.3, size.y, 0.3)
        }
        ThingKind::Bottle | ThingKind::Cookies if thing.touched => return,
        ThingKind::Ice => return,
        ThingKind::Bottle | ThingKind::Aerial => Spot::round(at, 0.32),
        ThingKind::Cookies => Spot::round(at, 0.5),
    };
    let reach = PITCH * (size.x / 2.0 + 0.6);
    scene.shadow(spot.reach(reach, reach).strength(0.55));
}

fn glint(image: &mut Image, at: IVec2, reach: i32) {
    if reach > 0 {
        twinkle(image, at, reach, Color::WHITE);
    }
}

/// Obstacles, treats, windsocks and the flag.
pub fn standing(scene: &mut solid::Pass, fixtures: &mut Fixtures, position: &Position, time: f32) {
    in_sight(scene, &position.roof).for_each(|thing| prop(scene, fixtures, thing, position.drink, time));
    windsocks(scene, fixtures, &position.roof, time);
    if let Some(at) = flag_foot(position) {
        let camera = scene.camera();
        for step in (-12..12).step_by(2) {
            let [from, to] = [step, step + 1].map(|step| Roof::point(at.x * step as f32 / 12.0, at.z));
            if scene.is_visible(from + Vec3::Y * 0.05) {
                scene.image().fill_capsule(camera.project(from), camera.project(to), 1.5, GOLD[2]);
            }
        }
        banner(scene, at, 1.0, [GOLD[3], GOLD[4]], 0.6, time);
    }
}

/// One where each gust begins.
pub fn windsocks(scene: &mut solid::Pass, fixtures: &mut Fixtures, roof: &Roof, time: f32) {
    let beat = (time / FLUTTER_TICKS).floor();
    for (start, house) in roof.placed_houses() {
        if let Stretch::Gusts(side) = house.stretch {
            for gust in GUSTS {
                let at = Roof::point(house.stretch.half_width(), start + gust.start);
                if is_near_the_clip(scene, at + Vec3::Y) {
                    fixtures.windsocks.stamp(scene, (side as usize, beat as u64), at, |scene| {
                        banner(
                            scene,
                            Vec3::ZERO,
                            side.sign(),
                            [RED[3], PAPER],
                            0.22,
                            2.0 * FLUTTER_TICKS * beat,
                        )
                    });
                }
            }
        }
    }
}

/// Where the flag is planted, if that is on one of the houses.
pub fn flag_foot(position: &Position) -> Option<Vec3> {
    let z = position.flag_z().filter(|z| (z - position.santa.z).abs() < 15.0)?;
    Some(Roof::point(position.roof.half_width(z), z))
}

/// A pole with a striped cloth that streams towards the sign of `way`.
fn banner(scene: &mut solid::Pass, at: Vec3, way: f32, stripes: [Color; 2], height: f32, time: f32) {
    scene.outlined(INK, |scene| {
        scene.mesh(&PROPS.pole, at, Style::FLAT);
        let mut corner = at + Vec3::Y * (POLE_HEIGHT - 0.12);
        for strip in 0..5 {
            let ripple = 0.5 * math::wave(time - 7.0 * strip as f32 + 40.0, 40.0);
            let pose = Pose::at(corner).stretched(vec3(0.2 * way, height, 1.0)).turned_y(ripple - 0.3);
            scene.mesh(&PROPS.cloth, pose, Style::UNLIT.tint(stripes[strip % 2]));
            corner = pose.point(Vec3::X);
        }
    });
}

pub fn prop(scene: &mut solid::Pass, fixtures: &mut Fixtures, thing: Thing, drink: Drink, time: f32) {
    let (at, bob) = (Roof::point(thing.x, thing.z), flicker(time, 80.0, quirk(thing)));
    let hovering = at + Vec3::Y * (0.2 + 0.06 * bob);
    match thing.kind {
        ThingKind::Ice => {}
        ThingKind::Bottle | ThingKind::Cookies if thing.touched => {}
        ThingKind::Bottle => {
            aura(scene, at + Vec3::Y * 0.55, GREEN[4]);
            let (page, swing) = pose_of(flicker(time, 100.0, quirk(thing)));
            let style = Style::GLOSSY.dither(0.0).flash(GREEN[4], 0.12).outline(GREEN[0]);
            fixtures.drink.stamp(scene, (page, drink as u64), hovering, |scene| {
                scene.mesh(PROPS.drink(drink), Pose::IDENTITY.turned_z(0.2 * swing), style)
            });
        }
        ThingKind::Cookies => {
            aura(scene, at + Vec3::Y * 0.35, GOLD[4]);
            let (page, swing) = pose_of(bob);
            fixtures.cookies.stamp(scene, (page, 0), hovering, |scene| {
                scene.mesh(&PROPS.cookies, Pose::IDENTITY.turned_y(0.25 * swing), Style::FLAT.outline(INK))
            });
            let sparkle = scene.camera().pixel(at + vec3(0.3, 0.75, 0.1));
            glint(scene.image(), sparkle, (4.0 * bob) as i32);
        }
        ThingKind::Aerial if thing.touched => {
            let bent = 0.9 + 0.15 * math::wave(time, 12.0);
            scene.mesh(&PROPS.aerial, Pose::at(at).turned_x(bent), Style::FLAT.outline(INK));
        }
        ThingKind::Aerial | ThingKind::Dormer => fixtures.draw(scene, thing),
        ThingKind::Chimney => {
            fixtures.draw(scene, thing);
            smoke(scene, at + Vec3::Y * CHIMNEY_HEIGHT, time + quirk(thing).abs() as f32);
        }
    }
}

/// A soft glow that marks a treat.
pub fn aura(scene: &mut solid::Pass, center: Vec3, color: Color) {
    if scene.is_visible(center) {
        let corner = scene.camera().pixel(center) - PROPS.aura.size() / 2;
        scene.image().draw_mask(PROPS.aura.view(), corner, color);
    }
}

fn smoke(scene: &mut solid::Pass, pot: Vec3, time: f32) {
    let mouth = scene.camera().pixel(pot).as_vec2();
    for puff in 0..3 {
        let age = (time / 120.0 + puff as f32 / 3.0).fract();
        let at = mouth + vec2(-14.0 * age * age + 2.0 * math::wave(age, 0.6), -3.0 - 24.0 * age);
        scene.image().fill_circle(at, 2.5 + 4.5 * age, SNOW[0].mix(SNOW[2], age).faded(0.7 * (1.0 - age)));
    }
}
