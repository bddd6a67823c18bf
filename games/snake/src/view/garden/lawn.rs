//! The lawn: mown in squares, one to a cell, under patches of sun, clover and shade.
//!
//! All that lies on it is translucent or tiny, so the squares show through and nothing looks in the way.

use isocade_engine::palette::{GOLD, GREEN, PAPER, PINK, SAND, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Mask;

use super::plants;
use crate::view::scatter::{chance, hills, hills_over, scatter};

/// A round patch: its middle as a share of the lawn's size, and its radius as a share of the lawn's height.
type Patch = (Vec2, f32);

const SUNNY: [Patch; 2] = [(vec2(0.5, 0.5), 0.56), (vec2(0.58, 0.48), 0.3)];
const WORN: [Patch; 3] = [(vec2(0.76, 0.7), 0.085), (vec2(0.68, 0.77), 0.05), (vec2(0.36, 0.3), 0.055)];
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
    for patch in WORN {
        stain(image, placed(patch), SAND[2].mix(SAND[3], 0.4).with_alpha(125));
    }
    for at in scatter(area, 9) {
        let color = if chance(at, 1) < 0.5 { GREEN[5].with_alpha(48) } else { GREEN[1].with_alpha(48) };
        plants::tuft(image, at, color);
    }
    for (center, radii) in CLOVER.map(placed) {
        let bed = Rect::around(center.as_ivec2(), 2 * radii.x as i32, 2 * radii.y as i32);
        let is_inside = |at: &Vec2| ((*at - center) / radii).length() < 0.3 + 0.8 * chance(*at, 2);
        scatter(bed, 8).filter(is_inside).for_each(|at| plants::clover(image, at.as_ivec2()));
    }
    sow_daisies(image, lawn, area);
    cast_shade(image, area, SHADY.map(placed));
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
    // Leaves that overlap must not darken twice, so they are gathered first.
    let mut leaves = Image::new(image.width(), image.height());
    for at in scatter(area.inset(-4), 4) {
        let remoteness = crowns.map(|(center, radii)| ((at - center) / radii).length());
        let depth = 1.0 - remoteness.into_iter().fold(f32::MAX, f32::min);
        if depth > -0.4 && depth.min(0.27) + 0.9 * hills(at + 40.0, 11.0) + 0.2 * chance(at, 4) > 0.6 {
            let tip = vec2(2.0, 3.0 * chance(at, 5) - 2.0);
            leaves.fill_capsule(at - tip, at + tip, 1.8 + 2.4 * depth.clamp(0.0, 0.5), Color::WHITE);
        }
    }
    let mask = Mask::from_fn(leaves.width(), leaves.height(), |x, y| leaves.row(y)[x as usize] as u8);
    image.draw_mask(mask.view(), IVec2::ZERO, TEAL[1].mix(GREEN[1], 0.3).with_alpha(88));
}

/// Tints an ellipse whose edge breaks up into blades of grass.
fn stain(image: &mut Image, (center, radii): (Vec2, Vec2), color: Color) {
    /// How far the lobes and the flecks may each move the edge, as a share of the radius.
    const RAGGEDNESS: f32 = 0.28;

    let size = (2.0 * (1.0 + 2.0 * RAGGEDNESS) * radii).as_ivec2();
    let area = Rect::around(center.as_ivec2(), size.x, size.y).intersection(image.clip());
    if area.is_empty() {
        return;
    }
    let (lobes, flecks) = (hills_over(area, radii / 3.5), hills_over(area, vec2(1.5, 2.5)));
    let mask = Mask::from_fn(area.w, area.h, |x, y| {
        let at = area.origin() + ivec2(x, y);
        let ragged = 2.0 * RAGGEDNESS * (lobes.at(at.x, at.y) + flecks.at(at.x, at.y) - 1.0);
        match ((at.as_vec2() - center) / radii).length() + ragged {
            ..0.78 => 255,
            ..1.0 => 130,
            _ => 0,
        }
    });
    image.draw_mask(mask.view(), area.origin(), color);
}
