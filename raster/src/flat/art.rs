//! Pixel art written as text, and outlines for it.

use glam::IVec2;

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
        let filled = |at: IVec2| {
            at.cmpge(IVec2::ZERO).all()
                && at.cmplt(self.size()).all()
                && self.row(at.y)[at.x as usize] >> 24 > 0
        };
        let mut result = Self::from_fn(self.width() + 2, self.height() + 2, |x, y| {
            let at = IVec2::new(x - 1, y - 1);
            let touches = IVec2::AXES.iter().any(|&step| filled(at + step) || filled(at - step));
            if touches && !filled(at) { color } else { Color::CLEAR }
        });
        result.blit(self, IVec2::ONE);
        result
    }
}
