//! What stands on the lots, and the farmhands who walk between them.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Mesh, Pose, Spot, Style};

use super::fixtures::{Fixture, Fixtures, Idlers, held, revision};
use super::{Scene, scenery};
use crate::franchise::layout::{LOT_PITCH, lot_center};
use crate::franchise::rules::tuning::STRIDE_BEATS;
use crate::franchise::rules::{Farm, Hand, Soil, Twist};
use crate::franchise::show::Effect;
use crate::rules::Role;
use crate::view::art::animals::{self, Stance};
use crate::view::art::people::{self, Gait, Outfit};
use crate::view::art::{TOY, goods, produce, props};
use crate::view::ground::square;

/// A flood is smaller than a pond, so that it only laps at the dry lots beside it.
const FLOOD_GROWTH: f32 = -0.5;
/// Plants along each side of a lot.
const ROWS: i32 = 3;
/// The sizes that a crop or a calf passes through.
const GROWTH_STEPS: f32 = 32.0;

pub fn draw(
    solids: &mut solid::Pass,
    fixtures: &Fixtures,
    idlers: &mut Idlers,
    scene @ Scene { outlet, .. }: Scene,
) {
    let flooded = (0..outlet.lots.len()).filter(|&lot| outlet.is_flooded(lot));
    let water = scenery::water(outlet.stage);
    for lot in flooded.clone() {
        square(solids, lot_center(outlet, lot), LOT_PITCH + 0.1, water);
        scenery::pond(solids, outlet.stage.lots()[lot], FLOOD_GROWTH, water);
    }
    flooded.for_each(|lot| duck(solids, scene, lot));
    for (index, lot) in outlet.lots.iter().enumerate().filter(|&(lot, _)| !outlet.is_flooded(lot)) {
        let at = lot_center(outlet, index);
        let built =
            scene.effects().find(|it| it.0 == Effect::Built(index)).map_or(1.0, |it| math::pop(2.0 * it.1));
        let base = Pose::at(at).scaled(built.max(0.1));
        match lot.farm {
            Some(farm) => {
                ground(solids, fixtures, base, farm, lot.ripeness());
                let time = held(scene.time, 5, index) + 97.0 * index as f32;
                let grown = (lot.ripeness() * GROWTH_STEPS).floor() / GROWTH_STEPS;
                let key = (index, revision([time, grown, built, f32::from(farm as u8)]));
                let base = Pose::IDENTITY.scaled(built.max(0.1));
                idlers.lots.stamp(solids, key, at, |solids| match farm.is_crop() {
                    true => plants(solids, base, farm, grown, time),
                    false => cow(solids, base, farm, grown, time),
                });
            }
            None if outlet.soil(index) == Soil::Wooded => {
                for (x, z) in [(-0.6, 0.5), (0.5, -0.6), (-0.5, -0.5)] {
                    fixtures.draw(solids, Fixture::Pine, at + vec3(x, 0.0, z));
                }
                fixtures.draw(solids, Fixture::Signpost, at + vec3(0.5, 0.0, 0.5));
            }
            None => fixtures.draw(solids, Fixture::Signpost, at),
        }
        if lot.is_improved {
            improvement(solids, fixtures, scene, at, lot.farm.is_some_and(Farm::is_crop));
        }
        for (crow, (x, z)) in (0..).zip([(-0.6, 0.6), (0.7, -0.4)]).filter(|_| lot.has_crows) {
            let peck = 0.7 * math::wave(scene.time + 9.0 * crow as f32, 22.0).max(0.0);
            solids.mesh(
                &animals::CROW,
                Pose::at(at + vec3(x, 0.4, z)).scaled(1.5).turned_x(peck).turned_y(crow as f32),
                TOY,
            );
        }
    }
    outlet.hands.iter().enumerate().for_each(|(rank, &hand)| farmhand(solids, scene, hand, rank));
}

fn duck(solids: &mut solid::Pass, scene: Scene, lot: usize) {
    let at = lot_center(scene.outlet, lot);
    let angle = scene.time / 140.0 + lot as f32;
    let duck = scene.snapped(at + vec3(math::cos(angle), 0.0, math::sin(angle)) * 0.6);
    solids.mesh(&animals::DUCK, Pose::at(duck).scaled(1.3).turned_y(-angle), Style::FLAT.outline(BLUE[1]));
}

/// Soil, or a paddock. A dairy's fills with churns.
fn ground(solids: &mut solid::Pass, fixtures: &Fixtures, base: Pose, farm: Farm, grown: f32) {
    if farm.is_crop() {
        return fixtures.draw(solids, Fixture::Soil, base);
    }
    fixtures.draw(solids, Fixture::Paddock, base);
    solids.shadow(Spot::round(base.point(Vec3::ZERO), 0.7).strength(0.5));
    for churn in (0..1 + (2.0 * grown) as i32).filter(|_| farm == Farm::Dairy) {
        fixtures.draw(solids, Fixture::Churn, base * Pose::at(vec3(0.42 * churn as f32 - 0.6, 0.0, 0.72)));
    }
}

