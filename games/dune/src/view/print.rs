//! Paints the pieces that a setter has placed.

use isocade_engine::fonts::Styled;
use isocade_engine::palette::{GOLD, GREEN, ORANGE, PAPER, PURPLE, RED, TEAL};
use isocade_engine::prelude::*;
use isocade_engine::terminal::Ink;

use super::{hud, paper, sheets};
use crate::layout::setter::{Piece, SEQUEL_INDENT, TAG_PADDING};
use crate::rules::story::Omen;

const SHORTEST_RULE: i32 = 24;
const SPEECH: Color = GOLD[4];

pub struct Printer<'a> {
    pub buffer: &'a mut Styled<Color>,
    /// The colour of what the player's own choices led to.
    pub own: Color,
    pub revealed_bytes: usize,
}

impl Printer<'_> {
    pub fn print(&mut self, piece: Piece, area: Rect, text: &str, canvas: &mut Canvas) {
        self.buffer.clear();
        match piece {
            Piece::Title(style) => {
                self.buffer.push(text, ORANGE[5]);
                self.write(area, style, usize::MAX, canvas);
                let taken = style.face.width(text) + 12;
                if area.w - taken >= SHORTEST_RULE {
                    paper::draw_rule(ivec2(area.x + taken, area.center().y), area.w - taken, canvas);
                }
            }
            Piece::Passage(Ink::Notice) => self.write_in(TEAL[4], area, text, canvas),
            Piece::Passage(Ink::Own) => self.write_in(self.own, area, text, canvas),
            Piece::Passage(_) => self.write_in(PAPER, area, text, canvas),
            Piece::Prose(start) => {
                self.write_prose(area, text, self.revealed_bytes.saturating_sub(start), canvas)
            }
            Piece::Tag(omen) => {
                let ramp = match omen {
                    Omen::Good => &GREEN,
                    Omen::Bad => &RED,
                    Omen::TwoEdged => &PURPLE,
                };
                canvas.fill_round_rect(area, 3, ramp[1]);
                self.write_in(ramp[5], area.inset_xy(TAG_PADDING.x, TAG_PADDING.y), text, canvas);
            }
            Piece::Sequel(person) => {
                self.write_prose(area, text, usize::MAX, canvas);
                hud::draw_face(person, area.origin() - ivec2(SEQUEL_INDENT, 1), canvas);
            }
            Piece::Figure(figure, value) => sheets::draw_plate(figure, value, area, canvas),
        }
    }

    fn write_in(&mut self, color: Color, area: Rect, text: &str, canvas: &mut Canvas) {
        self.buffer.push(text, color);
        self.write(area, TextStyle::new(canvas.screen.prose(), color), usize::MAX, canvas);
    }

    /// Whatever is between quotation marks has the colour of speech.
    fn write_prose(&mut self, area: Rect, mut text: &str, revealed_bytes: usize, canvas: &mut Canvas) {
        while let Some(start) = text.find(['“', '«']) {
            let (narration, rest) = text.split_at(start);
            let speech = rest.split_inclusive(['”', '»']).next().unwrap_or(rest);
            self.buffer.push(narration, PAPER);
            self.buffer.push(speech, SPEECH);
            text = &rest[speech.len()..];
        }
        self.buffer.push(text, PAPER);
        self.write(area, TextStyle::new(canvas.screen.prose(), PAPER), revealed_bytes, canvas);
    }

    fn write(&self, area: Rect, style: TextStyle, revealed_bytes: usize, canvas: &mut Canvas) {
        if canvas.clip().overlaps(area.inset(-4)) {
            canvas.styled(area, style, self.buffer, revealed_bytes);
        } else {
            canvas.transcribe(self.buffer.text(), style.face, area, true);
        }
    }
}
