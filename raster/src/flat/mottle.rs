//! Smooth noise over a whole picture, for snow, moss and water.

use crate::Rect;

/// Values at the corners of a grid, blended across each cell and then down it. The blends across are worked out
/// once for each line of the grid, which leaves a pixel with one multiplication.
#[derive(Clone, Debug)]
pub struct Mottle {
    area: Rect,
    /// The values along each line of the grid.
    lines: Vec<f32>,
    /// For each row, where the line above it starts, and the share of the line below.
    rows: Vec<(usize, f32)>,
}

impl Mottle {
    /// Covers `area`. `across` and `down` give the cell of a column or a row, which never decreases, and the share
    /// of the next corner in it. `corner` gives the value at a cell's top left.
    pub fn new(
        area: Rect,
        across: impl Fn(i32) -> (i32, f32),
        down: impl Fn(i32) -> (i32, f32),
        corner: impl Fn(i32, i32) -> f32,
    ) -> Self {
        let columns: Vec<_> = (area.x..area.right()).map(across).collect();
        let (first, last) = (down(area.y).0, down(area.bottom()).0 + 1);
        let cells: Vec<_> = columns.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.len())).collect();
        let shares: Vec<_> = columns.iter().map(|&(_, share)| share).collect();
        let mut lines = Vec::with_capacity((first..=last).count() * columns.len());
        for line in first..=last {
            let mut start = lines.len();
            lines.extend_from_slice(&shares);
            for &(cell, width) in &cells {
                let (left, right) = (corner(cell, line), corner(cell + 1, line));
                let blend = |share: f32| left + (right - left) * share;
                // In fours, since a cell is too narrow for the compiler's own vector loop.
                let (fours, rest) = lines[start..][..width].as_chunks_mut::<4>();
                fours.iter_mut().for_each(|four| *four = four.map(blend));
                rest.iter_mut().for_each(|share| *share = blend(*share));
                start += width;
            }
        }
        let rows = (area.y..area.bottom()).map(down);
        let rows = rows.map(|(line, share)| ((line - first) as usize * columns.len(), share)).collect();
        Self { area, lines, rows }
    }

    /// The values of row `y`, which must be in the area. A loop over these can be compiled to vectors.
    #[inline]
    pub fn row(&self, y: i32) -> impl ExactSizeIterator<Item = f32> {
        let (line, share) = self.rows[(y - self.area.y) as usize];
        let (above, below) = self.lines[line..][..2 * self.area.w as usize].split_at(self.area.w as usize);
        above.iter().zip(below).map(move |(above, below)| above + (below - above) * share)
    }

    /// The value at a pixel, which must be in the area.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> f32 {
        let (line, share) = self.rows[(y - self.area.y) as usize];
        let index = line + (x - self.area.x) as usize;
        let (above, below) = (self.lines[index], self.lines[index + self.area.w as usize]);
        above + (below - above) * share
    }
}
