//! Pixel art written as text, and outlines for it.

use crate::{Color, Image};

/// A grid of characters, one for each pixel.
pub(super) struct Art(Vec<Vec<char>>);

impl Art {
    pub fn parse(text: &str) -> Self {
        Self(text.trim().lines().map(|line| line.trim().chars().collect()).collect())
    }

    pub fn width(&self) -> i32 {
        self.0.iter().map(Vec::len).max().unwrap_or(0) as i32
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    /// The character at a pixel, unless it is clear.
    pub fn symbol(&self, x: i32, y: i32) -> Option<char> {
        self.0[y as usize].get(x as usize).copied().filter(|symbol| !matches!(symbol, '.' | ' '))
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
        let (inner, stride) = (result.size() - 2, result.width() as usize);
        let filled = || {
            let rows =
                (0..inner.y).map(|y| ((y + 1) as usize * stride + 1.., &self.row(y)[..inner.x as usize]));
            rows.flat_map(|(places, row)| places.zip(row)).filter(|(_, pixel)| **pixel >> 24 > 0)
        };
        let (ink, pixels) = (color.pixel(), result.pixels_mut());
        filled().for_each(|(at, _)| {
            for beside in [at - stride, at - 1, at + 1, at + stride] {
                pixels[beside] = ink;
            }
        });
        filled().for_each(|(at, &pixel)| pixels[at] = pixel);
        result
    }
}
