//! Our own keyboard, for touch, mouse and pad: ten columns, so that a pad wraps round it cleanly.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

use crate::rules::lexicon::Letter;

const COLUMNS: i32 = 10;
/// From this height on, there is a fourth row for a wide space bar and a wide next key.
pub const FOUR_ROWS_HEIGHT: i32 = 160;
/// Each language's keyboard, in three rows and in four. `<` erases and `>` goes on. A symbol repeated is one
/// wide key.
const ROWS: [[&[&str]; 2]; Lang::COUNT] = [
    [&["qwertyuiop", "asdfghjkl<", "zxcvbnm >>"], &["qwertyuiop", "asdfghjkl'", "zxcvbnm-<<", "      >>>>"]],
    [&["azertyuiop", "qsdfghjklm", "wxcvbn <>>"], &["azertyuiop", "qsdfghjklm", "wxcvbn'-<<", "      >>>>"]],
];

/// One key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Types(char),
    Erase,
    Next,
}

impl Cap {
    /// The key of a letter.
    pub fn of(letter: Letter) -> Self {
        Self::Types(char::from(letter).to_ascii_lowercase())
    }

    /// The pad button that does the same from anywhere.
    pub fn button(self) -> Option<PadButton> {
        match self {
            Self::Erase => Some(PadButton::East),
            Self::Next => Some(PadButton::R),
            Self::Types(' ') => Some(PadButton::West),
            Self::Types(_) => None,
        }
    }
}

/// Its target id.
impl Display for Cap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Erase => out.write_str("key-erase"),
            Self::Next => out.write_str("key-next"),
            Self::Types(' ') => out.write_str("key-space"),
            Self::Types('-') => out.write_str("key-hyphen"),
            Self::Types('’') => out.write_str("key-apostrophe"),
            Self::Types(letter) => write!(out, "key-{letter}"),
        }
    }
}

/// A key in its place.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub cap: Cap,
    pub rect: Rect,
    row: i32,
}

impl Placed {
    pub fn widget(self) -> Widget {
        // The fourth row's keys have pad buttons, and would only get in the way of the focus.
        let widget = Widget::key(self.cap, self.rect).look(Look::Custom).focusable(self.row < 3);
        let widget = self.cap.button().map_or(widget, |button| widget.pad(button));
        // Acting on the press keeps two thumbs in order. Holding next must not run on to submit.
        if self.cap == Cap::Next { widget } else { widget.repeats() }
    }
}

/// The keys that fill `area`, for words in `lang`.
pub fn keys(area: Rect, lang: Lang) -> impl Iterator<Item = Placed> {
    let rows = ROWS[lang.index()][usize::from(area.h >= FOUR_ROWS_HEIGHT)];
    let (width, height) = (area.w / COLUMNS, area.h / rows.len() as i32);
    let left = area.centered(width * COLUMNS, area.h).x;
    (0..).zip(rows).flat_map(move |(row, symbols)| {
        symbols.as_bytes().chunk_by(|a, b| a == b).scan(left, move |x, run| {
            let rect = Rect::new(*x, area.y + row * height, width * run.len() as i32, height);
            *x = rect.right();
            let cap = match run[0] {
                b'<' => Cap::Erase,
                b'>' => Cap::Next,
                b'\'' => Cap::Types('’'),
                symbol => Cap::Types(symbol.into()),
            };
            Some(Placed { cap, rect, row })
        })
    })
}
