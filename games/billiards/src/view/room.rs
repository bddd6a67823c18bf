//! The cached painting of the floor, the table and the props.

use isocade_engine::FrameSize;
use isocade_engine::prelude::*;

use super::props;
use super::sample::Lamp;
use super::table::Painter;
use super::venue::{Shades, Venue};
use crate::layout::Places;

/// How many rows of a coming room are painted in a frame.
const PREPARED_ROWS: i32 = 6;

/// The number of the table whose room and crest are shown, and its cloth.
pub type Scenery = (u32, Shades);

/// A painting as wide as any frame, with the table in its middle. Each part is painted when it is first seen, so a
/// wider frame costs only the floor that it uncovers.
#[derive(Default)]
pub struct Room {
    made_for: Option<(Recipe, Painter)>,
    image: Image,
    painted: Rect,
}

/// All that a painting depends on.
#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    size: IVec2,
    /// Within the painting.
    places: Places,
    scenery: Scenery,
}

impl Recipe {
    /// For a table at `places` in `frame`, with the part of the painting that the frame shows.
    fn new(frame: Rect, places: Places, scenery: Scenery) -> (Self, Rect) {
        let left = places.origin.x as i32;
        let middle = (FrameSize::LONG.end() / 2).max(left).max(frame.w - left);
        let places = Places { origin: places.origin.with_x(middle as f32), ..places };
        (Self { size: ivec2(2 * middle, frame.h), places, scenery }, frame.offset(middle - left, 0))
    }
}

impl Room {
    /// Fills `image`, with the table at `places`.
    pub fn draw(&mut self, image: &mut Image, places: Places, scenery: Scenery) {
        let (recipe, view) = Recipe::new(image.bounds(), places, scenery);
        self.paint(recipe, view);
        image.copy_from(&self.image, -view.origin());
    }

    /// Paints a few more rows of what a later [`draw`](Self::draw) will show.
    pub fn prepare(&mut self, frame: Rect, places: Places, scenery: Scenery) {
        let (recipe, view) = Recipe::new(frame, places, scenery);
        let is_begun = self.made_for.as_ref().is_some_and(|(made_for, _)| *made_for == recipe);
        if is_begun && (self.painted.x, self.painted.w) == (view.x, view.w) {
            self.paint(recipe, Rect { h: view.h.min(self.painted.h + PREPARED_ROWS), ..view });
        } else {
            self.painted = Rect::default();
            self.paint(recipe, Rect { h: 1, ..view });
        }
    }

    /// Whether it has begun to paint `scenery`.
    pub fn shows(&self, scenery: Scenery) -> bool {
        self.made_for.as_ref().is_some_and(|(recipe, _)| recipe.scenery == scenery)
    }

    /// Paints what `wanted` still lacks.
    fn paint(&mut self, recipe @ Recipe { size, places, scenery: (number, felt) }: Recipe, wanted: Rect) {
        self.made_for.take_if(|(made_for, _)| *made_for != recipe);
        let (_, painter) = self.made_for.get_or_insert_with(|| {
            self.image.reset(size.x, size.y);
            self.painted = Rect::default();
            // Grain and tiles are counted from the corner of the usual frame.
            let corner = (size.x - FrameSize::default().pixels().x) / 2;
            (recipe, Painter::new(self.image.bounds(), corner, places, Lamp::OVERHEAD, number, felt))
        });
        let painted = self.painted.union(wanted);
        for area in painted.without(self.painted) {
            self.image.set_clip(area);
            painter.paint(&mut self.image);
            props::paint(&mut self.image, places, Venue::of(number));
        }
        self.painted = painted;
    }
}
