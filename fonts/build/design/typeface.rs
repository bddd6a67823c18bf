//! The glyphs and spacing of one face.

use std::collections::BTreeMap;

use super::shape::Shape;

/// Every glyph of one face.
#[derive(Clone, Debug, Default)]
pub struct Design {
    /// Rows from the cap line to the baseline.
    pub cap_height: i32,
    /// Blank columns after each glyph.
    pub letter_space: i32,
    /// The glyphs. That of U+FFFD also stands in for every missing character.
    pub shapes: BTreeMap<char, Shape>,
    /// Pixels added to the advance between two characters.
    pub kerning: BTreeMap<(char, char), i32>,
}

impl Design {
    /// The same face at twice the size, with its corners smoothed.
    pub fn doubled(&self) -> Self {
        Self {
            cap_height: self.cap_height * 2,
            letter_space: self.letter_space * 2,
            shapes: self.shapes.iter().map(|(&character, shape)| (character, shape.doubled())).collect(),
            kerning: self.kerning.iter().map(|(&pair, shift)| (pair, shift * 2)).collect(),
        }
    }
}
