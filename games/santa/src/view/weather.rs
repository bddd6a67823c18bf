//! Falling snow and gusts. Both are worked out from the clock, and keep no state.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use super::flicker;
use super::textures::SNOW;
use crate::rules::tuning::{GUSTS, WIDE_HALF_WIDTH};
use crate::rules::{Roof, Stretch};

/// For each depth of snow: flakes in 640x360, their side, and their speed as a ratio.
const FLAKES: [(i32, i32, f32); 3] = [(70, 1, 0.4), (44, 2, 0.7), (16, 4, 1.2)];

/// Snow over the whole of `image`, drifting back as he runs `metres`.
pub fn snow(image: &mut Image, metres: f64, time: f32) {
    let size = image.size();
    for (count, side, speed) in FLAKES {
        let blown = (metres * 14.0 * f64::from(speed) % f64::from(size.x)) as f32;
        for flake in (0..count * size.x * size.y / (640 * 360)).map(|flake| flake + 1000 * side) {
            let x = math::noise(flake, 0) * size.x as f32 - blown + 8.0 * speed * flicker(time, 180.0, flake);
            let y =
                math::noise(flake, 1) * size.y as f32 + time * speed * (0.5 + 0.3 * math::noise(flake, 2));
            let at = ivec2((x as i32).rem_euclid(size.x), y as i32 % size.y);
            match side {
                1 => image.plot(at, SNOW[1]),
                2 => image.fill_rect(Rect::around(at, side, side), SNOW[4]),
                _ => image.fill_round_rect(Rect::around(at, side, side), 2, SNOW[4]),
            }
        }
    }
}

/// Streaks of blown snow across the roof, exactly where the wind pushes.
pub fn gusts(image: &mut Image, camera: &Camera, roof: &Roof, time: f32) {
    for (start, house) in roof.placed_houses() {
        let Stretch::Gusts(side) = house.stretch else { continue };
        for (gust, streak) in GUSTS.iter().flat_map(|gust| (0..12).map(move |streak| (gust, streak))) {
            let z = start + math::lerp(gust.start, gust.end, (streak as f32 + 1.5) / 14.0);
            if !image.bounds().inset(-200).contains(camera.project(Vec3::Z * z)) {
                continue;
            }
            let life = (time / 45.0 + math::noise(streak, 5)).fract();
            let point = |lag: f32| {
                let x = side.sign() * (WIDE_HALF_WIDTH + 1.0) * (2.0 * life - 1.0 - lag * math::arc(life));
                camera.project(vec3(x, 0.25 + Roof::height(x) * 0.6 + 0.07 * math::sin(2.5 * x), z))
            };
            let points = [0.0, 0.1, 0.2, 0.3, 0.4].map(point);
            for (drop, color) in [(1.5, SNOW[0]), (0.0, Color::WHITE)] {
                for (pair, radius) in points.windows(2).zip([1.6, 1.2, 0.9, 0.6]) {
                    image.fill_capsule(pair[0] + Vec2::Y * drop, pair[1] + Vec2::Y * drop, radius, color);
                }
            }
        }
    }
}
