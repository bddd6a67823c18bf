//! Drawing one image over another.

use glam::{Affine2, IVec2, Vec2};

use super::kernels::{self, Rows, STRIP_WIDTH};
use crate::{Color, Image, Rect};

/// Options of [`Image::blit_with`]. The default draws the whole image as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blit {
    /// The part to draw, such as one frame of a sheet. What lies outside the image is left out.
    pub source: Option<Rect>,
    /// The side of the square that each pixel becomes. Below 1, nothing is drawn.
    pub scale: i32,
    /// Swaps left and right.
    pub flip_x: bool,
    /// From 0, invisible, to 1.
    pub opacity: f32,
    /// Mixed in by its alpha, keeping the outline: opaque white gives a white silhouette.
    pub tint: Color,
}

impl Default for Blit {
    fn default() -> Self {
        Self { source: None, scale: 1, flip_x: false, opacity: 1.0, tint: Color::CLEAR }
    }
}

impl Image {
    /// Draws `image` with its top left corner at `at`.
    pub fn blit(&mut self, image: &Image, at: IVec2) {
        self.blit_with(image, at, Blit::default());
    }

    /// Draws `image`, or a part of it, with its top left corner at `at`.
    pub fn blit_with(&mut self, image: &Image, at: IVec2, options: Blit) {
        let Blit { source, scale, flip_x, opacity, tint } = options;
        let source = source.map_or(image.bounds(), |part| part.intersection(image.bounds()));
        let opacity = Color::WHITE.faded(opacity).alpha();
        let placed = Rect::new(at.x, at.y, source.w.saturating_mul(scale), source.h.saturating_mul(scale));
        let area = placed.intersection(self.clip());
        if area.is_empty() || opacity == 0 {
            return;
        }
        if scale == 1 && !flip_x {
            let corner = area.origin() - at + source.origin();
            let values = &image.pixels()[(corner.y * image.width() + corner.x) as usize..];
            return kernels::compose(
                self,
                area,
                Rows { values, stride: image.width() as usize },
                tint,
                opacity,
            );
        }

        let (mut columns, mut stretched) = ([0_u16; STRIP_WIDTH], [0; STRIP_WIDTH]);
        for strip in kernels::strips(area) {
            let width = strip.w as usize;
            for (x, column) in (strip.x - at.x..).zip(&mut columns[..width]) {
                *column = if flip_x { source.right() - 1 - x / scale } else { source.x + x / scale } as u16;
            }
            let stretch = |y: i32, target: &mut [u32]| {
                let row = image.row(source.y + (y - at.y) / scale);
                for (pixel, &column) in target.iter_mut().zip(&columns) {
                    *pixel = row[usize::from(column)];
                }
            };
            let mut y = strip.y;
            while y < strip.bottom() {
                // An enlarged row is stretched once for all its repeats; otherwise as many rows
                // as fit go together.
                let (prepared, stride, h) = if scale > 1 {
                    (1, 0, (scale - (y - at.y) % scale).min(strip.bottom() - y))
                } else {
                    let h = (STRIP_WIDTH as i32 / strip.w).min(strip.bottom() - y);
                    (h, width, h)
                };
                for (y, target) in (y..y + prepared).zip(stretched.chunks_mut(width)) {
                    stretch(y, target);
                }
                kernels::compose(
                    self,
                    Rect { y, h, ..strip },
                    Rows { values: &stretched, stride },
                    tint,
                    opacity,
                );
                y += h;
            }
        }
    }

    /// Draws `image` through a transform from its own pixels to this image's, taking the nearest pixel.
    pub fn blit_transformed(&mut self, image: &Image, transform: Affine2, opacity: f32) {
        /// Source positions are stepped in fixed point, so that a pixel does not depend on
        /// where the clip starts.
        const FRACTION_BITS: u32 = 24;
        /// Larger terms could overflow those sums. They belong to an image squashed to nothing, or far away.
        const LIMIT: f32 = 1e7;

        let opacity = Color::WHITE.faded(opacity).alpha();
        if opacity == 0 || !transform.is_finite() || transform.matrix2.determinant() == 0.0 {
            return;
        }
        let inverse = transform.inverse();
        let size = image.size().as_vec2();
        let corners =
            [Vec2::ZERO, size.with_x(0.0), size.with_y(0.0), size].map(|p| transform.transform_point2(p));
        let terms = [inverse.transform_point2(Vec2::splat(0.5)), inverse.x_axis, inverse.y_axis];
        if !corners.iter().chain(&terms).all(|term| term.abs().cmplt(Vec2::splat(LIMIT)).all()) {
            return;
        }
        let [origin, across, down] = terms.map(|term| (term * (1 << FRACTION_BITS) as f32).as_i64vec2());
        let area = self.clip_to_box(
            corners.into_iter().fold(Vec2::MAX, Vec2::min),
            corners.into_iter().fold(Vec2::MIN, Vec2::max),
        );

        let (pixels, width, height) = (image.pixels(), image.width() as u64, image.height() as u64);
        let mut sampled = [0; STRIP_WIDTH];
        for band in
            kernels::strips(area).flat_map(|strip| kernels::bands(strip, STRIP_WIDTH / strip.w as usize))
        {
            let stride = band.w as usize;
            for (y, row) in (band.y..band.bottom()).zip(sampled.chunks_mut(stride)) {
                let mut position = origin + across * i64::from(band.x) + down * i64::from(y);
                for pixel in row {
                    let (u, v) = ((position.x >> FRACTION_BITS) as u64, (position.y >> FRACTION_BITS) as u64);
                    *pixel = if u < width && v < height { pixels[(v * width + u) as usize] } else { 0 };
                    position += across;
                }
            }
            kernels::compose(self, band, Rows { values: &sampled, stride }, Color::CLEAR, opacity);
        }
    }
}
