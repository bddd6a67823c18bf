//! The room, painted once, a pixel at a time: each is a material's ramp and a level of light, dithered.
//!
//! The cushions and holes come from the physics' own table, so what is seen is what the balls meet.

use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer;

use crate::layout::{RAIL_WIDTH, View};
use crate::physics::Table;
use crate::rules::tuning::{HEAD_SPOT, PHYSICS};

// The shared ramps, with steps between them so that a pool of light can fade smoothly.
const FELT: &[u32] = &[
    0x0a1420, 0x0c1f29, 0x0e2c31, 0x103a38, 0x124a3e, 0x155a43, 0x196b46, 0x227b47, 0x308a48, 0x459849,
    0x5fa54b, 0x7eb351,
];
const WOOD: &[u32] =
    &[0x140b1a, 0x21101f, 0x321623, 0x481e26, 0x612a28, 0x7c3a2b, 0x9a4f30, 0xb96b3b, 0xd8914f, 0xf2c07a];
const BRASS: &[u32] = &[0x1f1420, 0x3d2526, 0x5c3a2a, 0x85562a, 0xb07c2c, 0xd9a83c, 0xf5d56a, 0xfff4bd];
const FLOOR: &[u32] = &[0x08060f, 0x0d0a19, 0x130f24, 0x1a1531, 0x221c41, 0x2c2754, 0x393868];
const PIT: &[u32] = &[0x040309, 0x0a0712, 0x150d1c, 0x2a1626, 0x48222c];

// In ball radii.
const CUSHION_WIDTH: f32 = 1.0;
const CORNER_ROUNDING: f32 = 2.3;
const POCKET_PLATE_WIDTH: f32 = 0.62;

/// A spotlight, in table units.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    /// What it points at.
    pub center: Vec2,
    /// The half-axes of its pool.
    pub reach: Vec2,
}

impl Lamp {
    /// The lamp over the table in play.
    pub const OVERHEAD: Self = Self { center: vec2(0.0, -0.8), reach: vec2(22.0, 14.5) };

    /// How brightly it lights `point`, from 0 to 1: a hot middle, a soft-edged pool, and a little spill.
    pub fn brightness(self, point: Vec2) -> f32 {
        let distance = ((point - self.center) / self.reach).length();
        let fade = |from, to| 1.0 - math::ease_in_out(math::progress(distance, from, to));
        0.36 * fade(0.0, 0.9) + 0.2 * fade(0.5, 1.0) + 0.12 * fade(0.8, 0.9) + 0.32 * fade(0.5, 1.75)
    }
}

/// One pixel's place and light.
struct Sample {
    pixel: IVec2,
    point: Vec2,
    light: f32,
    /// The width of a pixel, in table units.
    grain: f32,
}

impl Sample {
    /// The shade `level` of the way up `ramp`, with only the seams between shades dithered.
    fn shade(&self, ramp: &[u32], level: f32) -> Color {
        let last = ramp.len() - 1;
        let step = level * last as f32 + 0.5 + (bayer(self.pixel.x, self.pixel.y) - 0.5) * 0.6;
        Color::hex(ramp[(step as usize).min(last)])
    }

    fn speckle(&self) -> f32 {
        math::noise(self.pixel.x, self.pixel.y) - 0.5
    }
}

/// Paints the floor and the table over the whole of `image`.
pub fn paint(image: &mut Image, view: View, lamp: Lamp) {
    let table = &PHYSICS.table;
    for y in 0..image.height() {
        for (x, pixel) in (0..).zip(image.row_mut(y)) {
            let point = (vec2(x as f32 + 0.5, y as f32 + 0.5) - view.origin) / view.scale;
            let (light, grain) = (lamp.brightness(point), 1.0 / view.scale);
            *pixel = color(table, &Sample { pixel: ivec2(x, y), point, light, grain }).pixel();
        }
    }
}

fn color(table: &Table, at: &Sample) -> Color {
    let beyond = at.point.abs() - table.half.as_vec2();
    let depth = beyond.max_element();
    if depth < -2.0 {
        return cloth(at, 0.0);
    }
    let rounded = beyond - (RAIL_WIDTH - CORNER_ROUNDING);
    let outside = rounded.max(Vec2::ZERO).length() - CORNER_ROUNDING;
    if outside > 0.0 {
        return floor(at, outside);
    }
    let pocket = &table.pockets[if at.point.x.abs() > table.half.x as f32 / 2.0 { 0 } else { 4 }];
    let from_hole = (at.point.abs() - pocket.center.as_vec2()) * at.point.signum();
    let past_rim = from_hole.length() - pocket.radius as f32;
    if depth < CUSHION_WIDTH && depth > 0.0 && is_cushion(table, at.point) {
        cushion(at, depth)
    } else if past_rim < 0.0 {
        // The lamp reaches a crescent of the far wall.
        let wall = (from_hole + at.point.normalize() * 0.55).length() - pocket.radius as f32;
        at.shade(PIT, 0.08 + math::progress(wall, -0.3, 0.45) * (0.75 + at.light))
    } else if depth < CUSHION_WIDTH {
        let under_cushion = 0.15 * math::progress(depth, -0.6, 0.0);
        cloth(at, under_cushion + 0.12 * math::progress(past_rim, 0.3, 0.0))
    } else if outside > -at.grain {
        at.shade(WOOD, 0.0)
    } else if past_rim < POCKET_PLATE_WIDTH {
        plate(at, from_hole.normalize(), past_rim / POCKET_PLATE_WIDTH)
    } else {
        wood(at, beyond, -outside)
    }
}

