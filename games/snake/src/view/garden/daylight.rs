//! Relights the painted garden in place, so that the hour costs no memory and nothing on a steady frame.
//!
//! A pass recolours one pixel of each 4x4 block, in dither order. Sixteen dissolve one hour into the next.

use isocade_engine::glam::Mat3;
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use crate::rules::day::Hour;

const BLOCK: usize = 4;
const PASSES_PER_HOUR: u32 = (BLOCK * BLOCK) as u32;
const TICKS_PER_PASS: u32 = 4;

/// How many passes the garden should have had, `hour_age` ticks into the hour of `points`.
pub fn passes_due(points: u32, hour_age: u32) -> u32 {
    let to_come = PASSES_PER_HOUR.saturating_sub(hour_age / TICKS_PER_PASS);
    (Hour::at(points) as u32 * PASSES_PER_HOUR).saturating_sub(to_come)
}

/// The hour that pass number `pass` completes, if it is the last of its sixteen.
pub fn hour_reached_by(pass: u32) -> Option<Hour> {
    (pass + 1).is_multiple_of(PASSES_PER_HOUR).then(|| Hour::ALL[((pass + 1) / PASSES_PER_HOUR) as usize])
}

/// Makes pass number `pass`, on an opaque image that has had all those before it.
pub fn apply(image: &mut Image, pass: u32) {
    let hour = (pass / PASSES_PER_HOUR) as usize;
    let change = light(Hour::ALL[hour + 1]) * light(Hour::ALL[hour]).inverse();
    let is_due = |x, y| (bayer(x, y) * PASSES_PER_HOUR as f32) as u32 == pass % PASSES_PER_HOUR;
    for y in 0..image.height() {
        let Some(first) = (0..BLOCK).find(|&x| is_due(x as i32, y)) else { continue };
        for pixel in image.row_mut(y).iter_mut().skip(first).step_by(BLOCK) {
            let [_, red, green, blue] = pixel.to_be_bytes().map(f32::from);
            let lit = change * vec3(red, green, blue) + 0.5;
            *pixel = Color::rgb(lit.x as u8, lit.y as u8, lit.z as u8).pixel();
        }
    }
}

/// What the light of `hour` makes of pure red, green and blue.
fn light(hour: Hour) -> Mat3 {
    Mat3::from_cols_array_2d(&match hour {
        Hour::Morning => return Mat3::IDENTITY,
        Hour::Golden => [[1.0, 0.06, 0.0], [0.24, 0.87, 0.0], [-0.2, -0.02, 0.82]],
        Hour::Dusk => [[0.75, 0.1, 0.0], [-0.22, 0.64, 0.34], [0.35, 0.04, 0.64]],
        Hour::Night => [[0.55, 0.16, 0.16], [-0.2, 0.31, 0.4], [0.32, 0.28, 0.46]],
    })
}
