//! Kerning: the art names the loose pairs, and each is tightened as far as its ink allows.

use unicode_normalization::char::decompose_canonical;

use super::shape::Shape;
use super::typeface::Design;

/// Asks that any of `lefts` followed by any of `rights` be set up to `pixels` closer.
pub struct Rule<'a> {
    pub pixels: i32,
    pub lefts: &'a str,
    pub rights: &'a str,
}

impl Rule<'_> {
    /// Adds the rule's pairs to the design's kerning.
    pub fn apply(&self, design: &mut Design) {
        let members = |class: &str| -> Vec<_> {
            design.shapes.iter().filter(|&(&character, _)| belongs(character, class)).collect()
        };
        let rights = members(self.rights);
        for (&left, left_shape) in members(self.lefts) {
            for &(&right, right_shape) in &rights {
                let advance = left_shape.width + design.letter_space;
                let clear = |pixels: &i32| !touches(left_shape, right_shape, advance - pixels);
                if let Some(pixels) = (1..=self.pixels).take_while(clear).last() {
                    design.kerning.insert((left, right), -pixels);
                }
            }
        }
    }
}

/// Whether a class names the character, or the letter under its accent.
fn belongs(character: char, class: &str) -> bool {
    let mut named = class.contains(character);
    decompose_canonical(character, |part| named |= class.contains(part));
    named
}

/// Whether two glyphs would meet, even at a corner, with their pens `distance` apart.
fn touches(left: &Shape, right: &Shape, distance: i32) -> bool {
    let near = |(x, y)| (-1..=1).any(|dx| left.ink.range((x + dx, y - 1)..=(x + dx, y + 1)).next().is_some());
    right.shifted(distance, 0).take_while(|&(x, _)| x <= left.width).any(near)
}
