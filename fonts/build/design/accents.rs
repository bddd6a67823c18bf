//! Accented letters, composed from a letter and a mark.

use std::collections::BTreeMap;

use unicode_normalization::char::{compose, is_combining_mark};

use super::shape::Shape;

const CEDILLA: char = '\u{327}';
const DOTLESS_I: char = 'ı';
/// The end of Latin Extended-A. Rarer letters would only slow loading.
const LAST_COMPOSED: char = '\u{17f}';
/// Blank rows between a letter and the mark above it.
const GAP_ROWS: i32 = 1;

/// Replaces the combining marks in `shapes` with the letters that they make. A letter that is already
/// drawn is kept.
pub fn compose_letters(shapes: &mut BTreeMap<char, Shape>) {
    let marks: Vec<_> = shapes.extract_if(.., |&character, _| is_combining_mark(character)).collect();
    // No face has a dotless j.
    for letter in ('A'..='Z').chain('a'..='z').filter(|&letter| letter != 'j') {
        let Some(base) = shapes.get(&if letter == 'i' { DOTLESS_I } else { letter }).cloned() else {
            continue;
        };
        for (mark, mark_shape) in &marks {
            // Other letters take a cedilla in the form of a comma.
            if *mark == CEDILLA && !"CcSs".contains(letter) {
                continue;
            }
            if let Some(accented) = compose(letter, *mark).filter(|&accented| accented <= LAST_COMPOSED) {
                let down = if *mark == CEDILLA { 0 } else { base.top() - GAP_ROWS - mark_shape.bottom() };
                shapes.entry(accented).or_insert_with(|| stack(&base, mark_shape, down));
            }
        }
    }
}

/// Centres a letter and a mark on each other. A narrow letter widens, so that its mark clears its neighbours.
fn stack(base: &Shape, mark: &Shape, mark_down: i32) -> Shape {
    let width = base.width.max(mark.width);
    let base_ink = base.shifted((width - base.width) / 2, 0);
    let mark_ink = mark.shifted((width - mark.width + 1) / 2, mark_down);
    Shape { width, ink: base_ink.chain(mark_ink).collect() }
}
