//! What moves at the factory: the very cows and slabs that the rules have in transit, and the machines round them.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Pose, Spot, Style};

use super::art::animals::{self, Stance};
use super::art::{TOY, buildings, goods, props};
use super::{Scene, effects, scenery};
use crate::layout::site::{self, CATTLE_BELT, SLAB_BELT};
use crate::layout::thing::Thing;
use crate::rules::tuning::*;
use crate::rules::{Place, Stall};

/// Tiles between the slats of a conveyor.
const SLAT_PITCH: f32 = 0.5;

pub fn draw(solids: &mut solid::Pass, scene: Scene) {
    let factory = &scene.position.factory;
    slats(solids, scene, &CATTLE_BELT, 0.46, CATTLE_SPEED);
    slats(solids, scene, &SLAB_BELT, 0.34, SLAB_SPEED);
    for place in &factory.cattle.0 {
        travelling_cow(solids, scene, place);
    }
    for place in &factory.slabs.0 {
        let (at, heading) = site::along(&SLAB_BELT, SLAB_RUN - place.distance - place.stride * scene.lag);
        solids.mesh(&goods::MEAT, Pose::at(at).facing(heading), TOY.snapped());
    }
    if scene.sees(site::FACTORY, 10.0) {
        scene.draw_poked(solids, Thing::Factory, &buildings::FACTORY, site::FACTORY);
        machines(solids, scene);
    }
}

fn slats(solids: &mut solid::Pass, scene: Scene, belt: &[Vec3], half_width: f32, speed: f32) {
    let length: f32 = belt.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    for slat in 0..(length / SLAT_PITCH) as i32 {
        let (at, heading) = site::along(belt, slat as f32 * SLAT_PITCH + scene.time * speed % SLAT_PITCH);
        let ends = [1.0, -1.0].map(|side| at + heading.cross(Vec3::Y) * (half_width - 0.08) * side);
        if ends.iter().all(|&end| solids.is_visible(end + Vec3::Y * 0.05)) {
            solids.image().line(scene.camera.pixel(ends[0]), scene.camera.pixel(ends[1]), STONE[2]);
        }
    }
}

/// A cow leaps its fence, gallops down the lane and rides the conveyor in.
fn travelling_cow(solids: &mut solid::Pass, scene: Scene, place: &Place<Stall>) {
    let [boarding, door] = CATTLE_BELT;
    let (distance, ride) = (place.distance + place.stride * scene.lag, boarding.distance(door));
    let mut stance = Stance { age: 1.0, chew: math::wave(scene.time, 34.0), ..Stance::default() };
    let (mut at, heading) = if distance <= ride {
        site::along(&CATTLE_BELT, ride - distance)
    } else {
        let stall = site::stall(place.item);
        let lane = site::CROSSROADS.z;
        let run = [stall, stall.with_z(lane), boarding.with_y(0.0).with_z(lane), boarding];
        let lengths = [0, 1, 2].map(|leg| run[leg].distance(run[leg + 1]));
        let covered = math::progress(distance, CATTLE_RUN, ride) * lengths.iter().sum::<f32>();
        let (ground, heading) = site::along(&run, covered);
        solids.shadow(Spot::round(ground.with_y(0.0), 0.7).strength(0.6));
        stance.step = if place.stride > 0.0 { math::wave(scene.time, 12.0) } else { 0.0 };
        (ground + Vec3::Y * (0.9 * math::arc(covered / lengths[0]) + 0.12 * stance.step.abs()), heading)
    };
    at = scene.snapped(at);
    // It turns to face the viewer as it rides, which is funnier than its back.
    let turn = math::ease_in_out(math::progress(distance, ride, ride - 1.2)) * math::PI;
    let (squash, style) =
        if distance > ride { scene.bounce(Thing::Cow(place.item), Style::FLAT) } else { (1.0, Style::FLAT) };
    animals::cow(solids, Pose::at(at).squashed(squash).facing(heading).turned_y(-turn), stance, style);
}

fn machines(solids: &mut solid::Pass, scene: Scene) {
    let position = scene.position;
    let work = position.factory.mincing.unwrap_or(0) as f32 / MINCE_WORK as f32;
    // The cogs and the press come back to where they started with each cow.
    for (x, y, size, turns, color) in [(1.45, 1.3, 1.0, 2.0, ORANGE[3]), (2.05, 0.8, 0.66, -3.0, GOLD[3])] {
        let pose = Pose::at(site::FACTORY + vec3(x, y, 2.56)).scaled(size).turned_z(work * turns * math::TAU);
        solids.mesh(&buildings::COG, pose, TOY.tint(color));
    }
    let nearest = position.factory.slabs.0.iter().map(|slab| {
        (SLAB_RUN - slab.distance - slab.stride * scene.lag - (site::PRESS.x - SLAB_BELT[0].x)).abs()
    });
    let stamp = 1.0 - math::ease_in_out(nearest.fold(1.0, f32::min) / 0.7);
    solids.mesh(&props::RAM, site::PRESS.with_y(1.2 - 0.58 * stamp), TOY);
    for &at in &scenery::SLICERS[..position.levels.slicer as usize] {
        solids.mesh(&props::BLADE, Pose::at(at.with_y(1.15)).turned_z(scene.time / 7.0), TOY);
    }
    let (color, puffs) = match (position.is_jammed(), position.is_mincing()) {
        (true, _) => (STONE[0], 7),
        (_, true) => (Color::WHITE, 7),
        _ => (Color::WHITE, 2),
    };
    for (salt, top) in (0..).zip(buildings::CHIMNEYS) {
        effects::steam(solids, scene, site::FACTORY + top, effects::Plume { color, puffs, size: 1.0, salt });
    }
    if position.is_jammed() {
        let plume = effects::Plume { color, puffs, size: 0.9, salt: 2 };
        effects::steam(solids, scene, site::FACTORY + vec3(1.6, 1.3, 2.7), plume);
    }
}
