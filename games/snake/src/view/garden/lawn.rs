//! The lawn: mown in squares, one to a cell, under patches of sun, clover, petals and shade.
//!
//! All that lies on it is translucent or tiny, so the squares show through and nothing looks in the way.

use isocade_engine::palette::{GOLD, GREEN, PAPER, PINK, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Mask;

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

fn mow(image: &mut Image, lawn: Rect, cell: i32, area: Rect) {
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
    const BAND_PIXELS: i32 = 24;
    const LEAF_PIXELS: i32 = 6;

    // Leaves that overlap must not darken twice, so they are gathered first: in bands, to spare memory.
    let mut leaves = Image::default();
    for top in (area.y..area.bottom()).step_by(BAND_PIXELS as usize) {
        let band = Rect { y: top, h: BAND_PIXELS, ..area };
        leaves.reset(band.w, band.h);
        for at in scatter(area.inset(-4), 4).filter(|&at| band.inset(-LEAF_PIXELS).contains(at)) {
            let remoteness = crowns.map(|(center, radii)| ((at - center) / radii).length());
            let depth = 1.0 - remoteness.into_iter().fold(f32::MAX, f32::min);
            if depth > -0.4 && depth.min(0.27) + 0.9 * hills(at + 40.0, 11.0) + 0.2 * chance(at, 4) > 0.6 {
                let (middle, tip) = (at - band.origin().as_vec2(), vec2(2.0, 3.0 * chance(at, 5) - 2.0));
                let radius = 1.8 + 2.4 * depth.clamp(0.0, 0.5);
                leaves.fill_capsule(middle - tip, middle + tip, radius, Color::WHITE);
            }
        }
        let mask = Mask::from_fn(band.w, band.h, |x, y| leaves.row(y)[x as usize] as u8);
        image.draw_mask(mask.view(), band.origin(), TEAL[1].mix(GREEN[1], 0.3).with_alpha(96));
    }
}

/// Tints an ellipse whose edge breaks up into blades of grass.
fn stain(image: &mut Image, (center, radii): (Vec2, Vec2), color: Color) {
    /// How far the lobes and the blades may each move the edge, as a share of the radius.
    const RAGGEDNESS: f32 = 0.24;

    let size = (2.0 * (1.0 + 2.0 * RAGGEDNESS) * radii).as_ivec2();
    let area = Rect::around(center.as_ivec2(), size.x, size.y).intersection(image.clip());
    if area.is_empty() {
        return;
    }
    let lobes = hills_over(area, radii / 3.5);
    for y in area.y..area.bottom() {
        let row = Mask::from_fn(area.w, 1, |column, _| {
            let x = area.x + column;
            let blade = math::noise(x, (y + x) / 3);
            let ragged = 2.0 * RAGGEDNESS * (lobes.at(x, y) + blade - 1.0);
            match ((ivec2(x, y).as_vec2() - center) / radii).length() + ragged {
                ..0.78 => 255,
                ..1.0 => 130,
                _ => 0,
            }
        });
        image.draw_mask(row.view(), ivec2(area.x, y), color);
    }
}
