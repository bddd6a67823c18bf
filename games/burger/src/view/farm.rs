//! What moves on the farm: crops, cows, the heap of grain, and the birds and sails round them.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Pose, Spot, Style};

use super::art::animals::{self, Stance};
use super::art::{TOY, buildings, goods, props};
use super::{Scene, scenery};
use crate::layout::site;
use crate::layout::thing::Thing;
use crate::rules::tuning::COW_WORK;
use crate::rules::{Cow, Crop, Planting, Stall, Trouble};

/// Plants along each side of a plot.
const ROWS: i32 = 4;
/// Cubes along each side of the heap.
const HEAP_SIDE: u32 = 4;

pub fn draw(solids: &mut solid::Pass, scene: Scene) {
    let position = scene.position;
    for index in (0..position.plots.len()).filter(|&index| scene.sees(site::plot(index), 2.0)) {
        let plot = position.plots[index];
        scene.draw_poked(solids, Thing::Plot(index), &props::SOIL, site::plot(index));
        if let Some(planting) = plot.planting {
            crop(solids, scene, index, planting);
            if position.levels.irrigation > 0 && !plot.is_ripe() {
                spray(solids, scene, index);
            }
        }
        if position.has_crows(index) {
            crows(solids, scene, site::plot(index));
        }
    }
    for pen in 0..position.pens.len() {
        scene.draw_poked(solids, Thing::Pen(pen), &props::PEN, site::PENS[pen]);
    }
    for (stall, cow) in position.cows().filter(|&(stall, _)| scene.sees(site::stall(stall), 2.0)) {
        graze(solids, scene, stall, cow);
    }
    heap(solids, position.grain);
    let sails = Pose::at(site::WINDMILL + buildings::MILL_HUB).turned_z(scene.time / -70.0);
    solids.mesh(&buildings::SAILS, sails, TOY);
    birds(solids, scene);
}

fn crop(solids: &mut solid::Pass, scene: Scene, index: usize, planting: Planting) {
    let grown = planting.growth as f32 / planting.crop.work() as f32;
    let (squash, style) = scene.bounce(Thing::Plot(index), Style::FLAT);
    let is_wheat = planting.crop == Crop::Wheat;
    let is_wilting = is_wheat && grown < 1.0 && scene.position.trouble() == Some(Trouble::Drought);
    let straw = match (is_wilting, grown >= 1.0) {
        (true, _) => SAND[2],
        (_, true) => GOLD[4],
        _ => GREEN[4].mix(GOLD[3], math::progress(grown, 0.5, 1.2)),
    };
    let size = vec3(0.6, 0.2, 0.6).lerp(Vec3::ONE, grown) * vec3(1.0, squash, 1.0);
    solids.outlined(if is_wheat && grown > 0.7 { GOLD[0] } else { GREEN[0] }, |solids| {
        for (column, row) in (0..ROWS * ROWS).map(|plant| (plant % ROWS, plant / ROWS)) {
            let at = site::plot(index)
                + vec3(column as f32 * 0.46 - 0.69, props::SOIL_HEIGHT, row as f32 * 0.46 - 0.69);
            // One gust crosses all the fields.
            let gust = math::wave(scene.time + 1000.0 - 14.0 * (at.x - at.z), 150.0);
            let lean = if is_wilting { 0.6 } else { gust * if is_wheat { 0.16 } else { 0.06 } };
            let pose = Pose::at(at).stretched(size).turned_z(lean);
            if is_wheat {
                solids.mesh(&goods::WHEAT, pose, style.tint(straw));
            } else {
                solids.mesh(&goods::SOY, pose, style);
                if grown >= 1.0 {
                    solids.mesh(&goods::PODS, pose, style);
                }
            }
        }
    });
}

fn spray(solids: &mut solid::Pass, scene: Scene, plot: usize) {
    let drops = 4 * scene.position.levels.irrigation;
    for drop in 0..drops {
        let flight = (scene.time / 45.0 + drop as f32 / drops as f32).fract();
        let angle = 0.8 + 0.7 * math::wave(scene.time - 45.0 * flight + 40.0 * plot as f32 + 45.0, 160.0);
        let reach = vec3(math::cos(angle), 0.0, math::sin(angle)) * 1.9 * flight;
        let at = scenery::sprinkler(plot) + reach.with_y(0.8 - 0.5 * flight + 0.45 * math::arc(flight));
        solids.image().fill_rect(Rect::around(scene.camera.pixel(at), 2, 2), BLUE[5]);
    }
}

