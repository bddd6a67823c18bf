//! Plants that are many, or dear to paint. A few of each kind are painted once, and stamped wherever one grows.

use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Blit;

use crate::view::scatter::chance;

/// The specimens of one kind, in squares side by side. Painters vary a plant by its position, so they differ.
pub struct Stamps(Image);

impl Stamps {
    /// `paint` gets a specimen's middle, and its rank from 0 up to 1. It must keep within `reach` pixels.
    pub fn new(count: i32, reach: i32, paint: impl Fn(&mut Image, Vec2, f32)) -> Self {
        let mut sheet = Image::new(2 * reach * count, 2 * reach);
        for index in 0..count {
            paint(&mut sheet, ivec2((2 * index + 1) * reach, reach).as_vec2(), index as f32 / count as f32);
        }
        Self(sheet)
    }

    /// The rank of the specimen that belongs to a place.
    pub fn rank_at(&self, center: Vec2) -> f32 {
        self.index_at(center) as f32 / self.count() as f32
    }

    /// Draws the specimen that belongs to a place.
    pub fn press(&self, image: &mut Image, center: Vec2) {
        let (side, index) = (self.0.height(), self.index_at(center));
        let source = Some(Rect::new(index * side, 0, side, side));
        image.blit_with(&self.0, center.as_ivec2() - side / 2, Blit { source, ..Blit::default() });
    }

    fn count(&self) -> i32 {
        self.0.width() / self.0.height()
    }

    fn index_at(&self, center: Vec2) -> i32 {
        (chance(center, 12) * self.count() as f32) as i32
    }
}
