//! Moving pixels about without blending.

use glam::IVec2;

use crate::{Image, Rect};

impl Image {
    /// Replaces pixels with those of `image`, whose top left corner lands on `at`.
    pub fn copy_from(&mut self, image: &Image, at: IVec2) {
        let area = Rect::new(at.x, at.y, image.width(), image.height()).intersection(self.clip());
        if area.is_empty() {
            return;
        }
        let (left, source_left, width) = (area.x as usize, (area.x - at.x) as usize, area.w as usize);
        for y in area.y..area.bottom() {
            self.row_mut(y)[left..][..width].copy_from_slice(&image.row(y - at.y)[source_left..][..width]);
        }
    }

    /// Shifts the contents of the clip. The edges that this uncovers keep their old pixels.
    pub fn scroll(&mut self, by: IVec2) {
        let area = self.clip().offset(by.x, by.y).intersection(self.clip());
        if area.is_empty() || by == IVec2::ZERO {
            return;
        }
        let stride = self.width();
        for row in 0..area.h {
            // Rows are visited against the shift, so that each is read before it is overwritten.
            let y = if by.y > 0 { area.bottom() - 1 - row } else { area.y + row };
            let source = ((y - by.y) * stride + area.x - by.x) as usize;
            self.pixels_mut().copy_within(source..source + area.w as usize, (y * stride + area.x) as usize);
        }
    }

    /// Becomes `source` turned a quarter clockwise, unclipped: its `x, y` lands on `source.height() - 1 - y, x`.
    pub fn turn_from(&mut self, source: &Image) {
        /// Source rows turned together: they fill one cache line of each target row.
        const BAND: usize = 16;

        if self.size() != IVec2::new(source.height(), source.width()) {
            self.reset(source.height(), source.width());
        }
        self.set_clip(self.bounds());
        if source.pixels().is_empty() {
            return;
        }
        let (width, height) = (source.width() as usize, source.height() as usize);
        for (index, band) in source.pixels().rchunks(BAND * width).enumerate() {
            let rows = band.len() / width;
            for (x, target) in self.pixels_mut().chunks_exact_mut(height).enumerate() {
                for (y, pixel) in target[index * BAND..][..rows].iter_mut().rev().enumerate() {
                    *pixel = band[y * width + x];
                }
            }
        }
    }
}
