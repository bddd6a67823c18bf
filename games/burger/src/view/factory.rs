//! What moves at the factory: the very cows and slabs that the rules have in transit, and the machines round them.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Pose, Scene, Spot, Style};

use super::{Moment, effects, scenery};
use crate::art::animals::{self, Stance};
use crate::art::{TOY, buildings, goods, props};
use crate::rules::tuning::*;
use crate::rules::{Place, Stall};
use crate::site::{self, CATTLE_BELT, SLAB_BELT};
use crate::thing::Thing;

/// Tiles between the slats of a conveyor.
const SLAT_PITCH: f32 = 0.5;

pub fn draw(scene: &mut Scene, moment: &Moment) {
    let factory = &moment.business.factory;
    slats(scene, moment, &CATTLE_BELT, 0.46, CATTLE_SPEED);
    slats(scene, moment, &SLAB_BELT, 0.34, SLAB_SPEED);
    for place in &factory.cattle.0 {
        travelling_cow(scene, moment, place);
    }
    for place in &factory.slabs.0 {
        let (at, heading) = site::along(&SLAB_BELT, SLAB_RUN - place.distance - place.stride * moment.lag);
        scene.mesh(&goods::MEAT, Pose::at(at).facing(heading), TOY.snapped());
    }
    if moment.sees(site::FACTORY, 10.0) {
        moment.draw_poked(scene, Thing::Factory, &buildings::FACTORY, site::FACTORY);
        machines(scene, moment);
    }
}

fn slats(scene: &mut Scene, moment: &Moment, belt: &[Vec3], half_width: f32, speed: f32) {
    let length: f32 = belt.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    for slat in 0..(length / SLAT_PITCH) as i32 {
        let (at, heading) = site::along(belt, slat as f32 * SLAT_PITCH + moment.time * speed % SLAT_PITCH);
        let ends = [1.0, -1.0].map(|side| at + heading.cross(Vec3::Y) * (half_width - 0.08) * side);
        if ends.iter().all(|&end| scene.is_visible(end + Vec3::Y * 0.05)) {
            scene.image().line(moment.camera.pixel(ends[0]), moment.camera.pixel(ends[1]), STONE[2]);
        }
    }
}

/// A cow leaps its fence, gallops down the lane and rides the conveyor in.
fn travelling_cow(scene: &mut Scene, moment: &Moment, place: &Place<Stall>) {
    let [boarding, door] = CATTLE_BELT;
    let (distance, ride) = (place.distance + place.stride * moment.lag, boarding.distance(door));
    let mut stance = Stance { age: 1.0, chew: math::wave(moment.time, 34.0), ..Stance::default() };
    let (mut at, heading) = if distance <= ride {
        site::along(&CATTLE_BELT, ride - distance)
    } else {
        let stall = site::stall(place.item);
        let run = [
            stall,
            stall.with_z(site::CROSSROADS.z),
            boarding.with_y(0.0).with_z(site::CROSSROADS.z),
            boarding,
        ];
        let lengths = [0, 1, 2].map(|leg| run[leg].distance(run[leg + 1]));
        let covered = math::progress(distance, CATTLE_RUN, ride) * lengths.iter().sum::<f32>();
        let (ground, heading) = site::along(&run, covered);
        scene.shadow(Spot::round(ground.with_y(0.0), 0.7).strength(0.6));
        stance.step = if place.stride > 0.0 { math::wave(moment.time, 12.0) } else { 0.0 };
        (ground + Vec3::Y * (0.9 * math::arc(covered / lengths[0]) + 0.12 * stance.step.abs()), heading)
    };
    at = moment.snapped(at);
    // It turns to face the viewer as it rides, which is funnier than its back.
    let turn = math::ease_in_out(math::progress(distance, ride, ride - 1.2)) * math::PI;
    let (squash, style) =
        if distance > ride { moment.bounce(Thing::Cow(place.item), Style::FLAT) } else { (1.0, Style::FLAT) };
    animals::cow(scene, Pose::at(at).squashed(squash).facing(heading).turned_y(-turn), stance, style);
}

fn machines(scene: &mut Scene, moment: &Moment) {
    let business = moment.business;
    let work = business.factory.mincing.unwrap_or(0) as f32 / MINCE_WORK as f32;
    // The cogs and the press come back to where they started with each cow.
    for (x, y, size, turns, color) in [(1.45, 1.3, 1.0, 2.0, ORANGE[3]), (2.05, 0.8, 0.66, -3.0, GOLD[3])] {
        let pose = Pose::at(site::FACTORY + vec3(x, y, 2.56)).scaled(size).turned_z(work * turns * math::TAU);
        scene.mesh(&buildings::COG, pose, TOY.tint(color));
    }
    let nearest = business.factory.slabs.0.iter().map(|slab| {
        (SLAB_RUN - slab.distance - slab.stride * moment.lag - (site::PRESS.x - SLAB_BELT[0].x)).abs()
    });
    let stamp = 1.0 - math::ease_in_out(nearest.fold(1.0, f32::min) / 0.7);
    scene.mesh(&props::RAM, site::PRESS.with_y(1.2 - 0.58 * stamp), TOY);
    for &at in &scenery::SLICERS[..business.levels.slicer as usize] {
        scene.mesh(&props::BLADE, Pose::at(at.with_y(1.15)).turned_z(moment.time / 7.0), TOY);
    }
    let (color, puffs) = match (business.is_jammed(), business.is_mincing()) {
        (true, _) => (STONE[0], 7),
        (_, true) => (Color::WHITE, 7),
        _ => (Color::WHITE, 2),
    };
    for (index, top) in (0..).zip(buildings::CHIMNEYS) {
        effects::steam(
            scene,
            moment,
            site::FACTORY + top,
            effects::Plume { color, puffs, size: 1.0, salt: index },
        );
    }
    if business.is_jammed() {
        let plume = effects::Plume { color, puffs, size: 0.9, salt: 2 };
        effects::steam(scene, moment, site::FACTORY + vec3(1.6, 1.3, 2.7), plume);
    }
}
