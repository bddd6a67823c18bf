//! The rimmed plates and speech bubbles that games put figures and words on.

use glam::Vec2;
use isocade_raster::{Color, Image, Rect};

/// Plates and bubbles, on any image.
pub trait Plates {
    /// A rounded plate: each of `colors` but the last is a rim one pixel wide, from the outside in.
    fn fill_rimmed(&mut self, rect: Rect, radius: i32, colors: &[Color]);

    /// A speech bubble, with a rim round `body`. `tails` are the triangle of its rim, and that of its inside.
    fn fill_bubble(&mut self, body: Rect, radius: i32, tails: [[Vec2; 3]; 2], rim: Color, fill: Color);
}

impl Plates for Image {
    fn fill_rimmed(&mut self, rect: Rect, radius: i32, colors: &[Color]) {
        for (depth, &color) in (0..).zip(colors) {
            self.fill_round_rect(rect.inset(depth), radius - depth, color);
        }
    }

    fn fill_bubble(&mut self, body: Rect, radius: i32, tails: [[Vec2; 3]; 2], rim: Color, fill: Color) {
        for (grown, tail, color) in [(1, tails[0], rim), (0, tails[1], fill)] {
            self.fill_round_rect(body.inset(-grown), radius + grown, color);
            self.fill_polygon(&tail, color);
        }
    }
}