fn plants(solids: &mut solid::Pass, base: Pose, farm: Farm, grown: f32, time: f32) {
    let (plant, fruit, size): (&Mesh, Option<&Mesh>, _) = match farm {
        Farm::Wheat => (&goods::WHEAT, None, vec3(1.6, 1.2, 1.6)),
        Farm::Soy => (&goods::SOY, Some(&goods::PODS), Vec3::splat(1.25)),
        Farm::Lettuce => (&produce::LETTUCE, None, Vec3::ONE),
        _ => (&produce::POTATO_PLANT, Some(&produce::TUBER), Vec3::splat(1.1)),
    };
    let straw = if grown >= 1.0 { GOLD[4] } else { GREEN[4].mix(GOLD[3], math::progress(grown, 0.4, 1.2)) };
    let style = if farm == Farm::Wheat { Style::FLAT.tint(straw) } else { Style::FLAT };
    let size = size * vec3(0.5, 0.3, 0.5).lerp(Vec3::ONE, grown);
    solids.outlined(GREEN[0], |solids| {
        for index in 0..ROWS * ROWS {
            let offset =
                vec3((index % ROWS - 1) as f32 * 0.62, props::SOIL_HEIGHT, (index / ROWS - 1) as f32 * 0.62);
            let lean = 0.1 * math::wave(time + 1000.0 - 14.0 * offset.x, 150.0);
            let pose = base * Pose::at(offset).stretched(size).turned_z(lean);
            solids.mesh(plant, pose, style);
            if let Some(fruit) = fruit.filter(|_| grown >= 1.0) {
                solids.mesh(fruit, pose, style);
            }
        }
    });
}

/// Cattle are brown, and grow. A dairy cow is black and white.
fn cow(solids: &mut solid::Pass, base: Pose, farm: Farm, grown: f32, time: f32) {
    let stance = Stance {
        age: if farm == Farm::Dairy { 0.95 } else { grown },
        grazing: if grown > 0.0 && grown < 1.0 {
            (2.0 * math::wave(time, 260.0)).clamp(0.0, 1.0)
        } else {
            0.0
        },
        chew: math::wave(time, 34.0),
        step: 0.0,
        swish: math::wave(time, 80.0),
    };
    let hide = if farm == Farm::Dairy { Style::FLAT } else { Style::FLAT.tint(WOOD[4]) };
    animals::cow(solids, base * Pose::at(vec3(-0.1, 0.0, -0.1)).turned_y(1.45), stance, hide);
}

/// Hay for animals; for crops a sprinkler, or at night a lamp.
fn improvement(solids: &mut solid::Pass, fixtures: &Fixtures, scene: Scene, at: Vec3, is_crop: bool) {
    let corner = at + vec3(0.95, 0.0, -0.95);
    if !is_crop {
        fixtures.draw(solids, Fixture::Bale, corner + vec3(-0.3, 0.0, 0.3));
    } else if scene.outlet.site().twist == Twist::Night {
        solids.light_pool(Spot::round(at + Vec3::Y * 0.2, 1.5).strength(0.5), GOLD[3]);
        fixtures.draw(solids, Fixture::Lamp, corner);
    } else {
        fixtures.draw(solids, Fixture::Sprinkler, corner);
        for drop in 0..6 {
            let flight = (scene.time / 45.0 + drop as f32 / 6.0).fract();
            let angle = 2.35 + 0.6 * math::wave(scene.time - 45.0 * flight + 45.0, 160.0);
            let reach = vec3(math::cos(angle), 0.0, math::sin(angle)) * 1.9 * flight;
            let drop = corner + reach.with_y(0.8 - 0.5 * flight + 0.45 * math::arc(flight));
            solids.image().fill_rect(Rect::around(scene.camera.pixel(drop), 2, 2), BLUE[5]);
        }
    }
}

fn farmhand(solids: &mut solid::Pass, scene: Scene, hand: Hand, rank: usize) {
    let stand = vec3(1.25, 0.0, 0.6 - 0.7 * rank as f32);
    let [from, to] = [hand.from, hand.to].map(|lot| lot_center(scene.outlet, lot) + stand);
    let walk = (scene.outlet.errand_beats(hand.from, hand.to) - STRIDE_BEATS).max(1) as f32;
    let to_go = ((hand.beats_left as f32 - scene.beat() - STRIDE_BEATS as f32) / walk).clamp(0.0, 1.0);
    let (facing, gait) = match hand.beats_left {
        0 => (vec3(0.7, 0.0, 1.0), Gait::default()),
        _ if to_go > 0.0 && from != to => {
            (to - from, Gait { step: 0.75 * math::wave(scene.time, 18.0), arms: None })
        }
        _ => (Vec3::NEG_X, Gait { step: 0.0, arms: Some([1.0 + 0.7 * math::wave(scene.time, 14.0); 2]) }),
    };
    let at = scene.snapped(to.lerp(from, to_go));
    solids.shadow(Spot::round(at, 0.36).strength(0.6));
    people::person(solids, Pose::at(at).facing(facing), Outfit::staff(Role::Farmer, rank), gait);
}
