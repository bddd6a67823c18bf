//! The key art: at sunset, a red blob has seen the move, and the blue ones have not.

use isocade_engine::prelude::*;

use super::{stars, themes};
use crate::layout::Grid;
use crate::puzzles::rules::Chapter;
use crate::rules::Side::{self, Blue, Red};
use crate::rules::{Cell, CellSet, Size};
use crate::view::blob::{Blob, Mood};
use crate::view::body::Moulds;
use crate::view::theme::Theme;
use crate::view::{figure, island, sky};

/// Back to front: the side, spot, radius in half tiles, mood and gaze.
const CAST: [(Side, Vec2, f32, Mood, Vec2); 4] = [
    (Blue, vec2(1.0, -1.6), 0.6, Mood::Sly, vec2(-1.0, 0.2)),
    (Blue, vec2(2.1, -0.2), 0.62, Mood::Worried, vec2(-0.9, -0.2)),
    (Red, vec2(-1.3, 0.5), 1.05, Mood::Eager, vec2(0.5, -0.6)),
    (Blue, vec2(1.0, 1.4), 0.66, Mood::Shocked, vec2(-0.8, -0.5)),
];

pub fn cover(image: &mut Image) {
    let (size, theme) = (image.size(), themes::of(Chapter::Bait));
    let half_height = (size.y / 10).min(size.x / 15).max(2);
    let grid =
        Grid { size: Size::Six, middle: size * ivec2(5, 6) / 10, half_tile: ivec2(2, 1) * half_height };
    let unit = grid.half_tile.x as f32;
    sky::Sky::default().draw_in(theme, image, 0.0);
    let heart = [(2, 3), (3, 2)].into_iter().filter_map(|(file, rank)| Cell::new(file, rank));
    island::paint_in(&Theme { is_wild: false, ..*theme }, image, &grid, heart.collect::<CellSet>().grown());
    let mut moulds = Moulds::default();
    for (side, spot, radius, mood, gaze) in CAST {
        let blob = Blob { mood, gaze, ..Blob::new(side, grid.project(spot), radius * unit) };
        blob.paint_shadow(image);
        figure::paint(&blob, image, &mut moulds);
    }
    for (x, y, radius) in [(-2.25, -3.7, 0.3), (-1.3, -4.4, 0.45), (-0.35, -3.7, 0.3)] {
        stars::paint(image, grid.project(vec2(x, y)), radius * unit, true);
    }
}
