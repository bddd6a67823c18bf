//! One glyph as a set of pixels.

use std::collections::BTreeSet;

/// Binomial weights, applied along each axis. Solid ink gathers 256.
const BLUR: [i32; 5] = [1, 4, 6, 4, 1];
/// A little under half: at half, the round ends of strokes wear to points.
const INK_THRESHOLD: i32 = 105;

/// The pixels of a glyph and the room that it takes.
#[derive(Clone, Debug, Default)]
pub struct Shape {
    /// Columns taken, without the letter space.
    pub width: i32,
    /// Inked pixels as `(x, y)`: right from the pen, down from the cap line.
    pub ink: BTreeSet<(i32, i32)>,
}

impl Shape {
    /// The highest inked row.
    pub fn top(&self) -> i32 {
        self.ink.iter().map(|&(_, y)| y).min().unwrap_or(0)
    }

    /// The row below the lowest inked one.
    pub fn bottom(&self) -> i32 {
        self.ink.iter().map(|&(_, y)| y + 1).max().unwrap_or(0)
    }

    /// The inked pixels, moved right and down.
    pub fn shifted(&self, right: i32, down: i32) -> impl Iterator<Item = (i32, i32)> {
        self.ink.iter().map(move |&(x, y)| (x + right, y + down))
    }

    /// Twice the size, blurred and cut back to one bit, which turns steps into slopes and rounds corners.
    pub fn doubled(&self) -> Self {
        let columns = 0..self.width * 2;
        let pixels = columns.flat_map(|x| (self.top() * 2..self.bottom() * 2).map(move |y| (x, y)));
        Self {
            width: self.width * 2,
            ink: pixels.filter(|&(x, y)| self.blurred(x, y) >= INK_THRESHOLD).collect(),
        }
    }

    /// How much ink the blur gathers at a pixel of the doubled shape.
    fn blurred(&self, x: i32, y: i32) -> i32 {
        let taps = |centre: i32| (centre - BLUR.len() as i32 / 2..).map(|at| at.div_euclid(2)).zip(BLUR);
        let row =
            |y| taps(x).filter(|&(x, _)| self.ink.contains(&(x, y))).map(|(_, weight)| weight).sum::<i32>();
        taps(y).map(|(y, weight)| row(y) * weight).sum()
    }
}
