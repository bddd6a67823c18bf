//! Sets passages one under another in a column. It measures them, and tells a pen where each piece goes.

use std::fmt::{Display, Write};

use isocade_engine::palette::{ORANGE, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::terminal::Ink;

use crate::rules::story::{Omen, Person};
use crate::rules::{Figure, Position};
use crate::text;
use crate::text::passages::Sink;

pub const TITLE: TextStyle = TextStyle::banner(Face::Heading, &ORANGE);
pub const BODY: TextStyle = TextStyle::new(Face::Text, PAPER);
pub const TAG_PADDING: IVec2 = ivec2(4, 3);
/// The part of a portrait that shows the face alone.
pub const FACE: IVec2 = ivec2(48, 56);
pub const SEQUEL_INDENT: i32 = FACE.x + 8;
const PASSAGE_GAP: i32 = 10;
const TITLE_GAP: i32 = 3;
const TAG_GAP: i32 = 2;
const PLATE_HEIGHT: i32 = 17;
const PARAGRAPH_BYTES: usize = 150;

/// How much has been set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    /// With a gap after the last passage.
    pub height: i32,
    /// Of the prose, which is what is written out by degrees.
    pub bytes: usize,
}

impl Extent {
    /// How far the text runs past the foot of `column`.
    pub fn overflow(self, column: Rect) -> i32 {
        (self.height - PASSAGE_GAP / 2 - column.h).max(0)
    }
}

pub enum Piece {
    Title(TextStyle),
    Passage(Ink),
    /// With the bytes of prose that come before it.
    Prose(usize),
    Tag(Omen),
    Sequel(Person),
    /// With its value.
    Figure(Figure, i32),
}

/// Takes each piece, with its place and its words.
pub type Pen<'a> = &'a mut dyn FnMut(Piece, Rect, &str);

pub struct Setter<'a> {
    pub extent: Extent,
    pub column: Rect,
    /// That of prose and passages.
    body: TextStyle,
    /// Whether prose is broken into paragraphs.
    is_airy: bool,
    /// The latest tag, while its row is open.
    last_tag: Option<Rect>,
    buffer: &'a mut String,
    /// Absent when only measuring.
    pen: Option<Pen<'a>>,
}

impl<'a> Setter<'a> {
    pub fn new(
        column: Rect,
        face: Face,
        is_airy: bool,
        buffer: &'a mut String,
        pen: Option<Pen<'a>>,
    ) -> Self {
        Self {
            extent: Extent::default(),
            column,
            body: TextStyle::new(face, PAPER),
            is_airy,
            last_tag: None,
            buffer,
            pen,
        }
    }

    fn hold(&mut self, text: impl Display) {
        self.buffer.clear();
        _ = write!(self.buffer, "{text}");
    }

    fn put(&mut self, piece: Piece, area: Rect) {
        if let Some(pen) = &mut self.pen {
            pen(piece, area, self.buffer);
        }
    }

    /// Sets the held text under the rest, `indent` pixels in.
    fn append(&mut self, piece: Piece, style: TextStyle, indent: i32, gap: i32) {
        let width = self.column.w - indent;
        let height = style.height(self.buffer, width);
        self.put(piece, Rect::new(self.column.x + indent, self.column.y + self.extent.height, width, height));
        self.extent.height += height + gap;
        self.last_tag = None;
    }
}

