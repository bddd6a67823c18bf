//! Pixel art written as text, and outlines for it.

use crate::{Color, Image};

/// A grid of characters, one for each pixel.
pub(super) struct Art {
    symbols: Vec<char>,
    /// Where each row starts in `symbols`, and where the last ends.
    starts: Vec<usize>,
}

impl Art {
    pub fn parse(text: &str) -> Self {
        let (mut symbols, mut starts) = (Vec::with_capacity(text.len()), vec![0]);
        for line in text.trim().lines() {
            symbols.extend(line.trim().chars());
            starts.push(symbols.len());
        }
        Self { symbols, starts }
    }

    pub fn width(&self) -> i32 {
        self.starts.windows(2).map(|row| row[1] - row[0]).max().unwrap_or(0) as i32
    }

    pub fn height(&self) -> i32 {
        self.starts.len() as i32 - 1
    }

    /// The character at a pixel, unless it is clear.
    pub fn symbol(&self, x: i32, y: i32) -> Option<char> {
        let row = &self.symbols[self.starts[y as usize]..self.starts[y as usize + 1]];
        row.get(x as usize).copied().filter(|symbol| !matches!(symbol, '.' | ' '))
    }
}

impl Image {
    /// Pixel art from text, one character to a pixel.
    ///
    /// Indentation and blank first and last lines are ignored. `.` and spaces are clear, as is the end of a
    /// short row. A character that the legend lacks comes out magenta, to be noticed.
    ///
    /// ```
    /// # use isocade_raster::{Color, Image};
    /// let arrow = Image::from_art(
    ///     "
    ///     .w.
    ///     www
    ///     ",
    ///     &[('w', Color::WHITE)],
    /// );
    /// assert_eq!(arrow.row(0), [0, 0xffff_ffff, 0]);
    /// ```
    pub fn from_art(rows: &str, legend: &[(char, Color)]) -> Self {
        const MISSING: Color = Color::hex(0xff00ff);
        let color_of =
            |symbol| legend.iter().find(|entry| entry.0 == symbol).map_or(MISSING, |entry| entry.1);
        let art = Art::parse(rows);
        Self::from_fn(art.width(), art.height(), |x, y| art.symbol(x, y).map_or(Color::CLEAR, color_of))
    }

    /// A copy one pixel larger on each side, with `color` on each clear pixel that shares an
    /// edge with the picture.
    #[must_use]
    pub fn outlined(&self, color: Color) -> Self {
        let mut result = Self::new(self.width() + 2, self.height() + 2);
        // An image of the largest size has no room to grow, and loses its far edges.
        let (inner, ink) = (result.size() - 2, color.pixel());
        // The picture where it will lie, between two spare rows, so that every pixel has four neighbours.
        let (stride, count) = (result.width() as usize, result.pixels().len());
        let mut padded = vec![0; count + 2 * stride];
        for (y, row) in (0..inner.y).zip(padded[2 * stride..].chunks_exact_mut(stride)) {
            row[1..stride - 1].copy_from_slice(&self.row(y)[..stride - 2]);
        }
        let from = |start: usize| &padded[start..][..count];
        let (above, middle, below) = (from(0), from(stride), from(2 * stride));
        let (left, right) = (from(stride - 1), from(stride + 1));
        // Choices in place of branches, which lets the compiler take many pixels at once.
        for (at, pixel) in (0..count).zip(result.pixels_mut()) {
            let edge = if (above[at] | left[at] | right[at] | below[at]) >> 24 > 0 { ink } else { 0 };
            *pixel = if middle[at] >> 24 > 0 { middle[at] } else { edge };
        }
        result
    }
}
