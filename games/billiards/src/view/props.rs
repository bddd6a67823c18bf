//! What a spy leaves lying about. Wide frames show more of it.

use isocade_engine::palette::{BLUE, GOLD, GREEN, INK, NIGHT, RED, SAND, STONE, TEAL, WOOD};
use isocade_engine::prelude::*;

use crate::layout::View;

/// Draws in table units, turned about a point, in the half dark beyond the lamp.
struct Sketch<'a> {
    image: &'a mut Image,
    view: View,
    center: Vec2,
    turn: Vec2,
}

impl Sketch<'_> {
    fn place(&mut self, x: f32, y: f32, radians: f32) {
        (self.center, self.turn) = (vec2(x, y), Vec2::from_angle(radians));
    }

    fn pixel(&self, x: f32, y: f32) -> Vec2 {
        self.view.origin + (self.center + self.turn.rotate(vec2(x, y))) * self.view.scale
    }

    fn disc(&mut self, x: f32, y: f32, radius: f32, color: Color) {
        self.image.fill_circle(self.pixel(x, y), radius * self.view.scale, dimmed(color));
    }

    fn slab(&mut self, x: f32, y: f32, half: (f32, f32), color: Color) {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let corners = corners.map(|(across, down)| self.pixel(x + across * half.0, y + down * half.1));
        self.image.fill_polygon(&corners, dimmed(color));
    }

    /// A slab with an outline and a shadow.
    fn card(&mut self, half: (f32, f32), color: Color) {
        self.slab(0.15, 0.2, (half.0 + 0.1, half.1 + 0.1), Color::BLACK.with_alpha(110));
        self.slab(0.0, 0.0, (half.0 + 0.1, half.1 + 0.1), INK);
        self.slab(0.0, 0.0, half, color);
    }
}

fn dimmed(color: Color) -> Color {
    color.mix(NIGHT[0].with_alpha(color.alpha()), 0.38)
}

/// Paints the props over the room.
pub fn paint(image: &mut Image, view: View) {
    let mut sketch = Sketch { image, view, center: Vec2::ZERO, turn: Vec2::X };
    cocktail_table(&mut sketch);
    dossier(&mut sketch);
    sketch.place(12.6, 11.95, 0.4);
    sketch.card((0.48, 0.48), BLUE[3]);
    sketch.disc(0.0, 0.0, 0.33, BLUE[5]);
    sketch.disc(0.06, 0.06, 0.22, BLUE[4]);
}

fn cocktail_table(sketch: &mut Sketch) {
    sketch.place(-27.6, 4.5, 0.0);
    sketch.disc(-0.3, 0.6, 4.1, Color::BLACK.with_alpha(120));
    for (radius, color) in [(3.9, INK), (3.8, GOLD[1]), (3.6, WOOD[0]), (3.45, WOOD[1])] {
        sketch.disc(0.0, 0.0, radius, color);
    }
    sketch.place(-25.7, 3.9, -0.7);
    sketch.card((1.05, 1.05), RED[1]);
    for (radius, color) in [(1.1, STONE[5]), (1.0, TEAL[1]), (0.8, TEAL[2]), (0.45, TEAL[3])] {
        sketch.disc(0.0, 0.0, radius, color);
    }
    sketch.slab(0.55, 0.0, (0.85, 0.05), SAND[5]);
    sketch.disc(0.1, 0.0, 0.33, GREEN[4]);
    sketch.disc(0.1, 0.0, 0.13, RED[3]);
    for (x, y, radians, suit) in [(-28.9, 5.4, -0.5, INK), (-28.1, 5.6, -0.1, RED[2]), (-27.3, 6.2, 0.4, INK)]
    {
        sketch.place(x, y, radians);
        sketch.card((0.7, 1.0), STONE[5]);
        sketch.disc(-0.42, -0.7, 0.14, suit);
        sketch.place(x, y, radians + 0.785);
        sketch.slab(0.0, 0.0, (0.25, 0.25), suit);
    }
    for (x, y, color) in [(-28.6, 2.6, RED[3]), (-27.9, 2.2, BLUE[3]), (-29.6, 3.2, RED[3])] {
        sketch.place(x, y, x);
        sketch.disc(0.0, 0.0, 0.58, INK);
        sketch.disc(0.0, 0.0, 0.5, color);
        sketch.slab(0.0, 0.0, (0.48, 0.09), STONE[5]);
        sketch.slab(0.0, 0.0, (0.09, 0.48), STONE[5]);
        sketch.disc(0.0, 0.0, 0.3, color);
    }
}

fn dossier(sketch: &mut Sketch) {
    sketch.place(27.4, -1.5, 0.28);
    sketch.card((2.2, 2.9), SAND[2]);
    sketch.slab(-1.9, 0.0, (0.06, 2.9), SAND[1]);
    sketch.slab(0.1, -1.5, (1.4, 0.5), RED[2]);
    sketch.slab(0.1, -1.5, (1.25, 0.36), SAND[2]);
    sketch.slab(0.1, -1.5, (1.05, 0.14), RED[2]);
    sketch.place(26.6, 2.6, -0.22);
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
