//! The key art: a snake about to have its apple. It is painted with the game's own brushes, at any size.

use isocade_engine::palette::{GOLD, GREEN, PINK, TEAL};
use isocade_engine::prelude::*;

use super::garden::lawn;
use super::garden::plants::{self, BLOOMS};
use super::snake::head::{Head, Mood, NECK};
use super::snake::skin::{SKINS, Skin};
use super::snake::slice;
use super::snake::tube::Joint;
use super::{apple, wildlife};

const JOINTS: i32 = 120;
const WAVELENGTH_CELLS: f32 = 7.4;

pub fn cover(image: &mut Image) {
    let size = image.size().as_vec2();
    let cell = (0.17 * size.y).min(0.1 * size.x);
    paint_clearing(image, size, cell);
    let food = size * vec2(0.87, 0.34);
    image.glow(food, Vec2::splat(2.4 * cell), GOLD[4].with_alpha(150));
    apple::paint_shadow(image, food, 0.8 * cell);
    apple::paint(image, food, 0.8 * cell);
    paint_snake(image, size, cell, food);
    if size.y > 90.0 {
        wildlife::paint_butterfly(image, (size * vec2(0.76, 0.68)).round(), 1.0, &PINK);
    }
}

fn paint_clearing(image: &mut Image, size: Vec2, cell: f32) {
    lawn::paint(image, image.bounds(), (cell as i32).max(1), 0);
    image.vignette(size * vec2(0.58, 0.48), size * 0.75, GREEN[0].with_alpha(110));
    let bushes = [
        (0.0, 0.0, 1.7),
        (0.2, -0.1, 1.2),
        (1.0, -0.04, 1.4),
        (1.0, 1.04, 1.6),
        (0.8, 1.12, 1.2),
        (0.02, 1.1, 1.2),
    ];
    for (index, (x, y, radius)) in bushes.into_iter().enumerate() {
        plants::bush(image, size * vec2(x, y), radius * cell, if index % 3 == 1 { &TEAL } else { &GREEN });
    }
    let flowers =
        [(0.33, 0.08), (0.39, 0.13), (0.83, 0.1), (0.66, 0.9), (0.72, 0.83), (0.2, 0.92), (0.95, 0.74)];
    for ((x, y), ramp) in flowers.into_iter().zip(BLOOMS.into_iter().cycle()) {
        plants::flower(image, size * vec2(x, y), 0.2 * cell + 1.0, ramp);
    }
}

/// A snake that winds in from the left, toward `food`.
pub fn paint_snake(image: &mut Image, size: Vec2, cell: f32, food: Vec2) {
    let length = (1.18 * size.x / cell).min(14.0);
    paint_winding(image, &SKINS[0], food - vec2(2.6, -0.2) * cell, Vec2::X, length, cell, food);
}

/// A snake of `length` cells with its head at `center`, which winds along `way` and watches `food`.
pub fn paint_winding(
    image: &mut Image,
    skin: &Skin,
    mut center: Vec2,
    way: Vec2,
    length: f32,
    cell: f32,
    food: Vec2,
) {
    let mut texture = Image::new(Skin::TEXTURE_SIZE.x, Skin::TEXTURE_SIZE.y);
    skin.texture(&mut texture);
    // A real snake's curve: its heading, not its position, swings as a sine.
    let stride = length / JOINTS as f32;
    let joints: Vec<Joint> = (0..=JOINTS)
        .map(|index| {
            let along = index as f32 * stride;
            let forward = way.rotate(Vec2::from_angle(-1.6 * math::wave(along + 0.1, WAVELENGTH_CELLS)));
            let girth = math::lerp(1.2 * NECK, 0.58, math::progress(along, 1.0, 3.0));
            let radius =
                cell * math::lerp(girth, 0.03, math::ease_in(math::progress(along / length, 0.3, 1.0)));
            let joint = Joint { center, forward, radius, along };
            center -= forward * stride * cell;
            joint
        })
        .collect();
    for pair in joints.windows(2).rev() {
        slice::paint(image, &texture, skin.outline, pair[1], pair[0]);
    }
    let Joint { center, forward, .. } = joints[0];
    let mood = Mood::Watching(food - center);
    Head { center, forward, cell: 1.2 * cell, gape: 0.0, tongue: 0.72, mood }.paint(image, skin);
}
