//! The lawn: mown in squares, one to a cell, under patches of sun, clover, petals and shade.
//!
//! All that lies on it is translucent or tiny, so the squares show through and nothing looks in the way.

use isocade_engine::palette::{GOLD, GREEN, PAPER, PINK, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{MaskView, Mottle};

use super::plants;
use crate::view::scatter::{chance, drift, hills, hills_over, pick, scatter};

/// A round patch: its middle as a share of the lawn's size, and its radius as a share of the lawn's height.
type Patch = (Vec2, f32);

const SUNNY: [Patch; 2] = [(vec2(0.5, 0.5), 0.56), (vec2(0.58, 0.48), 0.3)];
/// Where the wind has dropped the cherry tree's blossom.
const BLOSSOM: Patch = (vec2(0.0, 0.54), 0.27);
const BUTTERCUPS: [Patch; 3] = [(vec2(0.78, 0.72), 0.11), (vec2(0.68, 0.8), 0.06), (vec2(0.34, 0.27), 0.08)];
const CLOVER: [Patch; 4] =
    [(vec2(0.27, 0.8), 0.13), (vec2(0.84, 0.36), 0.12), (vec2(0.52, 0.13), 0.09), (vec2(0.56, 0.93), 0.08)];
/// The shadows of the trees that stand round the lawn.
const SHADY: [Patch; 4] =
    [(vec2(0.03, 0.02), 0.36), (vec2(-0.03, 0.7), 0.22), (vec2(0.96, -0.04), 0.22), (vec2(1.02, 1.04), 0.24)];

/// How far the lobes and the blades may each move the edge of a stain, as a share of its radius.
const RAGGEDNESS: f32 = 0.24;

/// Paints `lawn` in squares of `cell` pixels, and carries it on for `verge` pixels all round.
pub fn paint(image: &mut Image, lawn: Rect, cell: i32, verge: i32) {
    let area = lawn.inset(-verge);
    let placed = |(middle, radius): Patch| {
        (lawn.origin().as_vec2() + middle * lawn.size().as_vec2(), vec2(1.25, 1.0) * radius * lawn.h as f32)
    };
    image.set_clip(area);
    mow(image, lawn, cell, area);
    for patch in SUNNY {
        stain(image, placed(patch), GREEN[5].mix(GOLD[4], 0.5).with_alpha(26));
    }
    for patch in CLOVER.into_iter().chain(BUTTERCUPS) {
        stain(image, placed(patch), GREEN[2].mix(TEAL[2], 0.2).with_alpha(84));
    }
    for at in scatter(area, 9) {
        let color = if chance(at, 1) < 0.5 { GREEN[5].with_alpha(48) } else { GREEN[1].with_alpha(48) };
        plants::tuft(image, at, color);
    }
    for (center, radii) in CLOVER.map(placed) {
        drift(center, radii, 8).for_each(|at| plants::clover(image, at.as_ivec2()));
    }
    for (center, radii) in BUTTERCUPS.map(placed) {
        for at in drift(center, radii, 7) {
            plants::tuft(image, at + vec2(0.0, 3.0), GREEN[4]);
            plants::daisy(image, at.as_ivec2(), pick(&[GOLD[4], GOLD[5], PAPER], at, 7));
        }
    }
    cast_shade(image, area, SHADY.map(placed));
    sow_daisies(image, lawn, area);
    let (center, radii) = placed(BLOSSOM);
    for at in drift(center, radii, 10) {
        plants::petal(image, at.as_ivec2(), chance(at, 8) < 0.5);
    }
    image.set_clip(image.bounds());
}

/// The bare squares of `lawn`, carried on over `area`.
pub fn mow(image: &mut Image, lawn: Rect, cell: i32, area: Rect) {
    let tones = [GREEN[3].mix(GREEN[2], 0.36), GREEN[3].mix(GREEN[4], 0.22)];
    let first = (area.origin() - lawn.origin()).div_euclid(IVec2::splat(cell));
    for row in first.y..=lawn.h / cell - first.y {
        for column in first.x..=lawn.w / cell - first.x {
            let square = Rect::new(lawn.x + column * cell, lawn.y + row * cell, cell, cell);
            let tone = tones[((row + column) & 1) as usize];
            image.fill_rect(square, tone);
            // Blades stand up across the square above.
            for x in (square.x + 1..square.right() - 1).step_by(3) {
                let height = (math::noise(x, row) * (1.4 + cell as f32 / 10.0)) as i32;
                image.fill_rect(Rect::new(x, square.y - height, 1, height), tone);
            }
        }
    }
}

/// In drifts, which keep toward the edges, where the mower turns.
fn sow_daisies(image: &mut Image, lawn: Rect, area: Rect) {
    for at in scatter(area, 9) {
        let remoteness = ((at - lawn.middle()) / lawn.size().as_vec2()).abs().max_element();
        if hills(at + 700.0, 30.0) + remoteness + 0.3 * chance(at, 3) > 1.42 {
            let petals = if hills(at + 90.0, 70.0) < 0.6 { PAPER } else { PINK[5] };
            plants::daisy(image, at.as_ivec2(), petals.with_alpha(215));
        }
    }
}

/// The shadows of `crowns`, leaf by leaf. The gaps between leaves are the dapples.
fn cast_shade(image: &mut Image, area: Rect, crowns: [(Vec2, Vec2); SHADY.len()]) {
    const BAND_PIXELS: i32 = 96;
    const LEAF_PIXELS: i32 = 6;

    let depths = scatter(area.inset(-4), 4).map(|at| {
        let remoteness = crowns.iter().map(|&(center, radii)| ((at - center) / radii).length_squared());
        (at, 1.0 - remoteness.fold(f32::MAX, f32::min).sqrt())
    });
    let has_leaf = |&(at, depth): &(Vec2, f32)| {
        depth > -0.4 && depth.min(0.27) + 0.9 * hills(at + 40.0, 11.0) + 0.2 * chance(at, 4) > 0.6
    };
    let leaves: Vec<_> = depths.filter(has_leaf).collect();
    // Leaves that overlap must not darken twice, so they are gathered first: in bands, to spare memory.
    let (mut gathered, mut coverage) = (Image::default(), Vec::new());
    for top in (area.y..area.bottom()).step_by(BAND_PIXELS as usize) {
        let band = Rect { y: top, h: BAND_PIXELS, ..area };
        gathered.reset(band.w, band.h);
        for &(at, depth) in leaves.iter().filter(|(at, _)| band.inset(-LEAF_PIXELS).contains(*at)) {
            let (middle, tip) = (at - band.origin().as_vec2(), vec2(2.0, 3.0 * chance(at, 5) - 2.0));
            gathered.fill_capsule(
                middle - tip,
                middle + tip,
                1.8 + 2.4 * depth.clamp(0.0, 0.5),
                Color::WHITE,
            );
        }
        coverage.clear();
        coverage.extend(gathered.pixels().iter().map(|&pixel| pixel as u8));
        let shade = TEAL[1].mix(GREEN[1], 0.3).with_alpha(96);
        image.draw_mask(MaskView::new(band.w, band.h, &coverage), band.origin(), shade);
    }
}

/// Tints an ellipse whose edge breaks up into blades of grass.
fn stain(image: &mut Image, (center, radii): (Vec2, Vec2), color: Color) {
    let size = (2.0 * (1.0 + 2.0 * RAGGEDNESS) * radii).as_ivec2();
    let area = Rect::around(center.as_ivec2(), size.x, size.y).intersection(image.clip());
    if area.is_empty() {
        return;
    }
    let lobes = hills_over(area, radii / 3.5);
    let mut row = vec![0; area.w as usize];
    for y in area.y..area.bottom() {
        let down = (y as f32 - center.y) / radii.y;
        cover_row(&mut row, &lobes, (area.x, y), (center.x, radii.x), down);
        image.draw_mask(MaskView::new(area.w, 1, &row), ivec2(area.x, y), color);
    }
}

/// One row of a stain, `down` radii from its middle. On its own, this is compiled to vectors.
#[inline(never)]
fn cover_row(row: &mut [u8], lobes: &Mottle, (left, y): (i32, i32), (middle, radius): (f32, f32), down: f32) {
    for (column, (coverage, lobe)) in row.iter_mut().zip(lobes.row(y)).enumerate() {
        let x = left + column as i32;
        let (across, blade) = ((x as f32 - middle) / radius, math::noise(x, (y + x) / 3));
        let remoteness = (across * across + down * down).sqrt() + 2.0 * RAGGEDNESS * (lobe + blade - 1.0);
        *coverage = 130 * u8::from(remoteness < 1.0) + 125 * u8::from(remoteness < 0.78);
    }
}
