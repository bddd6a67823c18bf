//! The pixel buffer behind frames, cached layers, sprites and textures.

use std::ops::Range;

use glam::IVec2;

use crate::{Color, Rect};

/// Rows of premultiplied `0xAARRGGBB` pixels, with no padding, and a clip that all drawing respects.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    size: IVec2,
    clip: Rect,
    pixels: Vec<u32>,
}

impl Image {
    /// The longest side that an image can have.
    pub const MAX_SIDE: i32 = 4096;

    /// A clear image. Each side is clamped to `0..=MAX_SIDE`.
    pub fn new(width: i32, height: i32) -> Self {
        let mut image = Self::default();
        image.reset(width, height);
        image
    }

    /// An image whose pixel at `x, y` is `color(x, y)`.
    pub fn from_fn(width: i32, height: i32, mut color: impl FnMut(i32, i32) -> Color) -> Self {
        let mut image = Self::new(width, height);
        for y in 0..image.height() {
            for (x, pixel) in (0..).zip(image.row_mut(y)) {
                *pixel = color(x, y).pixel();
            }
        }
        image
    }

    /// Makes this a clear, unclipped image of a new size, reusing its memory.
    pub fn reset(&mut self, width: i32, height: i32) {
        self.size = IVec2::new(width, height).clamp(IVec2::ZERO, IVec2::splat(Self::MAX_SIDE));
        self.clip = self.bounds();
        self.pixels.clear();
        self.pixels.resize(self.size.element_product() as usize, 0);
    }

    /// Width in pixels.
    pub fn width(&self) -> i32 {
        self.size.x
    }

    /// Height in pixels.
    pub fn height(&self) -> i32 {
        self.size.y
    }

    /// Width and height.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The whole image.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size.x, self.size.y)
    }

    /// The area that drawing may change; always inside the bounds.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Limits drawing to `area`. Pass [`bounds`](Self::bounds) to lift the limit.
    pub fn set_clip(&mut self, area: Rect) {
        let clip = area.intersection(self.bounds());
        self.clip = if clip.is_empty() { Rect::default() } else { clip };
    }

    /// All pixels, row after row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// All pixels, ignoring the clip.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// Row `y`, which must exist.
    #[inline]
    pub fn row(&self, y: i32) -> &[u32] {
        &self.pixels[self.row_range(y)]
    }

    /// Row `y`, which must exist, ignoring the clip.
    #[inline]
    pub fn row_mut(&mut self, y: i32) -> &mut [u32] {
        let range = self.row_range(y);
        &mut self.pixels[range]
    }

    #[inline]
    fn row_range(&self, y: i32) -> Range<usize> {
        let width = self.size.x as usize;
        y as usize * width..(y as usize + 1) * width
    }
}
