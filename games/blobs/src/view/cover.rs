//! The key art: a red blob in mid-leap, and the blue ones who have seen it coming.

use isocade_engine::prelude::*;

use super::blob::{Blob, Mood};
use super::body::Moulds;
use super::{captains, figure, island, sky};
use crate::layout::Grid;
use crate::rules::Side::{self, Blue, Red};
use crate::rules::Size;

/// Back to front: the side, place (in picture heights from the top middle), radius, mood and gaze.
const CAST: [(Side, Vec2, f32, Mood, Vec2); 6] = [
    (Blue, vec2(0.42, 0.6), 0.095, Mood::Sly, vec2(-1.0, -0.2)),
    (Red, vec2(-0.66, 0.76), 0.11, Mood::Joyful, vec2(0.5, 0.0)),
    (Blue, vec2(0.66, 0.8), 0.12, Mood::Worried, vec2(-0.9, -0.4)),
    (Red, vec2(-0.14, 0.8), 0.26, Mood::Eager, vec2(0.4, 0.2)),
    (Blue, vec2(0.3, 0.9), 0.19, Mood::Shocked, vec2(-0.7, -0.7)),
    (Red, vec2(-0.46, 0.94), 0.13, Mood::Calm, vec2(0.0, 0.0)),
];
const HERO: usize = 3;

pub fn cover(image: &mut Image) {
    let size = image.size().as_vec2();
    let scale = size.y.min(size.x / 1.5);
    let place = |at: Vec2| vec2(size.x / 2.0, size.y - scale) + at * scale;
    sky::Sky::default().draw(image, 0.0);
    captains::paint_rays(image, place(vec2(-0.13, 0.4)), scale * 0.27, 0.0);
    let half_height = (scale * 0.1).round().max(1.0) as i32;
    let middle = place(vec2(0.04, 0.42)).as_ivec2() + ivec2(0, 6 * half_height);
    let grid = Grid { size: Size::Six, middle, half_tile: ivec2(2, 1) * half_height };
    island::paint(image, &grid, grid.size.cells());

    let mut blobs = CAST.map(|(side, at, radius, mood, gaze)| Blob {
        mood,
        gaze,
        ..Blob::new(side, place(at), radius * scale)
    });
    blobs[HERO] = Blob { lift: scale * 0.27, stretch: 1.08, lean: 0.15, ..blobs[HERO] };
    blobs.iter().for_each(|blob| blob.paint_shadow(image));
    let mut moulds = Moulds::default();
    blobs.iter().for_each(|blob| figure::paint(blob, image, &mut moulds));
}
