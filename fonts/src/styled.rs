//! Text with styles kept beside it. There is no markup, so what a player types is only ever shown as text.

use std::fmt::{Display, Write};
use std::ops::Range;

/// A stretch of text in one style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span<S> {
    /// Byte offsets in the text.
    pub range: Range<usize>,
    /// Whatever the painter needs, such as a colour.
    pub style: S,
}

/// A string made of styled pieces. Clearing and refilling it reuses its memory.
///
/// ```
/// let mut line = isocade_fonts::Styled::new();
/// line.push("Score ", "white");
/// line.push(120, "gold");
/// assert_eq!(line.text(), "Score 120");
/// assert_eq!(line.style_at(6), Some(&"gold"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Styled<S> {
    text: String,
    /// In order, none empty, and together covering the text.
    spans: Vec<Span<S>>,
}

impl<S> Styled<S> {
    /// No text.
    pub const fn new() -> Self {
        Self { text: String::new(), spans: Vec::new() }
    }

    /// Removes the text and keeps the memory.
    pub fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
    }

    /// Appends `text` in `style`.
    pub fn push(&mut self, text: impl Display, style: S) {
        let start = self.text.len();
        // A `String` never refuses a write; if `text` itself gives up, what it wrote is kept.
        let _ = write!(self.text, "{text}");
        if self.text.len() > start {
            self.spans.push(Span { range: start..self.text.len(), style });
        }
    }

    /// All the pieces, joined.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The pieces, in order.
    pub fn spans(&self) -> &[Span<S>] {
        &self.spans
    }

    /// The style at a byte offset, or `None` past the end.
    pub fn style_at(&self, byte_index: usize) -> Option<&S> {
        let position = self.spans.partition_point(|span| span.range.end <= byte_index);
        self.spans.get(position).map(|span| &span.style)
    }
}

impl<S> Default for Styled<S> {
    fn default() -> Self {
        Self::new()
    }
}
