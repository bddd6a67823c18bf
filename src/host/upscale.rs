//! Enlarges a frame on the CPU.
//!
//! Each frame pixel becomes a run of window pixels. At a fractional scale, the one window pixel that two
//! runs share is a *seam*, mixed by area, so that edges stay crisp and strokes keep an even weight. Each
//! frame row is stretched once, into a line that stays in the cache, and the window's memory is only ever
//! written. The GPU presenter's shader does the same arithmetic and gives the same pixels.

mod axis;
#[cfg(test)]
mod tests;

use bytemuck::{cast_slice, cast_slice_mut};
use isocade_engine::raster::Image;

use self::axis::{Axis, FULL};
pub use self::axis::{SCANLINE_DARKNESS, scanline_thickness};
use super::viewport::Viewport;

const RGB: u32 = 0x00ff_ffff;
/// The longest run that is written by one store. Lines have this much slack at their end.
const WIDEST_STORE: usize = 8;

/// The tables and lines for one viewport. Only [`Upscaler::new`] allocates.
pub struct Upscaler {
    viewport: Viewport,
    scanlines: bool,
    columns: Axis,
    rows: Axis,
    /// The weights of `columns`, once for each half of a pixel; empty where they are all zero.
    seam_weights: Vec<u16>,
    column_shades: Vec<u16>,
    seams: Vec<u32>,
    line: Vec<u32>,
    line_above: Vec<u32>,
}

impl Upscaler {
    /// Prepares to draw into `viewport`.
    pub fn new(viewport: Viewport, scanlines: bool) -> Self {
        let (source, picture) = (viewport.source.as_uvec2(), viewport.picture.size().as_uvec2());
        let is_sideways = viewport.turn.is_sideways();
        let columns = Axis::new(source.x, picture.x, scanlines && is_sideways);
        let rows = Axis::new(source.y, picture.y, scanlines && !is_sideways);
        let line = vec![0; picture.x as usize + WIDEST_STORE];
        Self {
            seam_weights: by_halves(&columns.seam_weights),
            column_shades: by_halves(&columns.shades),
            seams: vec![0; source.x as usize],
            line_above: line.clone(),
            line,
            viewport,
            scanlines,
            columns,
            rows,
        }
    }

    /// Whether it was prepared for these.
    pub fn suits(&self, viewport: Viewport, scanlines: bool) -> bool {
        (self.viewport, self.scanlines) == (viewport, scanlines)
    }

    /// Fills `window` with `0x00RRGGBB`, borders included. `source` is the frame after its turn.
    pub fn draw(&mut self, source: &Image, window: &mut [u32]) {
        let Viewport { picture, window: size, .. } = self.viewport;
        let (stride, left, width) = (size.x as usize, picture.x as usize, picture.w as usize);
        let (above, rest) = window.split_at_mut(picture.y as usize * stride);
        let (middle, below) = rest.split_at_mut(picture.h as usize * stride);
        above.fill(0);
        below.fill(0);
        for y in 0..source.height() as usize {
            std::mem::swap(&mut self.line, &mut self.line_above);
            self.stretch(source.row(y as i32));
            let (line, line_above) = (&self.line[..width], &self.line_above[..width]);
            let run = self.rows.run(y);
            for row in run.clone() {
                let (left_border, rest) = middle[row * stride..][..stride].split_at_mut(left);
                let (out, right_border) = rest.split_at_mut(width);
                left_border.fill(0);
                right_border.fill(0);
                let weight = if row == run.start { self.rows.seam_weights[y] } else { 0 };
                write_row(out, line_above, line, weight, self.rows.shades[row]);
            }
        }
    }

    fn stretch(&mut self, row: &[u32]) {
        let starts = &self.columns.starts;
        let seams = if self.seam_weights.is_empty() {
            row
        } else {
            self.seams[0] = row[0];
            let pairs = cast_slice(row).iter().zip(cast_slice(&row[1..])).zip(&self.seam_weights[2..]);
            for (out, ((&before, &own), &weight)) in
                cast_slice_mut(&mut self.seams[1..]).iter_mut().zip(pairs)
            {
                *out = mix(before, own, weight);
            }
            &self.seams
        };
        match self.columns.longest_run {
            ..=4 => write_runs::<4>(&mut self.line, starts, seams, row),
            5..=WIDEST_STORE => write_runs::<WIDEST_STORE>(&mut self.line, starts, seams, row),
            _ => {
                for (x, (seam, pixel)) in seams.iter().zip(row).enumerate() {
                    let run = &mut self.line[self.columns.run(x)];
                    run.fill(pixel & RGB);
                    run[0] = seam & RGB;
                }
            }
        }
        for (half, &shade) in cast_slice_mut(&mut self.line).iter_mut().zip(&self.column_shades) {
            *half = mix(0, *half, shade);
        }
    }
}

/// Writes every run `N` pixels long, whatever its length, and lets the next run overwrite the excess.
fn write_runs<const N: usize>(line: &mut [u32], starts: &[u32], seams: &[u32], row: &[u32]) {
    for ((&start, seam), pixel) in starts.iter().zip(seams).zip(row) {
        let run = &mut line[start as usize..start as usize + N];
        run.copy_from_slice(&[pixel & RGB; N]);
        run[0] = seam & RGB;
    }
}

fn write_row(out: &mut [u32], line_above: &[u32], line: &[u32], weight_above: u16, shade: u16) {
    if (weight_above, shade) == (0, 0) {
        return out.copy_from_slice(line);
    }
    let halves = cast_slice_mut(out).iter_mut().zip(cast_slice(line_above).iter().zip(cast_slice(line)));
    match (weight_above, shade) {
        (_, 0) => halves.for_each(|(out, (&above, &own))| *out = mix(above, own, weight_above)),
        (0, _) => halves.for_each(|(out, (_, &own))| *out = mix(0, own, shade)),
        _ => halves.for_each(|(out, (&above, &own))| *out = mix(0, mix(above, own, weight_above), shade)),
    }
}

/// Mixes half a pixel, with `weight` for `first`. Every vector unit multiplies 16-bit lanes, so loops over
/// this vectorise with no choice at run time.
fn mix(first: u16, second: u16, weight: u16) -> u16 {
    let sum = |first: u16, second: u16| first * weight + second * (FULL - weight);
    (sum(first & 0xff, second & 0xff) >> 8) | (sum(first >> 8, second >> 8) & 0xff00)
}

fn by_halves(weights: &[u16]) -> Vec<u16> {
    let is_needed = weights.iter().any(|&weight| weight > 0);
    weights.iter().filter(|_| is_needed).flat_map(|&weight| [weight; 2]).collect()
}
