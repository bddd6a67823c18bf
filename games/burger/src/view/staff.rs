//! Staff: walking, bending to their work, and carrying exactly what the rules say that they hold.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Pose, Spot, Style};

use super::art::people::{self, Gait, Outfit};
use super::art::{TOY, goods, props};
use super::{Scene, effects};
use crate::layout::site;
use crate::rules::tuning::{CHORE_WORK, GRILL_WORK};
use crate::rules::{Job, Role, Worker};

pub fn draw(solids: &mut solid::Pass, scene: Scene) {
    for role in [Role::Farmer, Role::Rancher, Role::Cook] {
        for (rank, worker) in scene.position.crew(role).enumerate() {
            figure(solids, scene, worker, rank);
        }
    }
}

fn figure(solids: &mut solid::Pass, scene: Scene, worker: &Worker, rank: usize) {
    let (depot, way) = site::lane(worker.role);
    // Each keeps to a line of their own, so that they can pass.
    let aside = way.cross(Vec3::Y) * [0.0, 0.2, -0.2, 0.1][rank];
    let at = depot + aside + way * (worker.distance - worker.stride * scene.lag);
    if !scene.sees(at, 2.0) {
        return;
    }
    let time = scene.time + 17.0 * rank as f32;
    let is_walking = worker.stride != 0.0;
    let is_grilling = worker.role == Role::Cook && !is_walking && matches!(worker.job, Job::Site(_));
    let facing = match (worker.job, worker.role) {
        _ if is_walking => way * worker.stride,
        (Job::Depot, Role::Cook) => Vec3::NEG_X,
        (Job::Depot, _) => site::GRAIN_STORE - at,
        (Job::Site(plot), Role::Farmer) => site::plot(plot) - at,
        (Job::Site(pen), Role::Rancher) => site::PENS[pen] - at,
        (Job::Site(_), Role::Cook) => Vec3::Z,
        (Job::Rest, _) => vec3(0.7 + 0.7 * math::wave(time, 280.0), 0.0, 1.0),
    };
    let is_at_chore = worker.role != Role::Cook && matches!(worker.job, Job::Site(_));
    let stoop = if is_at_chore { math::arc(worker.work as f32 / CHORE_WORK as f32) } else { 0.0 };
    let arms = match worker.load {
        _ if is_grilling => Some([1.2 + 0.4 * math::wave(time, 20.0) * f32::from(worker.work > 0), 0.9]),
        0 if stoop > 0.0 => Some([1.0 + 0.7 * math::wave(time, 14.0); 2]),
        0 => None,
        _ => Some([1.4; 2]),
    };
    let step = if is_walking { 0.75 * math::wave(time, 20.0) } else { 0.0 };
    let feet = scene.snapped(at + facing.normalize_or_zero() * 0.3 * stoop + Vec3::Y * 0.06 * step.abs());
    let pose = Pose::at(feet).scaled(1.1).turned_x(0.45 * stoop).facing(facing);
    solids.shadow(Spot::round(at, 0.4).strength(0.6));
    people::person(solids, pose, Outfit::staff(worker.role, rank), Gait { step, arms });
    match worker.role {
        Role::Cook if is_grilling => grill(solids, scene, worker, rank),
        Role::Cook if worker.load > 0 => {
            let held = Pose::at(vec3(0.0, 0.5, 0.42)).scaled(0.8).turned_y(math::FRAC_PI_2);
            solids.mesh(&goods::MEAT, pose * held, TOY);
        }
        Role::Cook => {}
        _ => solids.outlined(GOLD[0], |solids| {
            for cube in 0..worker.load {
                let place = vec3((cube % 2) as f32 * 0.24 - 0.12, 0.5 + (cube / 2) as f32 * 0.23, 0.36);
                solids.mesh(&goods::GRAIN, pose * Pose::at(place).scaled(0.7), Style::FLAT);
            }
        }),
    }
}

/// The patty browns, and is flipped halfway; the raw ones wait beside it.
fn grill(solids: &mut solid::Pass, scene: Scene, cook: &Worker, rank: usize) {
    let top = site::grill(rank).with_y(props::GRILL_HEIGHT);
    let done = cook.work as f32 / GRILL_WORK as f32;
    let flip = math::progress(done, 0.4, 0.6);
    let pose = Pose::at(top + vec3(0.2, 0.7 * math::arc(flip), 0.0)).turned_x(flip * math::TAU);
    solids.mesh(&goods::PATTY, pose, TOY.tint(RED[4].mix(WOOD[2], done)));
    for patty in 1..cook.load {
        solids.mesh(&goods::PATTY, top + vec3(-0.24, 0.1 * (patty - 1) as f32, 0.0), TOY.tint(RED[3]));
    }
    if cook.work > 0 {
        let plume = effects::Plume { color: Color::WHITE, puffs: 3, size: 0.4, salt: rank as i32 };
        effects::steam(solids, scene, top + vec3(0.35, 0.1, 0.0), plume);
    }
}
