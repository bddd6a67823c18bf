//! What a spy leaves lying about. Wide frames show more of it.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, ORANGE, RED, SAND, STONE, TEAL, WOOD};
use isocade_engine::prelude::*;

use super::sketch::{GLOOM, Sketch};
use super::venue::Venue;
use crate::layout::Places;

/// Paints the props over the room.
pub fn paint(image: &mut Image, places: Places, venue: Venue) {
    let sketch = &mut Sketch::new(image, places, GLOOM);
    match venue {
        Venue::Club => {
            cocktail_table(sketch);
            dossier(sketch);
        }
        Venue::Casino => winnings(sketch),
        Venue::Yacht => tackle(sketch),
        Venue::Lair => arsenal(sketch),
    }
    sketch.place(21.95, 7.4, 0.4);
    sketch.card((0.48, 0.48), BLUE[3]);
    sketch.disc(0.0, 0.0, 0.33, BLUE[5]);
    sketch.disc(0.06, 0.06, 0.22, BLUE[4]);
}

fn playing_card(sketch: &mut Sketch, (x, y, radians): (f32, f32, f32), suit: Color) {
    sketch.place(x, y, radians);
    sketch.card((0.7, 1.0), STONE[5]);
    sketch.disc(-0.42, -0.7, 0.14, suit);
    sketch.shape([(0.0, -0.5), (0.35, 0.0), (0.0, 0.5), (-0.35, 0.0)], suit);
}

fn chip(sketch: &mut Sketch, x: f32, y: f32, color: Color) {
    sketch.place(x, y, x);
    sketch.puck(0.5, color);
    sketch.wheel(3, |sketch, _| sketch.slab(0.0, 0.0, (0.48, 0.08), STONE[5]));
    sketch.disc(0.0, 0.0, 0.3, color);
}

fn winnings(sketch: &mut Sketch) {
    for (index, suit) in [(0.0, INK), (1.0, RED[2]), (2.0, INK), (3.0, RED[2])] {
        playing_card(sketch, (-25.6 + 0.35 * index, -4.6 + 0.6 * index, 0.35 * index - 0.3), suit);
    }
    for index in 0..34 {
        let side = if index % 3 == 0 { 1.0 } else { -1.0 };
        let spread = if index < 16 { 2.6 } else { 9.0 };
        let (x, y) = (24.0 + spread * math::noise(index, 1), 3.0 + 8.0 * math::noise(index, 2));
        chip(sketch, x * side, y, [BLUE[3], GOLD[2], TEAL[2], STONE[0]][index as usize % 4]);
    }
    for (x, y, pips) in [(-24.4, 0.4, 5), (-25.7, 1.2, 2)] {
        sketch.place(x, y, x);
        sketch.card((0.48, 0.48), STONE[5]);
        sketch.wheel(pips / 2 * 2, |sketch, _| sketch.disc(0.25, 0.25, 0.1, INK));
        sketch.disc(0.0, 0.0, 0.1 * (pips % 2) as f32, INK);
    }
}

fn tackle(sketch: &mut Sketch) {
    sketch.place(-24.9, 4.0, 0.5);
    for (radius, width, color) in [(1.7, 1.0, INK), (1.6, 0.8, ORANGE[2]), (1.45, 0.4, ORANGE[3])] {
        sketch.ring(radius, width, color);
    }
    sketch.wheel(4, |sketch, _| sketch.slab(1.2, 0.0, (0.4, 0.28), STONE[5]));
    sketch.place(25.0, 6.0, 0.0);
    sketch.stroke(&[(1.2, 0.3), (1.0, 2.4), (-0.3, 3.6), (0.2, 5.2), (2.5, 6.0), (9.0, 5.0)], 0.15, SAND[2]);
    sketch.puck(1.5, SAND[0]);
    for turn in 1..=4 {
        sketch.ring(0.37 * turn as f32, 0.26, SAND[3]);
    }
    sketch.place(29.8, -1.0, 0.15);
    sketch.card((1.5, 3.4), WOOD[3]);
    for stripe in -2..=2 {
        sketch.slab(0.5 * stripe as f32, 0.0, (0.25, 3.1), if stripe % 2 == 0 { BLUE[2] } else { STONE[5] });
    }
}

fn arsenal(sketch: &mut Sketch) {
    for (x, y) in [(25.0, 5.2), (27.9, 6.6), (25.4, 8.4), (30.0, -5.0)] {
        sketch.place(x, y, y);
        sketch.puck(1.4, GOLD[1]);
        sketch.disc(0.0, 0.0, 1.15, GOLD[3]);
        sketch.wheel(3, |sketch, _| sketch.shape([(0.0, 0.0), (-0.5, 0.85), (0.0, 1.0), (0.5, 0.85)], INK));
        sketch.discs(&[(0.3, GOLD[3]), (0.17, INK)]);
    }
}

fn cocktail_table(sketch: &mut Sketch) {
    sketch.place(-27.1, 4.5, 0.0);
    sketch.disc(-0.3, 0.6, 4.1, Color::BLACK.with_alpha(120));
    sketch.discs(&[(3.9, INK), (3.8, GOLD[1]), (3.6, WOOD[0]), (3.45, WOOD[1])]);
    sketch.place(-25.1, 3.7, -0.7);
    sketch.card((1.05, 1.05), RED[1]);
    sketch.discs(&[(1.1, STONE[5]), (1.0, TEAL[1]), (0.8, TEAL[2]), (0.45, TEAL[3])]);
    sketch.slab(0.55, 0.0, (0.85, 0.05), SAND[5]);
    sketch.disc(0.1, 0.0, 0.33, GREEN[4]);
    sketch.disc(0.1, 0.0, 0.13, RED[3]);
    for (at, suit) in [((-28.9, 5.4, -0.5), INK), ((-28.1, 5.6, -0.1), RED[2]), ((-27.3, 6.2, 0.4), INK)] {
        playing_card(sketch, at, suit);
    }
    for (x, y, color) in [(-28.6, 2.6, RED[3]), (-27.9, 2.2, BLUE[3]), (-25.6, 6.0, RED[3])] {
        chip(sketch, x, y, color);
    }
}

fn dossier(sketch: &mut Sketch) {
    sketch.place(27.0, 6.0, 0.28);
    sketch.card((2.2, 2.9), SAND[2]);
    sketch.slab(-1.9, 0.0, (0.06, 2.9), SAND[1]);
    sketch.slab(0.1, -1.5, (1.4, 0.5), RED[2]);
    sketch.slab(0.1, -1.5, (1.25, 0.36), SAND[2]);
    sketch.slab(0.1, -1.5, (1.05, 0.14), RED[2]);
    sketch.place(25.6, 8.2, -0.14);
    sketch.card((1.8, 2.3), STONE[4]);
    sketch.slab(-0.75, -1.2, (0.7, 0.8), STONE[2]);
    sketch.disc(-0.75, -1.2, 0.36, INK);
    sketch.slab(-0.75, -1.38, (0.55, 0.07), INK);
    sketch.slab(-0.75, -0.62, (0.55, 0.22), INK);
    for (line, length) in (0..).zip([1.4, 1.1, 1.4, 0.8]) {
        let (weight, color) = if line == 1 { (0.14, INK) } else { (0.05, STONE[1]) };
        sketch.slab(length - 1.45, 0.2 + 0.5 * line as f32, (length, weight), color);
    }
}