fn is_cushion(table: &Table, point: Vec2) -> bool {
    table.cushions.iter().any(|outline| {
        let side =
            |edge: usize| (outline[edge + 1] - outline[edge]).perp_dot(point.as_dvec2() - outline[edge]);
        let inward = (outline[2] - outline[1]).perp_dot(outline[0] - outline[1]);
        (0..3).all(|edge| side(edge) * inward >= 0.0)
    })
}

fn cloth(at: &Sample, shadow: f32) -> Color {
    let from_spot = vec2(at.point.x.abs() + HEAD_SPOT.x as f32, at.point.y).length();
    let from_string = at.point.x - HEAD_SPOT.x as f32;
    let radius = at.point.length();
    // A gunsight is printed in the middle.
    let is_ring = (radius - 4.2).abs() < at.grain / 2.0 || (radius - 3.6).abs() < 0.12;
    let is_hair = at.point.abs().min_element() < at.grain && (2.2..5.4).contains(&radius);
    let is_marked = is_ring || is_hair || from_spot < 0.2 || (0.0..at.grain).contains(&from_string);
    let nap = math::noise(at.pixel.x >> 1, at.pixel.y + 999) - 0.5;
    let texture = 0.04 * at.speckle() + 0.025 * nap + if is_marked { 0.06 } else { 0.0 };
    at.shade(FELT, 0.09 + 0.78 * at.light + texture - shadow * (0.6 + at.light))
}

fn cushion(at: &Sample, depth: f32) -> Color {
    let relief = match depth {
        _ if depth < at.grain => 0.02,
        _ if depth < 0.3 => 0.24,
        _ if depth > CUSHION_WIDTH - at.grain => -0.14,
        _ => 0.16 - 0.16 * depth,
    };
    at.shade(FELT, 0.17 + 0.66 * at.light + relief + 0.03 * at.speckle())
}

/// A brass tube round a pocket; `across` runs from its inner edge to its outer, in the direction `outward`.
fn plate(at: &Sample, outward: Vec2, across: f32) -> Color {
    if across > 0.85 {
        return at.shade(BRASS, 0.05);
    }
    let facing = outward.dot(-at.point.normalize()) * (across * 2.4 - 1.0);
    let glint = math::progress((outward.x * outward.y).abs(), 0.3, 0.5);
    at.shade(BRASS, 0.2 + 0.45 * at.light + 0.26 * math::arc(across / 0.85) + 0.2 * facing + 0.1 * glint)
}

/// The rails; `inside` is the distance from the table's outer edge.
fn wood(at: &Sample, beyond: Vec2, inside: f32) -> Color {
    let (along, depth) = if beyond.y > beyond.x { (at.point.x, beyond.y) } else { (at.point.y, beyond.x) };
    let sight = ((along + 2.5).rem_euclid(5.0) - 2.5).abs() * 1.3 + (depth - 1.9).abs();
    if sight < 0.42 && beyond.min_element() < -2.5 {
        return at.shade(BRASS, if sight < 0.3 { 0.72 + 0.5 * at.light } else { 0.1 });
    }
    let drift = 0.16 * math::wave(along + 50.0 + at.point.y.signum() * 3.0, 13.0);
    let fibre = ((depth + drift) * 9.0) as i32;
    let run = (along / 4.0 + math::noise(fibre, 7) * 9.0 + 50.0) as i32;
    let grain = 0.1 * (math::noise(fibre, 1) - 0.5) + 0.08 * (math::noise(fibre, run) - 0.5);
    let relief = match depth - CUSHION_WIDTH {
        lip if lip < at.grain => -0.2,
        lip if lip < 0.26 => 0.24,
        _ if inside < 0.55 => -0.06 - 0.4 * (0.55 - inside),
        _ if inside < 0.55 + at.grain => 0.13,
        _ => grain,
    };
    at.shade(WOOD, 0.26 + 0.66 * at.light + relief)
}

/// Herringbone parquet, in moonlight that falls through a blind.
fn floor(at: &Sample, from_table: f32) -> Color {
    const COLUMN: f32 = 3.0;
    const PLANK: f32 = 1.5;
    let column = (at.point.x / COLUMN + 100.0) as i32;
    let across = at.point.x - (column - 100) as f32 * COLUMN;
    let down = at.point.y + if column % 2 == 0 { across } else { COLUMN - across } + 99.0;
    let plank = (down / PLANK) as i32;
    let is_joint = across < at.grain || down - plank as f32 * PLANK < at.grain;
    let slat = (at.point.y * 0.36 - at.point.x * 0.13 + 99.0).fract();
    let moon = if slat < 0.55 { 0.26 * math::progress(at.point.x.abs(), 12.0, 27.0) } else { 0.0 };
    let tone =
        0.3 + 0.16 * math::noise(column, plank) + 0.3 * at.light + moon - if is_joint { 0.2 } else { 0.0 };
    at.shade(FLOOR, tone * (0.25 + 0.75 * math::progress(from_table, 0.0, 2.2)))
}
