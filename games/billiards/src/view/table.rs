//! The room, painted once, a row at a time: each pixel is a material's ramp and a level of light, dithered.
//!
//! The cushions and holes come from the physics' own table, so what is seen is what the balls meet.

use isocade_engine::prelude::*;
use isocade_engine::raster::flat::bayer_rows;

use super::emblem::Emblem;
use super::floor;
use super::sample::{Lamp, Row, Sample, ripple};
use super::venue::{Materials, Shades, Venue};
use crate::layout::{Places, RAIL_WIDTH};
use crate::rules::physics::Table;
use crate::rules::tuning::{HEAD_SPOT, PHYSICS};

const PIT: Shades = &[0x040309, 0x0a0712, 0x150d1c, 0x2a1626, 0x48222c];

// In ball radii.
const CUSHION_WIDTH: f32 = 1.0;
const CORNER_ROUNDING: f32 = 2.3;
const POCKET_PLATE_WIDTH: f32 = 0.62;

/// The band woven round the cloth lies between these distances from the cushions.
const BORDER: (f32, f32) = (1.5, 2.3);

/// Paints the floor and the table with this `number`, clothed in `felt`, over the whole of `image`.
pub fn paint(image: &mut Image, places: Places, lamp: Lamp, number: u32, felt: Shades) {
    Painter::new(image.bounds(), 0, places, lamp, number, felt).paint(image);
}

/// Paints one room, whole or in parts.
pub struct Painter {
    places: Places,
    lamp: Lamp,
    venue: Venue,
    materials: Materials,
    emblem: Emblem,
    /// The column from which grain and tiles are counted.
    corner: i32,
    /// Each column's place in table units, its light in the row being painted, and its dither in any row.
    xs: Vec<f32>,
    lights: Vec<f32>,
    dither: [Vec<f32>; 4],
}

impl Painter {
    /// For an image with these `bounds`, and patterns that start from the column `corner`.
    pub fn new(bounds: Rect, corner: i32, places: Places, lamp: Lamp, number: u32, felt: Shades) -> Self {
        let (venue, emblem) = (Venue::of(number), Emblem::new(number, places, bounds));
        let materials = Materials { felt, ..venue.materials() };
        let xs: Vec<_> = (0..bounds.w).map(|x| (x as f32 + 0.5 - places.origin.x) / places.scale).collect();
        let (lights, dither) = (vec![0.0; xs.len()], bayer_rows(bounds.w));
        Self { places, lamp, venue, materials, emblem, corner, xs, lights, dither }
    }

    /// Paints the clip of `image`.
    pub fn paint(&mut self, image: &mut Image) {
        let (area, Places { origin, scale }) = (image.clip(), self.places);
        let columns = area.x as usize..area.right() as usize;
        for y in area.y..area.bottom() {
            let (xs, down) = (&self.xs[columns.clone()], (y as f32 + 0.5 - origin.y) / scale);
            self.lamp.shine(&mut self.lights, xs, down);
            let (lights, dither) = (&self.lights[..xs.len()], &self.dither[y as usize % 4][columns.clone()]);
            let start = ivec2(area.x - self.corner, y);
            let row = Row { start, y: down, grain: 1.0 / scale, xs, lights, dither };
            self.paint_row(row, &mut image.row_mut(y)[columns.clone()]);
        }
    }

