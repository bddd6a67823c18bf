//! The passes that follow an instance's faces and clear its tags: lighting, and the outline.
//!
//! Smooth faces interpolate their normal in stereographic coordinates. Those are two numbers that fit one pixel,
//! vary almost evenly with angle even at the silhouette, and give back a unit vector with no square root.

use fearless_simd::{Level, dispatch, prelude::*};

use super::lanes::{Floats, Ints, LANES, Mask, OPAQUE, Triple, channels, real};
use super::shade::Shader;
use super::target::{EMPTY, KEYS_PER_PX, TAGS, TO_LIGHT, TO_OUTLINE, Target, store_where};
use crate::{Color, Rect};

/// Stereographic coordinates up to 2, which is 37 degrees behind the silhouette, fit 16 bits with room to spare.
const NORMAL_SCALE: f32 = 15000.0;
const NORMAL_ZERO: f32 = 32768.0;
/// An outline stands this far in front of its object, so that it also shows on the ground at the object's foot.
const OUTLINE_LIFT: i32 = (2.5 * KEYS_PER_PX) as i32;
/// A step in depth of more than this, within one mesh, gets a line.
const OVERLAP_DEPTH: i32 = (3.5 * KEYS_PER_PX) as i32;

/// The high and low halves of the packed form of normals of any length.
#[inline(always)]
pub(super) fn pack_normals<S: Simd>(normals: Triple<S>) -> [Floats<S>; 2] {
    let length = (normals.length_squared() + 1e-30).sqrt();
    let scale = NORMAL_SCALE / (length + normals.z).max(length * 0.4);
    [normals.x * scale + NORMAL_ZERO, normals.y * scale + NORMAL_ZERO]
}

#[inline(always)]
fn unpack_normals<S: Simd>(packed: Ints<S>) -> Triple<S> {
    let u = (real(packed >> 16 & 0xffff) - NORMAL_ZERO) * (1.0 / NORMAL_SCALE);
    let v = (real(packed & 0xffff) - NORMAL_ZERO) * (1.0 / NORMAL_SCALE);
    let scale = 2.0 / (u * u + v * v + 1.0);
    Triple { x: u * scale, y: v * scale, z: scale - 1.0 }
}

/// Turns the normals left in `area` into lit pixels of `color`.
pub(super) fn light(level: Level, target: &mut Target, area: Rect, color: Color, shader: Shader) {
    dispatch!(level, simd => light_with(simd, target, area, color, shader));
}

#[inline(always)]
fn light_with<S: Simd>(simd: S, target: &mut Target, area: Rect, color: Color, shader: Shader) {
    let base = Triple::splat(simd, channels(color) * channels(shader.style.tint) * (1.0 / 255.0));
    for y in area.y..area.bottom() {
        for run in target.runs(y, area.x, area.right()) {
            let thresholds = target.thresholds(simd, run);
            let (keys, pixels) = target.cells(run);
            let key = Ints::from_slice(simd, keys);
            let waiting = (key & TO_LIGHT).simd_gt(0);
            if waiting.any_true() {
                let normal = unpack_normals(Ints::from_slice(simd, pixels));
                store_where(waiting, shader.flash(shader.round(base, normal, thresholds).pack()), pixels);
                (key & !TO_LIGHT).store_slice(keys);
            }
        }
    }
}

/// Darkens, towards `color`, the pixels of the tagged silhouette that lie just behind a nearer part of it.
pub(super) fn overlaps(level: Level, target: &mut Target, area: Rect, color: Color) {
    dispatch!(level, simd => overlaps_with(simd, target, area, color));
}

#[inline(always)]
fn overlaps_with<S: Simd>(simd: S, target: &mut Target, area: Rect, color: Color) {
    let (ink, stride) = (Ints::splat(simd, color.pixel() as i32), target.depth.stride());
    for y in area.y..area.bottom() {
        for run in target.runs(y, area.x, area.right()) {
            let (here, keys) = (target.depth.index(run.at), &target.depth.keys);
            let key = Ints::from_slice(simd, &keys[here..][..LANES]);
            let mut line = Mask::splat(simd, false);
            for step in [1, stride] {
                let before = Ints::from_slice(simd, &keys[here - step..][..LANES]);
                let after = Ints::from_slice(simd, &keys[here + step..][..LANES]);
                // The second difference ignores slopes, however steep, and is negative on anything convex.
                let hollow = (before + after - key - key).simd_gt(OVERLAP_DEPTH);
                line |= hollow & (before & after & key & TO_OUTLINE).simd_gt(0);
            }
            line &= run.lanes(simd);
            if line.any_true() {
                let (_, pixels) = target.cells(run);
                let halfway = ((Ints::from_slice(simd, pixels) >> 1) & 0x7f7f7f) + ((ink >> 1) & 0x7f7f7f);
                store_where(line, halfway | OPAQUE, pixels);
            }
        }
    }
}

/// Draws a line on the pixels of `area` that touch the tagged silhouette and are not in front of it.
pub(super) fn outline(level: Level, target: &mut Target, area: Rect, color: Color) {
    dispatch!(level, simd => outline_with(simd, target, area, color));
}

#[inline(always)]
fn outline_with<S: Simd>(simd: S, target: &mut Target, area: Rect, color: Color) {
    let ink = Ints::splat(simd, color.with_alpha(255).pixel() as i32);
    let (empty, stride) = (Ints::splat(simd, EMPTY), target.depth.stride());
    for y in area.y..area.bottom() {
        // Odd runs follow even ones, because a load that overlaps a store just made has to wait for it.
        for parity in 0..2 {
            for run in target.runs(y, area.x, area.right()).skip(parity).step_by(2) {
                let here = target.depth.index(run.at);
                let mut nearest = empty;
                for neighbour in [here - stride, here - 1, here + 1, here + stride] {
                    let key = Ints::from_slice(simd, &target.depth.keys[neighbour..neighbour + LANES]);
                    nearest = nearest.max((key & TO_OUTLINE).simd_gt(0).select(key, empty));
                }
                let (keys, pixels) = target.cells(run);
                let (old, lifted) = (Ints::from_slice(simd, keys), (nearest + OUTLINE_LIFT) & !TAGS);
                let line = run.lanes(simd)
                    & (old & TO_OUTLINE).simd_eq(0)
                    & nearest.simd_gt(EMPTY)
                    & lifted.simd_gt(old);
                if line.any_true() {
                    store_where(line, lifted, keys);
                    store_where(line, ink, pixels);
                }
            }
        }
    }
    for y in area.y..area.bottom() {
        target.depth.row_mut(area, y).iter_mut().for_each(|key| *key &= !TAGS);
    }
}
