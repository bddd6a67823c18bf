//! One glyph as a set of pixels.

use std::collections::BTreeSet;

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

    /// Twice the size, with steps turned into slopes.
    pub fn doubled(&self) -> Self {
        let columns = 0..self.width * 2;
        let pixels = columns.flat_map(|x| (self.top() * 2..self.bottom() * 2).map(move |y| (x, y)));
        Self { width: self.width * 2, ink: pixels.filter(|&(x, y)| self.inks_quarter(x, y)).collect() }
    }

    /// The Scale2x rule: a quarter of a pixel flips when both neighbours on its corner differ from the
    /// pixel, and both on the far side match it.
    fn inks_quarter(&self, doubled_x: i32, doubled_y: i32) -> bool {
        let (x, y) = (doubled_x.div_euclid(2), doubled_y.div_euclid(2));
        let (dx, dy) = (doubled_x.rem_euclid(2) * 2 - 1, doubled_y.rem_euclid(2) * 2 - 1);
        let inked = self.ink.contains(&(x, y));
        let matches = |dx, dy| self.ink.contains(&(x + dx, y + dy)) == inked;
        let flips = !matches(dx, 0) && !matches(0, dy) && matches(-dx, 0) && matches(0, -dy);
        inked != flips
    }
}
