//! Stars, earned and missing.

use isocade_engine::draw::star_outline;
use isocade_engine::palette::{GOLD, INK, NIGHT};
use isocade_engine::prelude::*;
use isocade_engine::stages::MAX_STARS;

pub fn paint(image: &mut Image, center: Vec2, radius: f32, is_earned: bool) {
    let tones = if is_earned { [GOLD[0], GOLD[3], GOLD[5]] } else { [INK, NIGHT[3], NIGHT[3]] };
    for (radius, color) in [radius + 2.2, radius, 0.6 * radius].into_iter().zip(tones) {
        image.fill_polygon(&star_outline(radius).map(|corner| center + corner), color);
    }
}

/// The middle of the star at `place` in a row of three.
pub fn in_row(middle: Vec2, radius: f32, place: u8) -> Vec2 {
    middle + Vec2::X * (2.0 * radius + 3.0) * (f32::from(place) - 1.0)
}

pub fn paint_row(image: &mut Image, middle: Vec2, radius: f32, earned: u8) {
    (0..MAX_STARS).for_each(|place| paint(image, in_row(middle, radius, place), radius, place < earned));
}
