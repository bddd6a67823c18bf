//! The best run on this course, as a snake of pale bubbles.

use std::collections::VecDeque;

use isocade_engine::palette::{BLUE, INK, PAPER};
use isocade_engine::prelude::*;

use crate::layout::Places;
use crate::rules::Cell;

/// `lag` is how many cells the picture is behind `body`, up to 1.
pub fn draw(image: &mut Image, places: &Places, body: &VecDeque<Cell>, heading: Direction, lag: f32) {
    let radius = 0.48 * places.cell_pixels();
    let center = |index: usize| {
        let (cell, behind) = (body[index], *body.get(index + 1).unwrap_or(&body[index]));
        // It jumps through a tunnel, or across the edge of a field that wraps.
        let share = if (cell - behind).abs().element_sum() == 1 { lag } else { 0.0 };
        places.center_of(cell).lerp(places.center_of(behind), share)
    };
    for index in (0..body.len()).rev() {
        let size = radius * if index == 0 { 1.1 } else { 1.0 - 0.4 * index as f32 / body.len() as f32 };
        image.fill_circle(center(index), size, BLUE[5].with_alpha(if index == 0 { 200 } else { 140 }));
        image.stroke_circle(center(index), size, 1.0, PAPER.with_alpha(170));
    }
    let ahead = heading.step().as_vec2();
    for side in [-0.45, 0.45] {
        let eye = center(0) + (0.3 * ahead + side * ahead.perp()) * radius;
        image.fill_circle(eye, (0.2 * radius).max(1.2), INK.with_alpha(170));
    }
}
