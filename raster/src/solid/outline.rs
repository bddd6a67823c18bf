//! The line round a tagged silhouette.

use fearless_simd::{Level, dispatch, prelude::*};

use super::lanes::{Ints, LANES, OPAQUE};
use super::target::{EMPTY, KEYS_PER_PX, TAGS, TO_OUTLINE, Target, store_where};
use crate::{Color, Rect};

/// An outline stands this far in front of its object, so that it also shows on the ground at the object's foot.
const LIFT: i32 = (2.5 * KEYS_PER_PX) as i32;
/// A step in depth of more than this, within one mesh, gets a softer line.
const OVERLAP_STEP: i32 = (3.5 * KEYS_PER_PX) as i32;

/// Inks the pixels of `area` that touch the silhouette and are not in front of it, and clears the tags. With
/// `overlaps`, also darkens the pixels of the silhouette that lie just behind a nearer part of it.
pub(super) fn draw(level: Level, target: &mut Target, area: Rect, color: Color, overlaps: bool) {
    dispatch!(level, simd => draw_with(simd, target, area, color, overlaps));
}

#[inline(always)]
fn draw_with<S: Simd>(simd: S, target: &mut Target, area: Rect, color: Color, overlaps: bool) {
    let ink = Ints::splat(simd, color.with_alpha(255).pixel() as i32);
    let stride = target.depth.stride();
    // Going down columns spares each load from waiting on the overlapping store of the run beside it.
    for mut run in target.runs(area.y, area.x, area.right()) {
        let (lanes, top) = (run.lanes(simd), target.depth.index(run.at));
        let (mut above, mut key) = (load(simd, target, top - stride), load(simd, target, top));
        while run.at.y < area.bottom() {
            let here = target.depth.index(run.at);
            let (left, right) = (load(simd, target, here - 1), load(simd, target, here + 1));
            let below = load(simd, target, here + stride);
            let nearest = tagged(left).max(tagged(right)).max(tagged(above).max(tagged(below)));
            let lifted = (nearest + LIFT) & !TAGS;
            let line = lanes & (key & TO_OUTLINE).simd_eq(0) & nearest.simd_gt(EMPTY) & lifted.simd_gt(key);

            let (keys, pixels) = target.cells(run);
            let mut pixel = Ints::from_slice(simd, pixels);
            if overlaps {
                let behind = (hollow(left, key, right) | hollow(above, key, below)) & key & TO_OUTLINE;
                let halfway = ((pixel >> 1 & 0x7f7f7f) + (ink >> 1 & 0x7f7f7f)) | OPAQUE;
                pixel = (lanes & behind.simd_gt(0)).select(halfway, pixel);
            }
            line.select(ink, pixel).store_slice(pixels);
            store_where(line, lifted, keys);
            (above, key) = (key, below);
            run.at.y += 1;
        }
    }
    for y in area.y..area.bottom() {
        for run in target.runs(y, area.x, area.right()) {
            let (keys, _) = target.cells(run);
            (Ints::from_slice(simd, keys) & !TAGS).store_slice(keys);
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, target: &Target, index: usize) -> Ints<S> {
    Ints::from_slice(simd, &target.depth.keys[index..index + LANES])
}

/// The keys of the silhouette, with the others emptied.
#[inline(always)]
fn tagged<S: Simd>(keys: Ints<S>) -> Ints<S> {
    (keys & TO_OUTLINE).simd_eq(0).select(Ints::splat(keys.simd, EMPTY), keys)
}

/// Has the outline tag where both neighbours do and the middle lies well behind the line between them. That second
/// difference ignores slopes, however steep, and is negative on anything convex.
#[inline(always)]
fn hollow<S: Simd>(before: Ints<S>, middle: Ints<S>, after: Ints<S>) -> Ints<S> {
    (before + after - middle - middle).simd_gt(OVERLAP_STEP).to_vector() & before & after
}
