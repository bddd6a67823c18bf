//! Sets passages one under another in a column, or only measures them.

use std::fmt::Display;

use isocade_engine::fonts::Styled;
use isocade_engine::palette::{GOLD, GREEN, ORANGE, PAPER, PURPLE, RED, SAND, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::terminal::Ink;

use super::{hud, paper, sheets};
use crate::figures::Figure;
use crate::rules::Run;
use crate::story::{Omen, Person};
use crate::text::{self, Sink};

const PASSAGE_GAP: i32 = 10;
pub const TITLE: TextStyle = TextStyle::banner(Face::Heading, &ORANGE);
const TITLE_GAP: i32 = 3;
const SHORTEST_RULE: i32 = 24;
const TAG_GAP: i32 = 2;
const TAG_PADDING: IVec2 = ivec2(4, 3);
const PLATE_HEIGHT: i32 = 17;
const SPEECH: Color = GOLD[4];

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

pub struct Setter<'a, 'c> {
    pub extent: Extent,
    pub revealed_bytes: usize,
    /// The colour of what the player's own choices led to.
    pub own: Color,
    /// Whether prose is broken into paragraphs.
    pub is_airy: bool,
    column: Rect,
    /// The latest tag, while its row is open.
    last_tag: Option<Rect>,
    buffer: &'a mut Styled<Color>,
    /// Absent when only measuring.
    canvas: Option<&'a mut Canvas<'c>>,
}

impl<'a, 'c> Setter<'a, 'c> {
    pub fn new(column: Rect, buffer: &'a mut Styled<Color>, canvas: Option<&'a mut Canvas<'c>>) -> Self {
        Self {
            extent: Extent::default(),
            revealed_bytes: usize::MAX,
            own: SAND[3],
            is_airy: false,
            column,
            last_tag: None,
            buffer,
            canvas,
        }
    }

    fn hold(&mut self, text: impl Display, color: Color) {
        self.buffer.clear();
        self.buffer.push(text, color);
    }

    /// Holds `text` with whatever is between quotation marks in the colour of speech.
    fn hold_prose(&mut self, mut text: &str) {
        self.buffer.clear();
        while let Some(start) = text.find(['“', '«']) {
            let (narration, rest) = text.split_at(start);
            let speech = rest.split_inclusive(['”', '»']).next().unwrap_or(rest);
            self.buffer.push(narration, PAPER);
            self.buffer.push(speech, SPEECH);
            text = &rest[speech.len()..];
        }
        self.buffer.push(text, PAPER);
    }

    /// Makes room for the held text, `indent` pixels in.
    fn place(&mut self, style: TextStyle, indent: i32, gap: i32) -> Rect {
        let width = self.column.w - indent;
        let height = style.height(self.buffer.text(), width);
        let area = Rect::new(self.column.x + indent, self.column.y + self.extent.height, width, height);
        self.extent.height += height + gap;
        self.last_tag = None;
        area
    }

    fn write(&mut self, area: Rect, style: TextStyle, revealed_bytes: usize) {
        let Some(canvas) = self.canvas.as_mut() else { return };
        if canvas.clip().overlaps(area.inset(-4)) {
            canvas.styled(area, style, self.buffer, revealed_bytes);
        } else {
            canvas.transcribe(self.buffer.text(), style.face, area, true);
        }
    }

    fn title(&mut self) {
        if self.extent.height > 0 {
            self.extent.height += TITLE_GAP;
        }
        let style = TITLE.shrunk_to(self.buffer.text(), self.column.w);
        let area = self.place(style, 0, PASSAGE_GAP);
        self.write(area, style, usize::MAX);
        let taken = style.face.width(self.buffer.text()) + 12;
        if let Some(canvas) = self.canvas.as_mut().filter(|_| area.w - taken >= SHORTEST_RULE) {
            paper::draw_rule(ivec2(area.x + taken, area.center().y), area.w - taken, canvas);
        }
    }
}

impl Sink for Setter<'_, '_> {
    fn passage(&mut self, ink: Ink, text: impl Display) {
        let (color, gap) = match ink {
            Ink::Title => {
                self.hold(text, ORANGE[5]);
                return self.title();
            }
            Ink::Notice => (TEAL[4], 6),
            Ink::Own => (self.own, 8),
            _ => (PAPER, PASSAGE_GAP),
        };
        self.hold(text, color);
        let style = TextStyle::new(Face::Text, color);
        let area = self.place(style, 0, gap);
        self.write(area, style, usize::MAX);
    }

    fn prose(&mut self, mut rest: &str) {
        while !rest.is_empty() {
            let text = if self.is_airy { text::paragraph(rest) } else { rest };
            rest = &rest[text.len()..];
            self.hold_prose(text.trim_end());
            let style = TextStyle::new(Face::Text, PAPER);
            let area = self.place(style, 0, PASSAGE_GAP);
            self.write(area, style, self.revealed_bytes.saturating_sub(self.extent.bytes));
            self.extent.bytes += text.len();
        }
    }

    /// Each is a plate with a gauge along its foot, and the four skills share the width that their names leave.
    fn figures(&mut self, figures: &[Figure], run: &Run, lang: Lang) {
        let mut row = Rect { y: self.column.y + self.extent.height - 1, h: PLATE_HEIGHT, ..self.column };
        self.extent.height += PLATE_HEIGHT + TAG_GAP;
        let name_width = |figure: &Figure| Face::Text.width(figure.name().get(lang));
        let spare = (row.w + TAG_GAP - figures.iter().map(name_width).sum::<i32>()) / figures.len() as i32;
        let Some(canvas) = self.canvas.as_mut() else { return };
        let (is_tight, even_width) = (figures == Figure::SKILLS, (row.w + TAG_GAP) / figures.len() as i32);
        for figure in figures {
            let width = if is_tight { name_width(figure) + spare } else { even_width };
            sheets::draw_plate(*figure, run.figures.get(*figure), Rect { w: width - TAG_GAP, ..row }, canvas);
            row.x += width;
        }
    }

    /// Tags run on in rows.
    fn tag(&mut self, omen: Omen, text: impl Display) {
        let ramp = match omen {
            Omen::Good => &GREEN,
            Omen::Bad => &RED,
            Omen::TwoEdged => &PURPLE,
        };
        self.hold(text, ramp[5]);
        let (style, column) = (TextStyle::new(Face::Text, ramp[5]), self.column);
        let width = Face::Text.width(self.buffer.text()).min(column.w - 2 * TAG_PADDING.x);
        let size = ivec2(width, style.height(self.buffer.text(), width)) + 2 * TAG_PADDING;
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
        if let Some(canvas) = self.canvas.as_mut() {
            canvas.fill_round_rect(tag, 3, ramp[1]);
        }
        self.write(tag.inset_xy(TAG_PADDING.x, TAG_PADDING.y), style, usize::MAX);
    }

    fn sequel(&mut self, person: Person, text: &str) {
        self.hold_prose(text);
        let (style, top) = (TextStyle::new(Face::Text, PAPER), self.extent.height);
        let area = self.place(style, hud::FACE.x + 8, 0);
        self.extent.height = top + area.h.max(hud::FACE.y) + PASSAGE_GAP + TITLE_GAP;
        self.write(area, style, usize::MAX);
        if let Some(canvas) = self.canvas.as_mut() {
            hud::draw_face(person, ivec2(self.column.x, area.y - 1), canvas);
        }
    }
}
