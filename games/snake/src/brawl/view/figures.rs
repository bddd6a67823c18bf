//! The things that only a brawl has, each painted round `center` for a cell of `size` pixels.

use isocade_engine::palette::{GOLD, GREEN, INK, PAPER, PINK, Ramp, STONE, TEAL, WOOD};
use isocade_engine::party::{Colour, Player};
use isocade_engine::prelude::*;

use crate::view::garden::plants;
use crate::view::{SHADOW, SUN};

/// One cell of hedge, with a flower if it has a `bloom`. It is darker and bluer than the lawn, to read from afar.
pub fn bush(image: &mut Image, center: Vec2, size: f32, bloom: Option<&Ramp>) {
    let leaf = |shade: usize| GREEN[shade].mix(TEAL[shade], 0.35);
    plants::foliage(
        image,
        &[(center, 0.6 * size)],
        &[INK, leaf(0), leaf(1), leaf(1).mix(leaf(2), 0.6), leaf(2).mix(leaf(3), 0.4), leaf(4)],
    );
    if let Some(ramp) = bloom {
        plants::flower(image, center + SUN * 0.15 * size, 0.18 * size, ramp);
    }
}

/// The spiky beginning of a bush.
pub fn shoot(image: &mut Image, center: Vec2, size: f32) {
    let blades = [
        (-0.3, 0.5),
        (-0.7, -0.15),
        (-0.3, 0.1),
        (-0.38, -0.55),
        (-0.1, -0.05),
        (0.04, -0.75),
        (0.14, -0.05),
        (0.44, -0.5),
        (0.3, 0.12),
        (0.7, -0.1),
        (0.3, 0.5),
    ];
    outlined(image, center, size, blades, GREEN[3]);
    image.fill_ellipse(center + vec2(0.0, 0.36 * size), vec2(0.3, 0.16) * size, GREEN[1]);
}

/// It shows that a snake cannot be bitten.
pub fn bubble(image: &mut Image, center: Vec2, radius: f32) {
    image.fill_circle(center, radius, PAPER.with_alpha(40));
    image.stroke_circle(center, radius, 1.5, TEAL[5]);
    image.fill_circle(center + SUN * 0.75 * radius, 0.11 * radius, PAPER);
}

/// Fills a polygon whose corners are in units of `size`, with a dark rim.
fn outlined<const N: usize>(
    image: &mut Image,
    center: Vec2,
    size: f32,
    corners: [(f32, f32); N],
    color: Color,
) {
    let moved = |by: Vec2| corners.map(|(x, y)| center + by + vec2(x, y) * size);
    for by in [vec2(-1.2, 0.0), vec2(1.2, 0.0), vec2(0.0, -1.2), vec2(0.0, 1.2)] {
        image.fill_polygon(&moved(by), INK);
    }
    image.fill_polygon(&moved(Vec2::ZERO), color);
}

/// It stands for a dash.
pub fn bolt(image: &mut Image, center: Vec2, size: f32) {
    let corners = [(0.16, -0.36), (-0.24, 0.08), (-0.03, 0.08), (-0.14, 0.36), (0.24, -0.09), (0.03, -0.09)];
    outlined(image, center, size, corners, GOLD[5]);
}

/// A heap of earth, with the badge of whoever dug it.
pub fn molehill(image: &mut Image, center: Vec2, size: f32, player: &Player) {
    let at = |x: f32, y: f32| center + vec2(x, y) * size;
    image.fill_ellipse(at(0.1, 0.3), vec2(0.56, 0.28) * size, SHADOW);
    for (grown, shift, color) in [(1.2, 0.0, INK), (0.0, 0.0, WOOD[2]), (-1.8, 1.4, WOOD[3])] {
        for (y, radii) in [(0.16, vec2(0.52, 0.28)), (-0.06, vec2(0.38, 0.36))] {
            image.fill_ellipse(at(0.0, y) + SUN * shift, radii * size + grown, color);
        }
    }
    for (x, y, shade) in [(-0.12, -0.3, 4), (-0.38, 0.12, 4), (0.38, 0.24, 1), (0.24, -0.18, 1)] {
        image.fill_circle(at(x, y), 0.07 * size, WOOD[shade]);
    }
    player.paint_badge(image, at(0.0, 0.06), 0.19 * size);
}

/// The hole that a mole looks out of, or a snake comes up from.
pub fn hole(image: &mut Image, center: Vec2, size: f32) {
    for (radius, color) in [(0.62, WOOD[0]), (0.56, WOOD[3]), (0.44, INK)] {
        image.fill_ellipse(center, vec2(1.0, 0.72) * radius * size, color);
    }
}

/// A mole in its player's helmet, facing a little toward `way`. It is dazed if that is zero.
pub fn mole(image: &mut Image, center: Vec2, size: f32, way: Vec2, player: &Player) {
    let (ramp, at) = (player.ramp(), |x: f32, y: f32| center + vec2(x, y) * size);
    let face = |x: f32, y: f32| at(x, y) + way * vec2(0.1, 0.04) * size;
    image.fill_circle(center, 0.44 * size + 1.2, INK);
    image.fill_circle(center, 0.44 * size, STONE[1]);
    image.fill_ellipse(face(0.0, 0.2), vec2(0.28, 0.2) * size, STONE[3]);
    for (grown, color) in [(1.2, INK), (0.0, ramp[3])] {
        image.fill_ellipse(at(0.0, -0.32), vec2(0.42, 0.28) * size + grown, color);
        image.fill_capsule(at(-0.46, -0.16), at(0.46, -0.16), 0.06 * size + grown, color);
    }
    player.persona.colour.fill_shape(image, face(0.0, -0.35), 0.16 * size, ramp[0]);
    for side in [-1.0, 1.0] {
        let eye = face(0.19 * side, 0.03);
        image.fill_circle(eye, 0.09 * size, PAPER);
        image.fill_circle(eye + way * 0.03 * size, 0.05 * size * way.length(), INK);
        image.fill_circle(at(0.42 * side, 0.36), 0.14 * size + 1.0, INK);
        image.fill_circle(at(0.42 * side, 0.36), 0.14 * size, PINK[4]);
    }
    image.fill_ellipse(face(0.0, 0.19), vec2(0.12, 0.09) * size, PINK[3]);
}

/// A string of pennants in the players' colours, which sags from one point to another.
pub fn bunting(image: &mut Image, from: Vec2, to: Vec2, size: f32) {
    let count = (from.distance(to) / (0.7 * size)).max(1.0).round();
    let point = |index: f32| from.lerp(to, index / count) + vec2(0.0, 0.45 * size * math::arc(index / count));
    for (index, colour) in (0..count as i32).zip(Colour::ALL.into_iter().cycle()) {
        let (left, right) = (point(index as f32), point(index as f32 + 1.0));
        let tip = left.midpoint(right) + vec2(0.0, 0.6 * size);
        image.fill_polygon(&[left, right, tip + vec2(0.0, 2.0)], INK);
        image.fill_polygon(&[left.lerp(right, 0.1), left.lerp(right, 0.9), tip], colour.ramp()[4]);
        image.fill_capsule(left, right, 0.6, PAPER);
    }
}

/// It points the `way` that a snake is about to set off.
pub fn arrow(image: &mut Image, tip: Vec2, size: f32, way: Vec2, color: Color) {
    let corners = [(0.0, 0.0), (-0.45, 0.36), (-0.32, 0.0), (-0.45, -0.36)];
    outlined(image, tip, size, corners.map(|(x, y)| way.rotate(vec2(x, y)).into()), color);
}
