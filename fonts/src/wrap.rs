//! Breaks text into lines, greedily, by the rules of French and English typography.

use std::iter;

use crate::Face;

const BREAKING_SPACES: [char; 2] = [' ', '\t'];
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];
/// French sets a space before these, and keeps them with the word before.
const NEVER_FIRST: [char; 7] = [':', ';', '!', '?', '»', '%', '€'];
const NEVER_LAST: char = '«';

impl Face {
    /// The lines of `text`, as slices of it, each at most `max_width` pixels wide.
    ///
    /// Lines break at `\n`, at spaces and after a hyphen within a word; not at a no-break space, before
    /// `: ; ! ? » % €` or after `«`. A word too long for a line is split, and a line holds at least one
    /// glyph however narrow it is. Spaces at either end of a line are dropped. As with [`str::lines`],
    /// blank lines are kept, and empty text has no lines.
    pub fn wrap(self, text: &str, max_width: i32) -> impl Iterator<Item = &str> + Clone {
        text.lines().flat_map(move |paragraph| {
            let mut unset = Some(paragraph);
            iter::from_fn(move || {
                let (line, rest) = self.split_line(unset?, max_width);
                unset = (!rest.is_empty()).then_some(rest);
                Some(line)
            })
        })
    }

    /// Splits a paragraph into its first line and the rest.
    fn split_line(self, paragraph: &str, max_width: i32) -> (&str, &str) {
        let first =
            self.glyphs(paragraph).find(|placed| !paragraph[placed.index..].starts_with(BREAKING_SPACES));
        let text = &paragraph[first.map_or(paragraph.len(), |placed| placed.index)..];
        let mut last_break = None;
        let mut spaces_start = None;
        for placed in self.glyphs(text).skip(1) {
            let rest = &text[placed.index..];
            if rest.starts_with(BREAKING_SPACES) {
                spaces_start.get_or_insert(placed.index);
                continue;
            }
            let breaks = if spaces_start.is_some() { breaks_at_space } else { breaks_at_hyphen };
            let line = &text[..spaces_start.take().unwrap_or(placed.index)];
            if breaks(line, rest) {
                last_break = Some((line, rest));
            }
            if self.right_edge(placed) > max_width {
                return last_break.unwrap_or((line, rest));
            }
        }
        (&text[..spaces_start.unwrap_or(text.len())], "")
    }
}

fn breaks_at_space(line: &str, rest: &str) -> bool {
    let glued = line.ends_with(NO_BREAK_SPACES) || rest.starts_with(NO_BREAK_SPACES);
    !(glued || line.ends_with(NEVER_LAST) || rest.starts_with(NEVER_FIRST))
}

/// Only within a word: a minus sign stays with its number, and a score such as 3-2 stays whole.
fn breaks_at_hyphen(line: &str, rest: &str) -> bool {
    let ends_word = |stem: &str| stem.ends_with(|last: char| !last.is_whitespace());
    line.strip_suffix('-').is_some_and(ends_word) && rest.starts_with(char::is_alphabetic)
}