    fn paint_row(&self, row: Row, pixels: &mut [u32]) {
        let (table, venue, materials, xs) = (&PHYSICS.table, self.venue, self.materials, row.xs);
        // Each of these holds over one stretch in the middle of the row, if at all.
        let beyond = |x: f32| vec2(x, row.y).abs() - table.half.as_vec2();
        let stretch = |holds: &dyn Fn(f32) -> bool| {
            xs.partition_point(|&x| x < 0.0 && !holds(x))..xs.partition_point(|&x| x < 0.0 || holds(x))
        };
        let top = stretch(&|x| from_edge(beyond(x).x, beyond(x).y) <= 0.0);

        let Vec2 { x: half_length, y: half_width } = table.half.as_vec2();
        let from_table =
            move |at: &Sample| from_edge(at.point.x.abs() - half_length, at.point.y.abs() - half_width);
        for columns in [0..top.start, top.end..xs.len()].into_iter().filter(|it| !it.is_empty()) {
            floor::paint(venue, row.part(columns.clone()), &mut pixels[columns], from_table);
        }
        if top.is_empty() {
            return;
        }
        let bed = stretch(&|x| beyond(x).max_element() < -BORDER.0 && beyond(x).element_sum() < -4.0);
        let field = stretch(&|x| across_border(beyond(x)) >= 1.0);
        for columns in [top.start..bed.start, bed.end..top.end] {
            row.part(columns.clone())
                .update(&mut pixels[columns], |at, _| surround(table, &materials, at).pixel());
        }
        // Until they are shaded, the pixels of the bed hold the bits of their threads' tones.
        pixels[bed.clone()].fill(0);
        for columns in [bed.start..field.start, field.end..bed.end] {
            row.part(columns.clone())
                .update(&mut pixels[columns], |at, _| border(at, venue, beyond(at.point.x)).to_bits());
        }
        self.emblem.weave(row.start + IVec2::X * self.corner, pixels);
        row.part(bed.clone())
            .shade(&mut pixels[bed], materials.felt, |at, tone| cloth(at, f32::from_bits(tone), 0.0));
    }
}

/// How far outside the table's rounded edge a point lies, from how far beyond the cushions it is each way.
#[inline(always)]
fn from_edge(x: f32, y: f32) -> f32 {
    let [x, y] = [x, y].map(|beyond| (beyond - (RAIL_WIDTH - CORNER_ROUNDING)).max(0.0));
    (x * x + y * y).sqrt() - CORNER_ROUNDING
}

