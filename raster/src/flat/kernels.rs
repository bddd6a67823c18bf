//! The loops that touch pixels. Callers clip; every `area` here is inside the image.
//!
//! A row's last block may reach past the area. It is read whole and its spare lanes are written back
//! unchanged, so that a five-pixel glyph row costs one block and no scalar tail.

use super::lanes::{Lanes, WIDEST_BLOCK, with_lanes};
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

/// For kernels that read nothing.
const NO_SOURCE: Rows<()> = Rows { values: &[(); Image::MAX_SIDE as usize + WIDEST_BLOCK], stride: 0 };

/// Replaces each block of `area` with `blend(column, its source values, block)`, counting from the area's corner.
#[inline(always)]
fn update<L: Lanes, T: Copy + Default>(
    lanes: L,
    image: &mut Image,
    area: Rect,
    source: Rows<T>,
    blend: impl Fn(usize, &[T], L::Pixels) -> L::Pixels,
) {
    let (stride, width, height) = (image.width() as usize, area.w as usize, area.h as usize);
    let corner = area.y as usize * stride + area.x as usize;
    let (pixels, values) = (image.pixels_mut(), source.values);
    // The last block of each row is left to a pass of its own, which is all that a glyph or a particle needs.
    let whole = if L::COUNT == 1 { width } else { (width - 1) / L::COUNT * L::COUNT };
    for row in 0..if whole > 0 { height } else { 0 } {
        let blocks = pixels[corner + row * stride..][..whole].chunks_exact_mut(L::COUNT);
        let sources = values[row * source.stride..][..whole].chunks_exact(L::COUNT);
        for (index, (block, source)) in blocks.zip(sources).enumerate() {
            lanes.store(blend(index * L::COUNT, source, lanes.load(block)), block);
        }
    }
    if whole == width {
        return;
    }

    let (spare, end) = (width - whole, corner + whole + (height - 1) * stride + L::COUNT);
    let (mut at, mut from) = (corner + whole, whole);
    // Cut to end with the last row, so that the same two comparisons end the loop and check its bounds.
    let length = end.min(pixels.len());
    let within = &mut pixels[..length];
    if let (Some(last_at), Some(last_from)) =
        (within.len().checked_sub(L::COUNT), values.len().checked_sub(L::COUNT))
    {
        while at <= last_at && from <= last_from {
            let block = &mut within[at..][..L::COUNT];
            let old = lanes.load(block);
            lanes.store(lanes.splice(spare, blend(whole, &values[from..][..L::COUNT], old), old), block);
            (at, from) = (at + stride, from + source.stride);
        }
    }
    // Blocks that would run off the end of the image or the source.
    while at + L::COUNT <= end {
        let (mut block, top) = (padded(&pixels[at..][..spare]), padded(&values[from..][..spare]));
        lanes.store(blend(whole, &top[..L::COUNT], lanes.load(&block)), &mut block);
        pixels[at..][..spare].iter_mut().zip(block).for_each(|(pixel, new)| *pixel = new);
        (at, from) = (at + stride, from + source.stride);
    }
}

#[inline(always)]
fn padded<T: Copy + Default>(values: &[T]) -> [T; WIDEST_BLOCK] {
    std::array::from_fn(|lane| values.get(lane).copied().unwrap_or_default())
}