fn crows(solids: &mut solid::Pass, scene: Scene, plot: Vec3) {
    for (index, (x, z)) in (0..).zip([(-0.6, 0.5), (0.6, -0.4), (0.5, 0.65)]) {
        let time = scene.time + 23.0 * index as f32;
        let at = plot + vec3(x, 0.35 + 0.2 * math::wave(time, 70.0).max(0.0), z);
        let peck = 0.7 * math::wave(time, 22.0).max(0.0);
        let pose = Pose::at(at).scaled(1.3).turned_x(peck).turned_y(index as f32 * 0.9 - 0.2);
        solids.mesh(&animals::CROW, pose, TOY);
    }
}

/// A cow ambles a little, crops the grass, looks up and chews, over and over. A grown one hops to be noticed.
fn graze(solids: &mut solid::Pass, scene: Scene, stall: Stall, cow: Cow) {
    const ROUND_TICKS: f32 = 420.0;
    let salt = i32::from(stall.0);
    let time = scene.time + ROUND_TICKS * math::noise(salt, 0);
    let (round, phase) = ((time / ROUND_TICKS) as i32, (time / ROUND_TICKS).fract());
    let walked = math::ease_in_out(phase / 0.16);
    let roam = |axis: i32| {
        math::lerp(math::noise(round, salt * 3 + axis), math::noise(round + 1, salt * 3 + axis), walked) - 0.5
    };
    let at = scene.snapped(site::stall(stall) + vec3(roam(0), 0.0, roam(1)) * 0.35);
    let heading = [1.5, 0.05, 0.75][stall.corner()] + 1.1 * roam(2);
    let head_down = math::ease_in_out(math::progress(phase, 0.2, 0.26))
        - math::ease_in_out(math::progress(phase, 0.5, 0.56));
    let stance = Stance {
        age: cow.growth as f32 / COW_WORK as f32,
        grazing: if cow.is_adult() { 0.0 } else { head_down },
        chew: math::wave(time, 34.0),
        step: if phase < 0.16 { math::wave(time, 24.0) } else { 0.0 },
        swish: math::wave(time, 80.0),
    };
    let arrival = math::pop(stance.age * 60.0).max(0.2);
    let (squash, style) = scene.bounce(Thing::Cow(stall), Style::FLAT);
    solids.shadow(Spot::round(at, 0.4 + 0.35 * stance.age).strength(0.6));
    animals::cow(solids, Pose::at(at).scaled(arrival).squashed(squash).turned_y(heading), stance, style);
}

/// One cube for each grain in store.
fn heap(solids: &mut solid::Pass, grain: u32) {
    const LAYER: u32 = HEAP_SIDE * HEAP_SIDE;
    let count = grain.min(4 * LAYER);
    solids.outlined(GOLD[0], |solids| {
        for cube in 0..count {
            let (column, row, layer) = (cube % HEAP_SIDE, cube / HEAP_SIDE % HEAP_SIDE, cube / LAYER);
            if cube + 2 * LAYER > count || column.max(row) == HEAP_SIDE - 1 {
                let offset = vec3(column as f32 - 1.5, layer as f32 * 0.9 + 0.3, row as f32 - 1.5) * 0.35;
                let tint = if (column + row + layer) % 2 == 0 { Color::WHITE } else { SAND[4] };
                solids.mesh(&goods::GRAIN, site::GRAIN_STORE + offset, Style::FLAT.tint(tint));
            }
        }
    });
}

fn birds(solids: &mut solid::Pass, scene: Scene) {
    for (index, home) in (0..).zip([vec3(0.3, 0.0, -3.6), vec3(0.9, 0.0, -2.0), vec3(14.8, 0.0, -3.4)]) {
        // Each walks for half of the time and pecks for the rest.
        let time = scene.time / 200.0 + 0.37 * index as f32;
        let angle = (time.floor() + (2.0 * time.fract()).min(1.0)) * 1.9;
        let at = scene.snapped(home + vec3(math::cos(angle), 0.0, math::sin(angle)) * 0.5);
        let peck = if time.fract() > 0.5 { 0.8 * math::wave(scene.time, 25.0).max(0.0) } else { 0.0 };
        solids.shadow(Spot::round(at, 0.22).strength(0.5));
        solids.mesh(&animals::HEN, Pose::at(at).turned_x(peck).turned_y(-angle), TOY);
    }
    for (behind, size) in [(0.0, 1.2), (0.55, 0.7), (0.95, 0.7)] {
        let angle = scene.time / 260.0 - behind;
        let at = scene.snapped(site::POND + vec3(math::cos(angle) + 0.3, 0.0, math::sin(angle)) * 1.15);
        solids.mesh(&animals::DUCK, Pose::at(at).scaled(size).turned_y(-angle), Style::FLAT.outline(BLUE[1]));
    }
}
