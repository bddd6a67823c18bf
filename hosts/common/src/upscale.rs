//! Enlarges a frame on the CPU.
//!
//! Each frame pixel becomes a run of window pixels. At a fractional scale, the one window pixel that two
//! runs share is a *seam*, mixed by area, so that edges stay crisp and strokes keep an even weight. Each
//! frame row is stretched once, into a line that stays in the cache, and the window's memory is only ever
//! written. Every vector level gives the same pixels, and so does the GPU presenter's shader.

mod axis;
mod blend;
mod line;
mod stretch;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, Simd, dispatch};
use isocade_engine::raster::{Image, simd};

use self::axis::Axis;
pub use self::axis::{SCANLINE_DARKNESS, scanline_thickness};
use self::line::Line;
use self::stretch::Stretcher;
use crate::viewport::Viewport;

/// The tables and lines for one viewport. Only [`Upscaler::new`] allocates.
pub struct Upscaler {
    viewport: Viewport,
    scanlines: bool,
    level: Level,
    stretcher: Stretcher,
    rows: Axis,
    line: Line,
    line_above: Line,
}

impl Upscaler {
    /// Prepares to draw into `viewport`.
    pub fn new(viewport: Viewport, scanlines: bool) -> Self {
        let (source, picture) = (viewport.source.as_uvec2(), viewport.picture.size().as_uvec2());
        let is_sideways = viewport.turn.is_sideways();
        let columns = Axis::new(source.x, picture.x, scanlines && is_sideways);
        let level = simd::level();
        Self {
            viewport,
            scanlines,
            level,
            stretcher: dispatch!(level, simd => Stretcher::new(simd, columns)),
            rows: Axis::new(source.y, picture.y, scanlines && !is_sideways),
            line: Line::new(picture.x as usize),
            line_above: Line::new(picture.x as usize),
        }
    }

    /// The upscaler in `cache`, made afresh unless it was prepared for these.
    pub fn cached(cache: &mut Option<Self>, viewport: Viewport, scanlines: bool) -> &mut Self {
        cache.take_if(|it| (it.viewport, it.scanlines) != (viewport, scanlines));
        cache.get_or_insert_with(|| Self::new(viewport, scanlines))
    }

    /// Fills `window` with `0x00RRGGBB`, borders included. `source` is the frame after its turn.
    pub fn draw(&mut self, source: &Image, window: &mut [u32]) {
        dispatch!(self.level, simd => self.draw_with(simd, source, window));
    }

    #[inline(always)]
    fn draw_with<S: Simd>(&mut self, simd: S, source: &Image, window: &mut [u32]) {
        let Viewport { picture, window: size, .. } = self.viewport;
        let (stride, left, width) = (size.x as usize, picture.x as usize, picture.w as usize);
        let (above, rest) = window.split_at_mut(picture.y as usize * stride);
        let (middle, below) = rest.split_at_mut(picture.h as usize * stride);
        above.fill(0);
        below.fill(0);
        for y in 0..source.height() as usize {
            std::mem::swap(&mut self.line, &mut self.line_above);
            self.stretcher.stretch(simd, source.row(y as i32), &mut self.line);
            let (line, line_above) = (&self.line[..width], &self.line_above[..width]);
            let run = self.rows.run(y);
            for row in run.clone() {
                let (left_border, rest) = middle[row * stride..][..stride].split_at_mut(left);
                let (out, right_border) = rest.split_at_mut(width);
                left_border.fill(0);
                right_border.fill(0);
                let weight = if row == run.start { self.rows.seam_weights[y] } else { 0 };
                blend::write_row(out, line_above, line, weight, self.rows.shades[row]);
            }
        }
    }
}
