//! What every part of a frame is drawn from.

use isocade_engine::party::Roster;
use isocade_engine::prelude::*;

use crate::layout::Places;
use crate::versus::rules::Round;
use crate::versus::show::Show;
use crate::view::venue::Shades;

/// A slate cloth, on which all six colours stand out.
#[rustfmt::skip]
pub const FELT: Shades =
    &[0x0c0a18, 0x121122, 0x18182c, 0x1e2036, 0x252840, 0x2c314a, 0x333a54, 0x3b445e, 0x444f69, 0x4f5c75, 0x5c6a82, 0x6c7b90];
/// The classic table whose room and crest are borrowed: the star, on the yacht.
pub const SCENERY: u32 = 8;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub round: &'a Round,
    pub roster: &'a Roster,
    pub places: Places,
    pub show: &'a Show,
}

impl Scene<'_> {
    /// The pixel at the middle of `ball` in this frame.
    pub fn center(self, ball: usize, fraction: f32) -> Vec2 {
        let [before, now] = self.show.figures[ball].trail;
        self.places.pixel(before.lerp(now, fraction.into())).round()
    }
}
