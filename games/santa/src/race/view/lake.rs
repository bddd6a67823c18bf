//! The backdrop: fireworks over a frozen lake, which mirrors the far town.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, PINK, RED, Ramp, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;

use crate::view::textures::SNOW;
use crate::view::town::{self, COTTAGES, STRIP_WIDTH, Strip};
use crate::view::valley::{self, Landscape};

/// The row of the shore.
const SHORE: i32 = 196;
const SKY_HEIGHT: i32 = 162;
/// From a rocket's start to its last spark.
const FIREWORK_TICKS: f32 = 130.0;
const FIREWORK_RAMPS: [&Ramp; 5] = [&GOLD, &PINK, &TEAL, &RED, &GREEN];

pub static EVE: Landscape =
    Landscape { sky: [0x10103c, 0x221a5c, 0x44287c, 0x7c4494], heavens: None, quarters: [&COTTAGES; 3] };

#[derive(Default)]
pub struct Cache {
    /// It serves a frame of any width.
    horizon: Option<[Strip; 2]>,
    still: Picture,
}

/// Paints the whole frame, as seen after `metres`. The fireworks thicken for the `finale`.
pub fn draw(image: &mut Image, cache: &mut Cache, metres: f32, time: f32, is_finale: bool) {
    let horizon = cache.horizon.get_or_insert_with(|| town::horizon(STRIP_WIDTH));
    image.copy_from(cache.still.get(image.size(), (), |still| paint(still, horizon)), IVec2::ZERO);
    let width = image.width() as f32;
    for rocket in 0..if is_finale { 5 } else { 2 } {
        let turns = time / FIREWORK_TICKS + 0.43 * rocket as f32;
        let number = 5 * turns as i32 + rocket;
        let center =
            vec2(width * (0.5 + 0.47 * math::noise(number, 1)), 72.0 + 40.0 * math::noise(number, 2));
        firework(image, center, 34.0, turns.fract(), FIREWORK_RAMPS[(number + number / 5) as usize % 5]);
    }
    // The houses hide the lake on the left, so what is on it goes round on the right alone.
    let (left, span) = (width / 2.0 - 50.0, width / 2.0 + 90.0);
    for index in 0..6 {
        // The nearer, the faster it slides by.
        let depth = (index as f32 + 0.5) / 6.5;
        let x = math::noise(index, 3) * span - metres * (1.0 + 7.0 * depth);
        let at = vec2(left + x.rem_euclid(span), SHORE as f32 + 14.0 + 150.0 * depth * depth).round();

        if index % 2 == 0 {
            islet(image, at, 5.0 + 13.0 * depth);
        } else {
            skater(
                image,
                at,
                1.4 + 2.0 * depth,
                time + 97.0 * index as f32,
                FIREWORK_RAMPS[index as usize % 5],
            );
        }
    }
}

fn paint(image: &mut Image, horizon: &[Strip]) {
    let (width, height) = (image.width(), image.height());
    let mut land = Image::new(width, SKY_HEIGHT);
    valley::paint_sky(&mut land, &EVE, vec2(0.86 * width as f32, 80.0), 17.0);
    image.copy_from(&land, IVec2::ZERO);
    horizon.iter().for_each(|strip| image.paste(&strip.cutout, ivec2(0, strip.y)));

    land.reset(width, SHORE);
    land.copy_from(image, IVec2::ZERO);
    image.gradient(Rect::new(0, SHORE, width, height - SHORE), &[NIGHT[3], BLUE[1], BLUE[0]]);
    for row in 0..(height - SHORE).min(SHORE) {
        let source = Some(Rect::new(0, SHORE - 1 - row, width, 1));
        let ripple = (math::noise(row / 2, 4) - 0.5) * (2.0 + row as f32 / 12.0);
        let opacity = if row % 3 == 2 { 0.3 } else { 0.5 };
        image.blit_with(
            &land,
            ivec2(ripple as i32, SHORE + row),
            Blit { source, opacity, ..Blit::default() },
        );
    }
    for x in (0..width).step_by(14) {
        let radii = vec2(13.0, 1.5 + 2.5 * math::noise(x, 5));
        image.fill_ellipse(ivec2(x, SHORE).as_vec2(), radii, SNOW[0]);
    }
}

/// One rocket and its burst, `life` of the way through.
pub fn firework(image: &mut Image, center: Vec2, radius: f32, life: f32, ramp: &Ramp) {
    const CLIMB: f32 = 0.2;
    if life < CLIMB {
        let at = center + Vec2::Y * 60.0 * (1.0 - math::ease_out(life / CLIMB));
        return image.line(at.as_ivec2(), at.as_ivec2() + IVec2::Y * 5, GOLD[4]);
    }
    let age = math::progress(life, CLIMB, 1.0);
    let (reach, fade) = (radius * math::ease_out(1.6 * age), 1.0 - age * age);
    let (mut way, turn) = (Vec2::X, Vec2::from_angle(math::TAU / 22.0));
    for ray in 0..22 {
        let point =
            |share: f32| (center + way * reach * share + Vec2::Y * 12.0 * age * age * share).as_ivec2();
        let length = if ray % 2 == 0 { 1.0 } else { 0.68 };
        image.line(point(length * (0.45 + 0.5 * age)), point(length), ramp[4].faded(fade));
        image.fill_rect(Rect::around(point(length), 3, 3), ramp[4].faded(fade));
        way = turn.rotate(way);
    }
}

/// A bank of snow with two firs, each about `size` high.
fn islet(image: &mut Image, at: Vec2, size: f32) {
    image.fill_ellipse(at + Vec2::Y * 0.2 * size, vec2(1.5, 0.4) * size, NIGHT[1]);
    image.fill_ellipse(at, vec2(1.4, 0.35) * size, SNOW[0]);
    for (x, scale) in [(0.5, 0.7), (-0.3, 1.0)] {
        for (rise, half, color) in
            [(0.0, 0.55, TEAL[0]), (0.5, 0.44, SNOW[0]), (0.62, 0.42, TEAL[1]), (1.15, 0.24, SNOW[1])]
        {
            let corners = [vec2(-half, -rise), vec2(half, -rise), vec2(0.0, -rise - 2.2 * half)];
            image.fill_polygon(&corners.map(|corner| at + (Vec2::X * x + corner * scale) * size), color);
        }
    }
}

/// Someone who skates to and fro with a lantern.
fn skater(image: &mut Image, home: Vec2, size: f32, time: f32, ramp: &Ramp) {
    let swing = math::wave(time, 260.0);
    let (at, lean) = ((home + Vec2::X * 9.0 * size * swing).round(), -0.9 * swing * size);
    image.fill_ellipse(at, vec2(2.0, 0.6) * size, INK.faded(0.5));
    image.fill_capsule(at, at + vec2(0.4 * lean, -1.6 * size), 0.45 * size, INK);
    image.fill_capsule(
        at + vec2(0.4 * lean, -1.9 * size),
        at + vec2(0.7 * lean, -2.7 * size),
        0.75 * size,
        ramp[2],
    );
    image.fill_circle(at + vec2(lean, -4.0 * size), 0.65 * size, SNOW[2]);
    image.fill_circle(at + vec2(1.6, -1.8) * size, 0.5 * size, GOLD[4]);
}
