//! The general path for faces: any size, textures, screen-door opacity and cast shadows.
//!
//! Each row's span is solved in 64-bit integers, by the same fill rule as the fast path, so the two meet without a
//! seam and the cost does not depend on how far a face reaches beyond the clip.

use fearless_simd::{Level, dispatch, prelude::*};
use glam::{I64Vec2, IVec2};

use super::edges::{Edges, Vertex};
use super::lanes::{Floats, Ints, LANES, Triple, count_from, real, whole};
use super::shade::Shader;
use super::small::SUBPIXELS;
use super::target::{Target, keys, mark, store_where};
use crate::Image;

/// What a face leaves in the image.
#[derive(Clone, Copy)]
pub(super) enum Ink<'a> {
    Solid(i32),
    Normals,
    /// A texture that is not empty, and the pixel that multiplies it.
    Texture(&'a Image, i32),
    /// Draws nothing, but tags whatever lies in the face's own plane.
    Mark,
}

/// A value that is linear across the screen.
#[derive(Clone, Copy)]
struct Plane {
    at_first_corner: f64,
    per_column: f32,
    per_row: f64,
}

impl Plane {
    /// The value in the first corner's column, `rows` below it.
    #[inline(always)]
    fn below(self, rows: i32) -> f32 {
        (self.at_first_corner + self.per_row * f64::from(rows)) as f32
    }
}

/// Fills a triangle or a parallelogram, where it faces the viewer.
pub(super) fn fill(
    level: Level,
    target: &mut Target,
    vertices: &[Vertex],
    ink: Ink,
    shader: Shader,
    tag: i32,
) {
    let turns_left =
        |i: usize| doubled_area([0, 1, 2].map(|ahead| vertices[(i + ahead) % vertices.len()])) > 0;
    if (0..vertices.len()).all(turns_left) {
        dispatch!(level, simd => fill_convex(simd, target, vertices, ink, shader, tag));
    } else if let [a, b, c, d] = *vertices {
        // Snapping can bend a thin quadrilateral, but not its halves.
        fill(level, target, &[a, b, c], ink, shader, tag);
        fill(level, target, &[a, c, d], ink, shader, tag);
    }
}

#[inline(always)]
fn fill_convex<S: Simd>(
    simd: S,
    target: &mut Target,
    vertices: &[Vertex],
    ink: Ink,
    shader: Shader,
    tag: i32,
) {
    let [depth, u, v] = planes([vertices[0], vertices[1], vertices[2]]);
    let anchor = vertices[0].at.div_euclid(IVec2::splat(SUBPIXELS));
    let rows = vertices.iter().map(|vertex| (vertex.at.y + SUBPIXELS - 1).div_euclid(SUBPIXELS));
    let (top, bottom) = rows.fold((i32::MAX, i32::MIN), |(top, bottom), row| (top.min(row), bottom.max(row)));
    let (clip, opacity) = (target.clip, shader.style.opacity);
    let rows = top.max(clip.y)..bottom.min(clip.bottom());
    let mut edges = Edges::new(vertices, rows.start);
    for y in rows {
        let (mut first, end) = edges.next_span(clip.x, clip.right());
        let (row_depth, row_u, row_v) =
            (depth.below(y - anchor.y), u.below(y - anchor.y), v.below(y - anchor.y));
        if let (Ink::Solid(pixel), 1.0, true) = (ink, opacity, first < end) {
            // Floors and walls: all but the last run of a row need no mask, no dither and no texture.
            let (row, span) = (target.row(y), first as usize..end as usize);
            let runs =
                row.keys[span.clone()].chunks_exact_mut(LANES).zip(row.pixels[span].chunks_exact_mut(LANES));
            // Whole numbers within a face's reach, so counting in floats is exact.
            let mut columns = real(count_from(simd, first - anchor.x));
            first += (runs.len() * LANES) as i32;
            for (old, pixels) in runs {
                let key = keys(columns * depth.per_column + row_depth) | tag;
                let shown = key.simd_ge(Ints::from_slice(simd, old));
                store_where(shown, key, old);
                store_where(shown, Ints::splat(simd, pixel), pixels);
                columns += LANES as f32;
            }
        }
        let (runs, mut row) = (target.runs(y, first, end), target.row(y));
        for run in runs {
            // Measuring from the face, not the run, gives a pixel the same value under any pan or clip.
            let columns = real(count_from(simd, run.at.x - anchor.x));
            let key = keys(columns * depth.per_column + row_depth) | tag;
            let (u, v) = (columns * u.per_column + row_u, columns * v.per_column + row_v);
            let covered = run.lanes(simd) & row.thresholds(simd, run).simd_lt(opacity);
            let (keys, pixels) = row.cells(run);
            let mut shown = covered & key.simd_ge(Ints::from_slice(simd, keys));
            let pixel = match ink {
                Ink::Solid(pixel) => Ints::splat(simd, pixel),
                Ink::Normals => (sixteen_bits(u) << 16) | sixteen_bits(v),
                Ink::Texture(..) if shown.all_false() => continue,
                Ink::Texture(texture, light) => {
                    let texels = sample(texture, repeat(u), repeat(v));
                    shown &= texels.simd_lt(0);
                    let alpha = real(texels >> 24 & 255).max(1.0);
                    shader.flash(
                        (Triple::unpack(texels) * Triple::unpack(Ints::splat(simd, light)))
                            .scale(1.0 / alpha)
                            .pack(),
                    )
                }
                Ink::Mark => {
                    mark(covered, key, keys);
                    continue;
                }
            };
            store_where(shown, key, keys);
            store_where(shown, pixel, pixels);
        }
    }
}

