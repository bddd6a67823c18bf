//! Per-pixel lighting of smooth faces, deferred until a part is filled so that only its visible pixels are lit.
//!
//! Smooth faces interpolate their normal in stereographic coordinates. Those are two numbers that fit one pixel,
//! vary almost evenly with angle even at the silhouette, and give back a unit vector with no square root.

use fearless_simd::{Level, dispatch, prelude::*};

use super::lanes::{Floats, Ints, Triple, real};
use super::shade::{Shader, Surface};
use super::target::{TO_LIGHT, Target, store_where};
use crate::{Color, Rect};

/// Stereographic coordinates up to 2, which is 37 degrees behind the silhouette, fit 16 bits with room to spare.
const NORMAL_SCALE: f32 = 15000.0;
const NORMAL_ZERO: f32 = 32768.0;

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
    // The compiler knows that no store to the image changes a local copy, and so hoists what follows from it.
    let (light, style) = (&{ *shader.light }, &{ *shader.style });
    let surface = Surface::new(simd, Shader { light, style }, color);
    for y in area.y..area.bottom() {
        let (runs, mut row) = (target.runs(y, area.x, area.right()), target.row(y));
        for run in runs {
            let thresholds = row.thresholds(simd, run);
            let (keys, pixels) = row.cells(run);
            let key = Ints::from_slice(simd, keys);
            let waiting = (key & TO_LIGHT).simd_gt(0);
            if waiting.any_true() {
                let normal = unpack_normals(Ints::from_slice(simd, pixels));
                store_where(
                    waiting,
                    surface.pixels(normal, thresholds, Floats::splat(simd, 0.0), None),
                    pixels,
                );
                (key & !TO_LIGHT).store_slice(keys);
            }
        }
    }
}
