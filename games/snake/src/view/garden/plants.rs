//! The things that a garden is made of, at any size. Each varies by its position, and keeps no state.

use isocade_engine::palette::{BLUE, GOLD, GREEN, ORANGE, PAPER, PINK, PURPLE, RED, Ramp, SAND, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{bayer_rows, pick};

use crate::view::scatter::{chance, hills, hills_over, scatter};
use crate::view::{SHADOW, SUN};

/// The colours that flowers come in.
pub const BLOOMS: [&Ramp; 5] = [&PINK, &STONE, &PURPLE, &GOLD, &BLUE];
const PATCH_PIXELS: f32 = 52.0;

/// Covers the image in long grass, with patches of light and shade. The part that will be `hidden` is left out.
pub fn meadow(image: &mut Image, hidden: Rect) {
    let shades =
        [GREEN[1].mix(GREEN[0], 0.3), GREEN[1], GREEN[1].mix(GREEN[2], 0.35), GREEN[1].mix(GREEN[2], 0.7)];
    mottle(image, hidden, shades);
    for at in scatter(image.bounds(), 9).filter(|&at| !hidden.inset(4).contains(at)) {
        let shade = shades[(2.99 * hills(at, PATCH_PIXELS)) as usize];
        let color = if chance(at, 1) < 0.5 { shade.mix(GREEN[3], 0.3) } else { shade.mix(GREEN[0], 0.4) };
        tuft(image, at, color);
    }
}

/// Covers the image in dithered patches of `shades`, but for the part that will be `hidden`.
pub fn mottle(image: &mut Image, hidden: Rect, shades: [Color; 4]) {
    let (pixels, dither) = (shades.map(Color::pixel), bayer_rows(image.width()));
    for strip in image.bounds().without(hidden) {
        let (patches, left) = (hills_over(strip, Vec2::splat(PATCH_PIXELS)), strip.x as usize);
        for y in strip.y..strip.bottom() {
            let (row, dither) = (&mut image.row_mut(y)[left..], &dither[y as usize % 4][left..]);
            for ((pixel, patch), dither) in row.iter_mut().zip(patches.row(y)).zip(dither) {
                *pixel = pick(pixels, 2.99 * patch + 0.35 + 0.3 * dither);
            }
        }
    }
}

pub fn tuft(image: &mut Image, at: Vec2, color: Color) {
    let root = at.as_ivec2();
    let blades = [(0, 0), (0, -1), (0, -2), (-2, 0), (-3, -1), (2, 0), (2, -1), (3, -2)];
    for (x, y) in &blades[..if chance(at, 2) < 0.6 { 8 } else { 5 }] {
        image.plot(root + ivec2(*x, *y), color);
    }
}

/// Faint, so that it is never taken for something in the way.
pub fn clover(image: &mut Image, at: IVec2) {
    let leaf_color = GREEN[4].mix(TEAL[3], 0.3 + 0.2 * chance(at.as_vec2(), 6));
    for (drop, color) in [(IVec2::Y, GREEN[1].with_alpha(90)), (IVec2::ZERO, leaf_color)] {
        for leaf in [ivec2(-2, -1), ivec2(2, -1), ivec2(0, 2)] {
            image.fill_circle((at + leaf + drop).as_vec2() + 0.5, 1.4, color);
            image.plot(at + leaf + drop + leaf.signum(), color);
        }
    }
    image.plot(at, GREEN[2]);
}

/// Five pixels, which lie flat in the grass.
pub fn daisy(image: &mut Image, at: IVec2, petals: Color) {
    for way in Direction::ALL {
        image.plot(at + way.step(), petals);
    }
    image.plot(at, GOLD[3]);
}

/// A petal of cherry blossom, which leans one way or the other.
pub fn petal(image: &mut Image, at: IVec2, leans_left: bool) {
    image.fill_rect(Rect::new(at.x, at.y, 2, 1), PINK[5]);
    image.fill_rect(Rect::new(at.x + if leans_left { 1 } else { -1 }, at.y + 1, 2, 1), PINK[4]);
}

/// Round clumps of leaves that merge into one mass: a bush, a tree or a hedge.
pub fn foliage(image: &mut Image, clumps: &[(Vec2, f32)], ramp: &Ramp) {
    silhouette(image, clumps, ramp);
    clumps.iter().for_each(|&(center, radius)| clump(image, center, radius, ramp));
}

/// The shadow and the outline that `clumps` share.
pub fn silhouette(image: &mut Image, clumps: &[(Vec2, f32)], ramp: &Ramp) {
    for &(center, radius) in clumps {
        image.fill_circle(center - SUN * 0.4 * radius, radius + 1.0, SHADOW);
    }
    for &(center, radius) in clumps {
        image.fill_circle(center, radius + 1.0, ramp[0]);
    }
}

/// The leaves of one clump.
pub fn clump(image: &mut Image, center: Vec2, radius: f32, ramp: &Ramp) {
    image.fill_circle(center, radius, ramp[1]);
    // Leaves spiral out from the middle, as in a sunflower, which spreads them evenly.
    let count = (radius * radius / 3.5) as i32;
    for leaf in (0..count).rev() {
        let place = Vec2::from_angle(2.4 * leaf as f32 + 6.0 * chance(center, 3));
        let place = place * (leaf as f32 / count as f32).sqrt();
        let at = (center + place * (radius - 1.5)).floor();
        let light = 2.6 + 1.5 * place.dot(SUN) - 0.5 * place.length_squared() + 0.9 * chance(at, 4);
        let shade = (light as usize).clamp(1, 4);
        let IVec2 { x, y } = at.as_ivec2();
        image.fill_rect(Rect::new(x - 1, y, 3, 3), ramp[shade - 1]);
        image.fill_rect(Rect::new(x - 2, y - 1, 4, 2), ramp[shade]);
        image.fill_rect(Rect::new(x - 1, y - 2, 2, 4), ramp[shade]);
    }
}

/// A ring of clumps round a crown.
pub fn bush(image: &mut Image, center: Vec2, radius: f32, ramp: &Ramp) {
    let ring = (0..7).map(|clump| {
        let place = Vec2::from_angle(0.9 * clump as f32 + chance(center, clump));
        (center + place * 0.58 * radius, radius * (0.38 + 0.1 * chance(center, -clump)))
    });
    let clumps: Vec<_> = ring.chain([(center + SUN * 0.12 * radius, 0.52 * radius)]).collect();
    foliage(image, &clumps, ramp);
}

/// Bushes round a higher one, dotted with blossom.
pub fn tree(image: &mut Image, center: Vec2, ramp: &Ramp) {
    let leaves = [ramp[0], ramp[2], ramp[3], ramp[4], ramp[5], ramp[5]];
    for bough in 0..6 {
        let way = Vec2::from_angle(0.4 + bough as f32 * math::TAU / 6.0);
        bush(image, center + way * 24.0, 21.0, if way.dot(SUN) > 0.0 { &leaves } else { ramp });
    }
    bush(image, center + SUN * 3.0, 24.0, &leaves);
    for at in scatter(Rect::around(center.as_ivec2(), 80, 80), 10).filter(|at| at.distance(center) < 38.0) {
        daisy(image, at.as_ivec2(), PAPER);
    }
}

pub fn cabbage(image: &mut Image, center: Vec2, ramp: &Ramp) {
    for (reach, radius, shade) in [(4.6, 3.8, 3), (2.2, 3.0, 4)] {
        for leaf in 0..5 {
            let way = Vec2::from_angle((leaf as f32 / 5.0 + chance(center, shade as i32)) * math::TAU);
            image.fill_circle(center + way * reach, radius + 0.8, ramp[2 * shade - 6]);
            image.fill_circle(center + way * reach, radius, ramp[shade - usize::from(way.dot(SUN) < -0.3)]);
        }
    }
    image.fill_circle(center + SUN * 0.5, 2.2, ramp[5]);
}

pub fn pumpkin(image: &mut Image, center: Vec2) {
    let radii = vec2(8.0, 6.8) - chance(center, 1);
    image.fill_ellipse(center, radii + 1.0, ORANGE[0]);
    for width in [1.0, 0.66, 0.3] {
        image.fill_ellipse(center, radii * vec2(width, 1.0), ORANGE[2]);
        image.fill_ellipse(center - Vec2::Y, radii * vec2(width, 1.0) - 1.0, ORANGE[3]);
    }
    image.fill_ellipse(center + vec2(-3.5, -2.5), vec2(1.0, 1.8), ORANGE[5]);
    image.fill_capsule(center - vec2(0.0, 4.0), center + vec2(1.5, -7.0), 1.2, GREEN[1]);
}

pub fn flower(image: &mut Image, center: Vec2, radius: f32, ramp: &Ramp) {
    let turn = chance(center, 5) * math::TAU;
    let way = |fifth: f32| Vec2::from_angle(turn + fifth * math::TAU / 5.0);
    for leaf in [0.5, 2.5] {
        image.fill_capsule(center, center + way(leaf) * 1.3 * radius, 0.35 * radius, GREEN[3]);
    }
    for (drop, grown, is_lit) in [(vec2(0.5, 1.0), 0.6, false), (Vec2::ZERO, 0.0, true)] {
        for petal in [0.0, 1.0, 2.0, 3.0, 4.0].map(way) {
            let color = if is_lit { ramp[4 + usize::from(petal.dot(SUN) > 0.0)] } else { ramp[1] };
            image.fill_circle(center + drop + petal * 0.62 * radius, 0.4 * radius + grown, color);
        }
    }
    image.fill_circle(center, 0.34 * radius, ORANGE[2]);
    image.fill_circle(center + SUN * 0.08 * radius, 0.24 * radius, GOLD[3]);
}

pub fn boulder(image: &mut Image, center: Vec2, radii: Vec2) {
    image.fill_ellipse(center - SUN * 2.5, radii + 1.0, SHADOW);
    image.fill_ellipse(center, radii + 1.0, STONE[0]);
    for (shade, size) in [(2, 1.0), (3, 0.8), (4, 0.42)] {
        image.fill_ellipse(center + SUN * radii * 0.85 * (1.0 - size), radii * size, STONE[shade]);
    }
}

/// Brown, so that nobody takes it for food.
pub fn mushroom(image: &mut Image, center: Vec2, radius: f32) {
    image.fill_ellipse(center + vec2(1.5, radius), vec2(radius, radius / 2.0), SHADOW);
    image.fill_capsule(center, center + vec2(0.0, 0.9 * radius), 0.35 * radius, SAND[4]);
    image.fill_ellipse(center, vec2(radius, 0.7 * radius) + 1.0, RED[0]);
    image.fill_ellipse(center, vec2(radius, 0.7 * radius), ORANGE[1]);
    image.fill_ellipse(center + SUN, vec2(0.8, 0.5) * radius, ORANGE[2]);
    for spot in [vec2(-0.45, -0.1), vec2(0.1, -0.35), vec2(0.45, 0.15)] {
        image.fill_circle(center + spot * radius, 0.9, PAPER);
    }
}

pub fn lily_pad(image: &mut Image, center: Vec2, radius: f32) {
    image.fill_circle(center - SUN * 1.5, radius, TEAL[1]);
    image.fill_circle(center, radius, GREEN[4]);
    image.fill_circle(center - SUN * 0.7, radius - 0.8, GREEN[3]);
    let notch = Vec2::from_angle(chance(center, 6) * math::TAU) * (radius + 0.5);
    let (edge, gap) = (center + notch, notch.perp() * 0.3);
    image.fill_polygon(&[center, edge + gap, edge - gap], TEAL[2]);
}