/// Positive if the triangle faces the viewer.
fn doubled_area(vertices: [Vertex; 3]) -> i64 {
    let [a, b, c] = vertices.map(|vertex| vertex.at.as_i64vec2());
    (c - a).perp_dot(b - a)
}

/// The planes of depth and of the two varyings, over a triangle that faces the viewer.
fn planes(vertices: [Vertex; 3]) -> [Plane; 3] {
    let [a, b, c] = vertices.map(|vertex| vertex.at.as_i64vec2());
    let (second, third) = (b - a, c - a);
    let scale = f64::from(SUBPIXELS) / doubled_area(vertices) as f64;
    let inside_pixel = a.rem_euclid(I64Vec2::splat(SUBPIXELS.into())).as_dvec2() / f64::from(SUBPIXELS);
    let plane = |value: fn(Vertex) -> f32| {
        let finite = |value: f32| if value.abs() < 1e7 { f64::from(value) } else { 0.0 };
        let [first, at_second, at_third] = vertices.map(value).map(finite);
        let (to_second, to_third) = (at_second - first, at_third - first);
        let per_column = (to_third * second.y as f64 - to_second * third.y as f64) * scale;
        let per_row = (to_second * third.x as f64 - to_third * second.x as f64) * scale;
        Plane {
            at_first_corner: first - per_column * inside_pixel.x - per_row * inside_pixel.y,
            per_column: per_column as f32,
            per_row,
        }
    };
    [plane(|vertex| vertex.depth), plane(|vertex| vertex.varying.x), plane(|vertex| vertex.varying.y)]
}

#[inline(always)]
fn sixteen_bits<S: Simd>(values: Floats<S>) -> Ints<S> {
    whole(values.max(0.0).min(65535.0))
}

/// The fractional part.
#[inline(always)]
fn repeat<S: Simd>(values: Floats<S>) -> Floats<S> {
    real(whole(values.max(-32000.0).min(32000.0) * 65536.0) & 0xffff) * (1.0 / 65536.0)
}

/// The nearest texels of a texture that is not empty, at positions from 0 to 1.
#[inline(always)]
pub(super) fn sample<S: Simd>(texture: &Image, u: Floats<S>, v: Floats<S>) -> Ints<S> {
    let (width, height) = (texture.width(), texture.height());
    let indices = whole(v * height as f32).min(height - 1) * width + whole(u * width as f32).min(width - 1);
    let mut texels = [0; LANES];
    for (texel, index) in texels.iter_mut().zip(indices.to_array()) {
        *texel = texture.pixels()[index as usize] as i32;
    }
    Ints::load_array(u.simd, texels)
}