/// Calls [`update`] at this CPU's level, unless the area is empty.
macro_rules! update {
    ($image:expr, $area:expr, $source:expr, |$lanes:ident, $column:tt, $values:tt, $old:tt| $new:expr) => {
        if !$area.is_empty() {
            with_lanes!($lanes => {
                update($lanes, $image, $area, $source, #[inline(always)] move |$column, $values, $old| $new)
            })
        }
    };
}

/// Overwrites `area` with a pixel.
#[inline(always)]
pub(super) fn replace(image: &mut Image, area: Rect, pixel: u32) {
    /// Up to here, a row is too little work to repay choosing a kernel.
    const SHORT_ROW: i32 = 32;
    if area.w > SHORT_ROW && area.h > 1 {
        return replace_long(image, area, pixel);
    }
    let (stride, pixels) = (image.width(), image.pixels_mut());
    for row in 0..if area.w > 0 { area.h } else { 0 } {
        fill_short(&mut pixels[((area.y + row) * stride + area.x) as usize..][..area.w as usize], pixel);
    }
}

fn replace_long(image: &mut Image, area: Rect, pixel: u32) {
    update!(image, area, NO_SOURCE, |lanes, _, _, _| lanes.splat(pixel));
}

/// The same as `fill`, without its scalar tail: the last four pixels overlap those before.
#[inline(always)]
fn fill_short(pixels: &mut [u32], pixel: u32) {
    if let Some(last) = pixels.last_chunk_mut() {
        *last = [pixel; 4];
        pixels.as_chunks_mut().0.fill([pixel; 4]);
    } else if let Some(last) = pixels.len().checked_sub(1) {
        (pixels[0], pixels[last / 2], pixels[last]) = (pixel, pixel, pixel);
    }
}

/// Lays a pixel over `area`.
#[inline(always)]
pub(super) fn fill(image: &mut Image, area: Rect, pixel: u32) {
    match pixel >> 24 {
        0 => {}
        255 => replace(image, area, pixel),
        _ => veil(image, area, pixel),
    }
}

fn veil(image: &mut Image, area: Rect, pixel: u32) {
    update!(image, area, NO_SOURCE, |lanes, _, _, old| lanes.over(lanes.splat(pixel), old));
}

/// Lays four repeating pixels over each row of `area`.
pub(super) fn fill_pattern(image: &mut Image, area: Rect, pattern: [u32; 4]) {
    if pattern.iter().all(|pixel| pixel >> 24 == 255) {
        update!(image, area, NO_SOURCE, |lanes, column, _, _| lanes.repeat(pattern, column));
    } else if pattern != [0; 4] {
        update!(image, area, NO_SOURCE, |lanes, column, _, old| lanes
            .over(lanes.repeat(pattern, column), old));
    }
}

/// Lays `color` over `area`, weighted by coverage.
#[inline]
pub(super) fn cover(image: &mut Image, area: Rect, coverage: Rows<u8>, color: Color) {
    // Source-over is the same as mixing towards the opaque colour, which needs one division fewer.
    match color.alpha() {
        255 => cover_opaque(image, area, coverage, color.pixel()),
        alpha => cover_faintly(image, area, coverage, color.with_alpha(255).pixel(), alpha),
    }
}

fn cover_opaque(image: &mut Image, area: Rect, coverage: Rows<u8>, solid: u32) {
    update!(image, area, coverage, |lanes, _, weights, old| {
        lanes.mix(old, lanes.splat(solid), lanes.load_weights(weights))
    });
}

fn cover_faintly(image: &mut Image, area: Rect, coverage: Rows<u8>, solid: u32, alpha: u8) {
    update!(image, area, coverage, |lanes, _, weights, old| {
        lanes.mix(old, lanes.splat(solid), lanes.product(lanes.load_weights(weights), lanes.weight(alpha)))
    });
}

/// Adds `color` to `area`, weighted by coverage.
pub(super) fn add(image: &mut Image, area: Rect, coverage: Rows<u8>, color: Color) {
    let pixel = color.pixel();
    update!(image, area, coverage, |lanes, _, weights, old| {
        lanes.saturating_add(old, lanes.scale(lanes.splat(pixel), lanes.load_weights(weights)))
    });
}

/// Moves `area` towards the source by `amount`, alpha included.
pub(super) fn mix(image: &mut Image, area: Rect, source: Rows<u32>, amount: u8) {
    update!(image, area, source, |lanes, _, top, old| lanes.mix(old, lanes.load(top), lanes.weight(amount)));
}

/// Lays pixels over `area`, after mixing in `tint` by its alpha and scaling by `opacity`.
pub(super) fn compose(image: &mut Image, area: Rect, source: Rows<u32>, tint: Color, opacity: u8) {
    if tint.alpha() > 0 {
        let solid = tint.with_alpha(255).pixel();
        update!(image, area, source, |lanes, _, top, old| {
            let top = lanes.load(top);
            if lanes.is_clear(top) {
                return old;
            }
            let silhouette = lanes.scale(lanes.splat(solid), lanes.alpha(top));
            let tinted = lanes.mix(top, silhouette, lanes.weight(tint.alpha()));
            lanes.over(lanes.scale(tinted, lanes.weight(opacity)), old)
        });
    } else if opacity < 255 {
        update!(image, area, source, |lanes, _, top, old| {
            let top = lanes.load(top);
            if lanes.is_clear(top) { old } else { lanes.over(lanes.scale(top, lanes.weight(opacity)), old) }
        });
    } else if area.w >= BACKDROP_WIDTH && !area.is_empty() {
        with_lanes!(lanes => lay::<_, 8>(lanes, image, area, source))
    } else if !area.is_empty() {
        with_lanes!(lanes => lay::<_, 4>(lanes, image, area, source))
    }
}

/// From this width, a picture's opaque and clear stretches are long enough to be tested in larger steps.
const BACKDROP_WIDTH: i32 = 448;

/// Plain source-over, which covers most of many frames. It tests `VECTORS` at a time.
#[inline(always)]
fn lay<L: Lanes, const VECTORS: usize>(lanes: L, image: &mut Image, area: Rect, source: Rows<u32>) {
    // A large picture is mostly long stretches that are all opaque or all clear.
    let stretch = VECTORS * L::COUNT;
    let long = area.w as usize / stretch * stretch;
    for row in 0..if long > 0 { area.h } else { 0 } {
        let tops = source.values[row as usize * source.stride..][..long].chunks_exact(stretch);
        let blocks = image.row_mut(area.y + row)[area.x as usize..][..long].chunks_exact_mut(stretch);
        for (tops, blocks) in tops.zip(blocks) {
            let (mut all, mut any) = (lanes.load(tops), lanes.load(tops));
            for vector in 1..VECTORS {
                let top = lanes.load(&tops[vector * L::COUNT..]);
                (all, any) = (all & top, any | top);
            }
            if lanes.is_opaque(all) {
                blocks.copy_from_slice(tops);
            } else if !lanes.is_clear(any) {
                for (block, top) in blocks.chunks_exact_mut(L::COUNT).zip(tops.chunks_exact(L::COUNT)) {
                    lanes.store(over_sparse(lanes, lanes.load(top), lanes.load(block)), block);
                }
            }
        }
    }
    if long < area.w as usize {
        let rest = Rect { x: area.x + long as i32, w: area.w - long as i32, ..area };
        update(
            lanes,
            image,
            rest,
            Rows { values: &source.values[long..], ..source },
            #[inline(always)]
            move |_, top, old| over_sparse(lanes, lanes.load(top), old),
        );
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