/// All of the table but its open bed.
#[inline]
fn surround(table: &Table, materials: &Materials, at: &Sample) -> Color {
    /// No cushion ends further than this from the rim of a pocket.
    const JAW: f32 = 2.0;

    let beyond = at.point.abs() - table.half.as_vec2();
    let depth = beyond.max_element();
    let outside = from_edge(beyond.x, beyond.y);
    let pocket = &table.pockets[if at.point.x.abs() > table.half.x as f32 / 2.0 { 0 } else { 4 }];
    let from_hole = (at.point.abs() - pocket.center.as_vec2()) * at.point.signum();
    let past_rim = from_hole.length() - pocket.radius as f32;
    if depth < CUSHION_WIDTH && depth > 0.0 && (past_rim > JAW || is_cushion(table, at.point)) {
        cushion(at, materials.felt, depth)
    } else if past_rim < 0.0 {
        // The lamp reaches a crescent of the far wall.
        let wall = (from_hole + at.point.normalize() * 0.55).length() - pocket.radius as f32;
        at.shade(PIT, 0.08 + math::progress(wall, -0.3, 0.45) * (0.75 + at.light))
    } else if depth < CUSHION_WIDTH {
        let under_cushion = 0.15 * math::progress(depth, -0.6, 0.0);
        at.shade(materials.felt, cloth(at, 0.0, under_cushion + 0.12 * math::progress(past_rim, 0.3, 0.0)))
    } else if outside > -at.grain {
        at.shade(materials.wood, 0.0)
    } else if past_rim < POCKET_PLATE_WIDTH {
        plate(at, materials.metal, from_hole.normalize(), past_rim / POCKET_PLATE_WIDTH)
    } else {
        wood(at, *materials, beyond, -outside)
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

/// How far across the woven band a point lies, from 0 to 1. The band's corners are cut off, clear of the pockets.
fn across_border(beyond: Vec2) -> f32 {
    let from_corner = (-beyond.element_sum() - 4.4) * std::f32::consts::FRAC_1_SQRT_2;
    (from_corner.min(-beyond.max_element()) - BORDER.0) / (BORDER.1 - BORDER.0)
}

/// The tone of the band, whose pattern is the venue's own.
fn border(at: &Sample, venue: Venue, beyond: Vec2) -> f32 {
    let across = across_border(beyond);
    if !(0.0..1.0).contains(&across) {
        return 0.0;
    }
    if !(0.12..0.88).contains(&across) {
        return 1.0;
    }
    let along = (if beyond.y > beyond.x { at.point.x } else { at.point.y } + 99.5).fract();
    let is_pale = match venue {
        Venue::Club => (along - 0.5).abs() < 0.25 && (across - 0.5).abs() < 0.13,
        Venue::Casino => (along - 0.5).abs() + (across - 0.5).abs() < 0.34,
        Venue::Yacht => (across - 0.5 - 0.2 * ripple(along, 1.0)).abs() < 0.11,
        Venue::Lair => (along + across * 0.8).fract() < 0.45,
    };
    if is_pale { 1.0 } else { -0.6 }
}

/// The level of the felt. `tone` runs from -1 for the darkest thread to 1 for the palest.
#[inline(always)]
fn cloth(at: &Sample, tone: f32, shadow: f32) -> f32 {
    let (x, y) = (at.point.x - HEAD_SPOT.x as f32, at.point.y - HEAD_SPOT.y as f32);
    let is_spot = (x * x + y * y).sqrt() < 0.2;
    let nap = math::noise(at.pixel.x >> 1, at.pixel.y + 999) - 0.5;
    let texture = 0.04 * at.speckle() + 0.025 * nap + 0.1 * (tone + f32::from(is_spot));
    0.11 + 0.74 * at.light + texture - shadow * (0.6 + at.light)
}

fn cushion(at: &Sample, felt: Shades, depth: f32) -> Color {
    let relief = match depth {
        _ if depth < at.grain => 0.02,
        _ if depth < 0.3 => 0.24,
        _ if depth > CUSHION_WIDTH - at.grain => -0.14,
        _ => 0.16 - 0.16 * depth,
    };
    at.shade(felt, 0.17 + 0.66 * at.light + relief + 0.03 * at.speckle())
}

/// A metal tube round a pocket; `across` runs from its inner edge to its outer, in the direction `outward`.
fn plate(at: &Sample, metal: Shades, outward: Vec2, across: f32) -> Color {
    if across > 0.85 {
        return at.shade(metal, 0.05);
    }
    let facing = outward.dot(-at.point.normalize()) * (across * 2.4 - 1.0);
    let glint = math::progress((outward.x * outward.y).abs(), 0.3, 0.5);
    at.shade(metal, 0.2 + 0.45 * at.light + 0.26 * math::arc(across / 0.85) + 0.2 * facing + 0.1 * glint)
}

/// The rails; `inside` is the distance from the table's outer edge.
fn wood(at: &Sample, Materials { wood, metal, .. }: Materials, beyond: Vec2, inside: f32) -> Color {
    let (along, depth) = if beyond.y > beyond.x { (at.point.x, beyond.y) } else { (at.point.y, beyond.x) };
    let sight = (along - 5.0 * (along / 5.0).round()).abs() * 1.3 + (depth - 1.9).abs();
    if sight < 0.42 && beyond.min_element() < -2.5 {
        return at.shade(metal, if sight < 0.3 { 0.72 + 0.5 * at.light } else { 0.1 });
    }
    let grain = || {
        let drift = 0.16 * math::wave(along + 50.0 + at.point.y.signum() * 3.0, 13.0);
        let fibre = ((depth + drift) * 9.0) as i32;
        let run = (along / 4.0 + math::noise(fibre, 7) * 9.0 + 50.0) as i32;
        0.1 * (math::noise(fibre, 1) - 0.5) + 0.08 * (math::noise(fibre, run) - 0.5)
    };
    let relief = match depth - CUSHION_WIDTH {
        lip if lip < at.grain => -0.2,
        lip if lip < 0.26 => 0.24,
        _ if inside < 0.55 => -0.06 - 0.4 * (0.55 - inside),
        _ if inside < 0.55 + at.grain => 0.13,
        _ => grain(),
    };
    at.shade(wood, 0.26 + 0.66 * at.light + relief)
}
