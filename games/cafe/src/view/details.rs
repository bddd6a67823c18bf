//! The small things that move in the scene: the stock on its shelves, the clock's hands and the animals.

use isocade_engine::palette::{INK, RED};
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{self, Billboard};

use super::props::PITCH;
use super::room::{self, PAVEMENT, SHELF_HEIGHTS, SHELF_SPAN};
use super::snapshot::Snapshot;
use super::square;
use super::things::THINGS;
use crate::layout::floor;
use crate::rules::{Incident, Supply};

const SHELF_PLACES: f32 = 12.0;
pub const CAT_SPOT: Vec3 = vec3(0.14, room::SILL_HEIGHT, 4.85);

pub fn draw(snapshot: &Snapshot, solids: &mut solid::Pass) {
    stock(snapshot, solids);
    clock_hands(snapshot, solids);
    animals(snapshot, solids);
}

/// The square root keeps a day's stock in sight on a shelf that holds a week's.
fn stock(snapshot: &Snapshot, solids: &mut solid::Pass) {
    for supply in Supply::ALL {
        for place in 0..(snapshot.shelves[supply as usize].sqrt() * SHELF_PLACES).ceil() as i32 {
            let x = math::lerp(SHELF_SPAN.1, SHELF_SPAN.0, (place as f32 + 0.2) / (SHELF_PLACES - 0.6));
            let at = vec3(x, SHELF_HEIGHTS[supply as usize], 0.24);
            solids.billboard(Billboard::standing(THINGS.supply(supply)), at);
        }
    }
}

fn clock_hands(snapshot: &Snapshot, solids: &mut solid::Pass) {
    let (camera, hours) = (solids.camera(), 8.0 + snapshot.day.map_or(0.0, |(day, _)| 11.0 * day.progress()));
    for (turns, length, color) in [(hours, 0.17, RED[2]), (hours / 12.0, 0.11, INK)] {
        let hand = vec3(math::sin(turns * math::TAU), math::cos(turns * math::TAU), 0.0) * length;
        solids.image().line(camera.pixel(room::CLOCK), camera.pixel(room::CLOCK + hand), color);
    }
}

fn animals(snapshot: &Snapshot, solids: &mut solid::Pass) {
    let time = snapshot.time;
    if snapshot.has_cat {
        solids.billboard(Billboard::standing(&THINGS.cat[usize::from(time % 500.0 > 140.0)]), CAT_SPOT);
    } else if snapshot.incident == Some(Incident::StrayCat) {
        solids.billboard(Billboard::standing(&THINGS.cat[usize::from(time % 90.0 > 80.0)]), PITCH);
    } else if snapshot.incident == Some(Incident::Mice) {
        for mouse in 0..3 {
            let angle = time / (38.0 + 9.0 * mouse as f32) + mouse as f32 * 2.0;
            let at = vec3(3.6 + 2.6 * math::sin(angle), 0.0, 3.5 + 0.15 * mouse as f32);
            solids.billboard(Billboard::standing(&THINGS.mouse).flipped(math::cos(angle) < 0.0), at);
        }
    }
    let landmark = square::spot(solids.image().size());
    let flock = [vec3(1.0, 0.0, 2.3), vec3(1.5, 0.0, 2.2), vec3(1.4, 0.0, 2.8)].map(|it| landmark + it);
    let perches = [vec3(7.0, PAVEMENT, 6.7), vec3(0.0, floor::WALL_HEIGHT + 0.04, 3.4)];
    let on_the_square = flock.into_iter().filter(|_| snapshot.dusk < 0.5);
    for (pigeon, at) in perches.into_iter().chain(on_the_square).enumerate() {
        let beat = time / 70.0 + pigeon as f32 * 0.4;
        let hop = Vec3::Y * 0.1 * math::arc(beat.fract() * 7.0);
        let is_flipped = math::noise(beat as i32, pigeon as i32) < 0.5;
        solids.billboard(Billboard::standing(&THINGS.pigeon).flipped(is_flipped), at + hop);
    }
}
