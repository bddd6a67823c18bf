//! The things that a garden is made of, at any size. Each varies by its position, and keeps no state.

use isocade_engine::palette::{GOLD, GREEN, ORANGE, PAPER, RED, Ramp, SAND, STONE, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Mottle, bayer};

use super::{SHADOW, SUN};

/// A fixed value in 0..1 for a place; each `salt` gives another.
pub fn chance(at: Vec2, salt: i32) -> f32 {
    math::noise(at.x as i32 + 1009 * salt, at.y as i32)
}

/// One point in each square of a grid over `area`, placed at random within it.
pub fn scatter(area: Rect, spacing: i32) -> impl Iterator<Item = Vec2> {
    let corners = (0..=area.h / spacing).flat_map(move |y| (0..=area.w / spacing).map(move |x| ivec2(x, y)));
    corners.map(move |corner| {
        let jitter = vec2(chance(corner.as_vec2(), spacing), chance(corner.as_vec2(), -spacing));
        (area.origin().as_vec2() + (corner.as_vec2() + jitter) * spacing as f32).floor()
    })
}

/// Rolling values in 0..1, with hills about `scale` pixels apart.
pub fn hills(point: Vec2, scale: f32) -> f32 {
    let (corner, share) = ((point / scale).as_ivec2(), (point / scale).fract().map(math::ease_in_out));
    let row = |y| math::lerp(math::noise(corner.x, y), math::noise(corner.x + 1, y), share.x);
    math::lerp(row(corner.y), row(corner.y + 1), share.y)
}

/// Covers the image in long grass, with patches of light and shade.
pub fn meadow(image: &mut Image) {
    const PATCH_PIXELS: f32 = 52.0;

    let shades =
        [GREEN[1].mix(GREEN[0], 0.3), GREEN[1], GREEN[1].mix(GREEN[2], 0.35), GREEN[1].mix(GREEN[2], 0.7)];
    let level = |point: Vec2| 2.99 * hills(point, PATCH_PIXELS);
    let cell = |pixel: i32| {
        let place = pixel as f32 / PATCH_PIXELS;
        (place as i32, math::ease_in_out(place.fract()))
    };
    let patches = Mottle::new(image.bounds(), cell, cell, math::noise);
    *image = Image::from_fn(image.width(), image.height(), |x, y| {
        shades[(2.99 * patches.at(x, y) + 0.35 + 0.3 * bayer(x, y)) as usize]
    });
    for at in scatter(image.bounds(), 9) {
        let shade = shades[level(at) as usize];
        tuft(
            image,
            at,
            if chance(at, 1) < 0.5 { shade.mix(GREEN[3], 0.3) } else { shade.mix(GREEN[0], 0.4) },
        );
    }
}

pub fn tuft(image: &mut Image, at: Vec2, color: Color) {
    let root = at.as_ivec2();
    image.line(root, root - ivec2(0, 2), color);
    image.line(root - ivec2(2, 0), root - ivec2(3, 1), color);
    if chance(at, 2) < 0.6 {
        image.line(root + ivec2(2, 0), root + ivec2(3, -2), color);
    }
}

/// Faint, so that it is never taken for something in the way.
pub fn clover(image: &mut Image, at: Vec2) {
    for (drop, color) in [(Vec2::Y, GREEN[1].with_alpha(60)), (Vec2::ZERO, GREEN[3].mix(GREEN[4], 0.12))] {
        for leaf in [vec2(-2.0, 1.0), vec2(1.0, 1.0), vec2(0.0, -1.0)] {
            image.fill_circle(at + leaf + drop, 1.3, color);
        }
    }
}

/// Round clumps of leaves that merge into one mass: a bush, a tree or a hedge.
pub fn foliage(image: &mut Image, clumps: &[(Vec2, f32)], ramp: &Ramp) {
    for &(center, radius) in clumps {
        image.fill_circle(center - SUN * 0.4 * radius, radius + 1.0, SHADOW);
    }
    for &(center, radius) in clumps {
        image.fill_circle(center, radius + 1.0, ramp[0]);
    }
    for &(center, radius) in clumps {
        image.fill_circle(center, radius, ramp[1]);
        // Leaves spiral out from the middle, as in a sunflower, which spreads them evenly.
        let count = (radius * radius / 3.5) as i32;
        for leaf in (0..count).rev() {
            let place = Vec2::from_angle(2.4 * leaf as f32 + 6.0 * chance(center, 3));
            let place = place * (leaf as f32 / count as f32).sqrt();
            let at = (center + place * (radius - 1.5)).floor();
            let light = 2.6 + 1.5 * place.dot(SUN) - 0.5 * place.length_squared() + 0.9 * chance(at, 4);
            let shade = (light as usize).clamp(1, 4);
            image.fill_circle(at + vec2(0.5, 1.5), 1.9, ramp[shade - 1]);
            image.fill_ellipse(at, vec2(2.2, 1.6), ramp[shade]);
        }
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
    image.fill_polygon(
        &[center, center + notch + notch.perp() * 0.3, center + notch - notch.perp() * 0.3],
        TEAL[2],
    );
}
