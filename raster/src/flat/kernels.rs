//! The loops that touch pixels. Callers clip; every `area` here is inside the image.
//!
//! A row's last block may reach past the area. It is read whole and its spare lanes are written back
//! unchanged, so that a five-pixel glyph row costs one block and no scalar tail.

use super::lanes::{Lanes, with_lanes};
use crate::{Color, Image, Rect};

/// Rows of source values for an area, the first being for its top left pixel.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a, T> {
    pub values: &'a [T],
    /// From one row to the next; 0 repeats one row.
    pub stride: usize,
}

/// The widest strip that callers prepare on the stack.
pub(super) const STRIP_WIDTH: usize = 256;

/// Cuts `area` into columns of at most [`STRIP_WIDTH`].
pub(super) fn strips(area: Rect) -> impl Iterator<Item = Rect> {
    let strip = move |x| Rect { x, w: (area.right() - x).min(STRIP_WIDTH as i32), ..area };
    (area.x..area.right()).step_by(STRIP_WIDTH).map(strip)
}

/// Cuts `area` into bands of at most `rows`, so that a small sprite is prepared whole and
/// blended in one call.
pub(super) fn bands(area: Rect, rows: usize) -> impl Iterator<Item = Rect> {
    let band = move |y| Rect { y, h: (area.bottom() - y).min(rows as i32), ..area };
    (area.y..area.bottom()).step_by(rows).map(band)
}

/// Replaces each block of `area` with `blend(column, row, block)`, counting from the area's corner.
#[inline(always)]
fn update<L: Lanes>(
    lanes: L,
    image: &mut Image,
    area: Rect,
    blend: impl Fn(usize, usize, L::Pixels) -> L::Pixels,
) {
    let (stride, width) = (image.width() as usize, area.w as usize);
    let corner = area.y as usize * stride + area.x as usize;
    let pixels = image.pixels_mut();
    let spare = width % L::COUNT;
    let whole = width - spare;
    // Glyphs and particles are one block wide, and an inner loop would cost them more than the blend.
    if width <= L::COUNT {
        for row in 0..area.h as usize {
            let old = lanes.load(pixels, corner + row * stride);
            lanes.store(lanes.splice(width, blend(0, row, old), old), pixels, corner + row * stride);
        }
        return;
    }
    for row in 0..area.h as usize {
        let start = corner + row * stride;
        for (index, block) in pixels[start..start + whole].chunks_exact_mut(L::COUNT).enumerate() {
            lanes.store(blend(index * L::COUNT, row, lanes.load(block, 0)), block, 0);
        }
        if spare > 0 {
            let old = lanes.load(pixels, start + whole);
            lanes.store(lanes.splice(spare, blend(whole, row, old), old), pixels, start + whole);
        }
    }
}

