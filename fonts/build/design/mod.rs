//! A face as pixels: the art, plus the accented letters and kerning that follow from it.

mod accents;
mod kerning;
mod parse;
mod shape;

use std::collections::BTreeMap;

pub use parse::parse;
pub use shape::Shape;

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
    fn doubled(&self) -> Self {
        Self {
            cap_height: self.cap_height * 2,
            letter_space: self.letter_space * 2,
            shapes: self.shapes.iter().map(|(&character, shape)| (character, shape.doubled())).collect(),
            kerning: self.kerning.iter().map(|(&pair, shift)| (pair, shift * 2)).collect(),
        }
    }
}

/// Every face with its file name, in the order of `Face::ALL`.
pub fn all() -> Result<[(&'static str, Design); 6], String> {
    let read = |name, art| parse(art).map_err(|error| format!("art/{name}.txt: {error}"));
    let heading = read("heading", include_str!("../../art/heading.txt"))?;
    let display = heading.doubled();
    Ok([
        ("small", read("small", include_str!("../../art/small.txt"))?),
        ("text", read("text", include_str!("../../art/text.txt"))?),
        ("bold", read("bold", include_str!("../../art/bold.txt"))?),
        ("heading", heading),
        ("display", display),
        ("segment", read("segment", include_str!("../../art/segment.txt"))?),
    ])
}
