//! The masks of one character.

/// One character of a face, ready to paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The character itself.
    pub ink: Bitmap,
    /// The ink grown by one pixel in all eight directions, to paint beneath it.
    pub outline: Bitmap,
    /// How far the pen moves on, letter space included, before kerning.
    pub advance: i32,
}

/// A mask cropped to its ink. That of a space has no pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    /// The first column, right from the pen.
    pub left: i32,
    /// The first row, down from the cap line. It is negative for an accented capital.
    pub top: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
    /// Row after row from the top: 255 for ink, 0 for none.
    pub coverage: Vec<u8>,
}

impl Bitmap {
    /// The inked pixels as `(x, y)`, from the pen and the cap line.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32)> {
        let inked = (0..).zip(&self.coverage).filter(|&(_, &coverage)| coverage != 0);
        inked.map(|(index, _)| (self.left + index % self.width, self.top + index / self.width))
    }

    /// The mask grown by one pixel in all eight directions.
    pub(crate) fn grown(&self) -> Self {
        if self.coverage.is_empty() {
            return self.clone();
        }
        let (width, height) = (self.width + 2, self.height + 2);
        let stride = width as usize;
        let mut coverage = vec![0; stride * height as usize];
        for (y, row) in self.coverage.chunks_exact(self.width as usize).enumerate() {
            coverage[y * stride..][..row.len()].copy_from_slice(row);
        }
        // The two blank columns that end each row keep the smear from running into the next.
        smear(&mut coverage, 1);
        smear(&mut coverage, stride);
        Self { left: self.left - 1, top: self.top - 1, width, height, coverage }
    }
}

/// Copies each inked pixel to those one and two steps further on.
fn smear(coverage: &mut [u8], step: usize) {
    // From a copy, so that the loops can be vectorised.
    let ink = coverage.to_vec();
    for distance in [step, 2 * step] {
        coverage[distance..].iter_mut().zip(&ink).for_each(|(pixel, ink)| *pixel |= ink);
    }
}