impl Sink for Setter<'_> {
    fn passage(&mut self, ink: Ink, text: impl Display) {
        self.hold(text);
        let (piece, style, gap) = match ink {
            Ink::Title => {
                self.extent.height += if self.extent.height > 0 { TITLE_GAP } else { 0 };
                let style = TITLE.shrunk_to(self.buffer, self.column.w);
                (Piece::Title(style), style, PASSAGE_GAP)
            }
            Ink::Notice => (Piece::Passage(ink), self.body, 6),
            Ink::Own => (Piece::Passage(ink), self.body, 8),
            _ => (Piece::Passage(ink), self.body, PASSAGE_GAP),
        };
        self.append(piece, style, 0, gap);
    }

    fn prose(&mut self, mut rest: &str) {
        while !rest.is_empty() {
            let text = if self.is_airy { paragraph(rest) } else { rest };
            rest = &rest[text.len()..];
            self.hold(text.trim_end());
            self.append(Piece::Prose(self.extent.bytes), self.body, 0, PASSAGE_GAP);
            self.extent.bytes += text.len();
        }
    }

    /// Each is a plate with a gauge along its foot, and the four skills share the width that their names leave.
    fn figures(&mut self, figures: &[Figure], position: &Position, lang: Lang) {
        let mut row = Rect { y: self.column.y + self.extent.height - 1, h: PLATE_HEIGHT, ..self.column };
        self.extent.height += PLATE_HEIGHT + TAG_GAP;
        let name_width = |&figure: &Figure| Face::Text.width(text::name(figure).get(lang));
        let spare = (row.w + TAG_GAP - figures.iter().map(name_width).sum::<i32>()) / figures.len() as i32;
        let (is_tight, even_width) = (figures == Figure::SKILLS, (row.w + TAG_GAP) / figures.len() as i32);
        for figure in figures {
            let width = if is_tight { name_width(figure) + spare } else { even_width };
            let piece = Piece::Figure(*figure, position.figures.get(*figure));
            self.put(piece, Rect { w: width - TAG_GAP, ..row });
            row.x += width;
        }
    }

    /// Tags run on in rows.
    fn tag(&mut self, omen: Omen, text: impl Display) {
        self.hold(text);
        let column = self.column;
        let width = self.body.face.width(self.buffer).min(column.w - 2 * TAG_PADDING.x);
        let size = ivec2(width, self.body.height(self.buffer, width)) + 2 * TAG_PADDING;
        let at = match self.last_tag {
            Some(last) if last.right() + TAG_GAP + size.x <= column.right() => {
                ivec2(last.right() + TAG_GAP, last.y)
            }
            Some(last) => ivec2(column.x, last.bottom() + TAG_GAP),
            None => ivec2(column.x, column.y + self.extent.height - TAG_PADDING.y),
        };
        let tag = Rect::new(at.x, at.y, size.x, size.y);
        self.last_tag = Some(tag);
        self.extent.height = tag.bottom() - column.y + 5;
        self.put(Piece::Tag(omen), tag);
    }

    fn sequel(&mut self, person: Person, text: &str) {
        let under_face = self.extent.height + FACE.y;
        self.hold(text);
        self.append(Piece::Sequel(person), self.body, SEQUEL_INDENT, 0);
        self.extent.height = self.extent.height.max(under_face) + PASSAGE_GAP + TITLE_GAP;
    }
}

/// The first paragraph of `prose`. One ends between sentences, where narration gives way to speech for the
/// first time, or else after `PARAGRAPH_BYTES` outside speech.
pub fn paragraph(prose: &str) -> &str {
    let (mut is_speech, mut has_speech) = (false, false);
    for (index, letter) in prose.char_indices() {
        is_speech = matches!(letter, '“' | '«') || is_speech && !matches!(letter, '”' | '»');
        has_speech |= is_speech;
        let (head, rest) = prose.split_at(index);
        let ends_sentence = || head.trim_end_matches(['”', '»', '\u{a0}']).ends_with(['.', '?', '!']);
        if letter == ' ' && !is_speech && ends_sentence() {
            let is_long = index >= PARAGRAPH_BYTES && rest.len() >= PARAGRAPH_BYTES / 2;
            let opens_sentence = rest[1..].starts_with(char::is_uppercase) && !head.ends_with(['”', '»']);
            if !has_speech && rest[1..].starts_with(['“', '«']) || is_long && opens_sentence {
                return &prose[..=index];
            }
        }
    }
    prose
}