/// Calls [`update`] at this CPU's level, unless the area is empty.
macro_rules! update {
    ($image:expr, $area:expr, |$lanes:ident, $column:tt, $row:tt, $old:tt| $new:expr) => {
        if !$area.is_empty() {
            with_lanes!($lanes => {
                update($lanes, $image, $area, #[inline(always)] move |$column, $row, $old| $new)
            })
        }
    };
}

/// Overwrites `area` with a pixel.
pub(super) fn replace(image: &mut Image, area: Rect, pixel: u32) {
    update!(image, area, |lanes, _, _, _| lanes.splat(pixel));
}

/// Lays a pixel over `area`.
pub(super) fn fill(image: &mut Image, area: Rect, pixel: u32) {
    match pixel >> 24 {
        0 => {}
        255 => replace(image, area, pixel),
        _ => update!(image, area, |lanes, _, _, old| lanes.over(lanes.splat(pixel), old)),
    }
}

/// Lays four repeating pixels over each row of `area`.
pub(super) fn fill_pattern(image: &mut Image, area: Rect, pattern: [u32; 4]) {
    if pattern.iter().all(|pixel| pixel >> 24 == 255) {
        update!(image, area, |lanes, column, _, _| lanes.repeat(pattern, column));
    } else if pattern != [0; 4] {
        update!(image, area, |lanes, column, _, old| over_sparse(lanes, lanes.repeat(pattern, column), old));
    }
}

/// Lays `color` over `area`, weighted by coverage.
pub(super) fn cover(image: &mut Image, area: Rect, coverage: Rows<u8>, color: Color) {
    // Source-over is the same as mixing towards the opaque colour, which needs one division fewer.
    let (solid, alpha) = (color.with_alpha(255).pixel(), color.alpha());
    if alpha == 255 {
        update!(image, area, |lanes, column, row, old| {
            lanes.mix(
                old,
                lanes.splat(solid),
                lanes.load_weights(coverage.values, row * coverage.stride + column),
            )
        });
    } else {
        update!(image, area, |lanes, column, row, old| {
            let weights = lanes.load_weights(coverage.values, row * coverage.stride + column);
            lanes.mix(old, lanes.splat(solid), lanes.product(weights, lanes.weight(alpha)))
        });
    }
}

/// Adds `color` to `area`, weighted by coverage.
pub(super) fn add(image: &mut Image, area: Rect, coverage: Rows<u8>, color: Color) {
    let pixel = color.pixel();
    update!(image, area, |lanes, column, row, old| {
        let weights = lanes.load_weights(coverage.values, row * coverage.stride + column);
        lanes.saturating_add(old, lanes.scale(lanes.splat(pixel), weights))
    });
}

/// Lays pixels over `area`, after mixing in `tint` by its alpha and scaling by `opacity`.
pub(super) fn compose(image: &mut Image, area: Rect, source: Rows<u32>, tint: Color, opacity: u8) {
    if tint.alpha() > 0 {
        let solid = tint.with_alpha(255).pixel();
        update!(image, area, |lanes, column, row, old| {
            let top = lanes.load(source.values, row * source.stride + column);
            let silhouette = lanes.scale(lanes.splat(solid), lanes.alpha(top));
            let tinted = lanes.mix(top, silhouette, lanes.weight(tint.alpha()));
            lanes.over(lanes.scale(tinted, lanes.weight(opacity)), old)
        });
    } else if opacity < 255 {
        update!(image, area, |lanes, column, row, old| {
            let top = lanes.load(source.values, row * source.stride + column);
            lanes.over(lanes.scale(top, lanes.weight(opacity)), old)
        });
    } else if !area.is_empty() {
        with_lanes!(lanes => lay(lanes, image, area, source))
    }
}

/// Plain source-over, which covers most of many frames. Unlike [`update`], it checks its source once a row.
#[inline(always)]
fn lay<L: Lanes>(lanes: L, image: &mut Image, area: Rect, source: Rows<u32>) {
    let (stride, width) = (image.width() as usize, area.w as usize);
    let corner = area.y as usize * stride + area.x as usize;
    let pixels = image.pixels_mut();
    let spare = width % L::COUNT;
    let whole = width - spare;
    for row in 0..area.h as usize {
        let (start, source_start) = (corner + row * stride, row * source.stride);
        let (tops, blocks) = (&source.values[source_start..][..whole], &mut pixels[start..][..whole]);
        // A large picture is mostly long stretches that are all opaque or all clear.
        let (mut tops, mut blocks) = (tops.chunks_exact(4 * L::COUNT), blocks.chunks_exact_mut(4 * L::COUNT));
        for (tops, blocks) in (&mut tops).zip(&mut blocks) {
            let [a, b] = [lanes.load(tops, 0), lanes.load(tops, L::COUNT)];
            let [c, d] = [lanes.load(tops, 2 * L::COUNT), lanes.load(tops, 3 * L::COUNT)];
            if lanes.is_opaque(a & b & c & d) {
                blocks.copy_from_slice(tops);
            } else if !lanes.is_clear(a | b | c | d) {
                lay_blocks(lanes, tops, blocks);
            }
        }
        lay_blocks(lanes, tops.remainder(), blocks.into_remainder());
        if spare > 0 {
            let (top, old) =
                (lanes.load(source.values, source_start + whole), lanes.load(pixels, start + whole));
            lanes.store(lanes.splice(spare, over_sparse(lanes, top, old), old), pixels, start + whole);
        }
    }
}

#[inline(always)]
fn lay_blocks<L: Lanes>(lanes: L, tops: &[u32], blocks: &mut [u32]) {
    for (block, top) in blocks.chunks_exact_mut(L::COUNT).zip(tops.chunks_exact(L::COUNT)) {
        let top = lanes.load(top, 0);
        if lanes.is_opaque(top) {
            lanes.store(top, block, 0);
        } else if !lanes.is_clear(top) {
            lanes.store(lanes.over(top, lanes.load(block, 0)), block, 0);
        }
    }
}

/// Source-over for sources that are mostly opaque or clear.
#[inline(always)]
fn over_sparse<L: Lanes>(lanes: L, top: L::Pixels, bottom: L::Pixels) -> L::Pixels {
    if lanes.is_opaque(top) {
        top
    } else if lanes.is_clear(top) {
        bottom
    } else {
        lanes.over(top, bottom)
    }
}
