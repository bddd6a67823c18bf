//! Sets passages down the page, as far as they have been revealed, and scrolls them.

use std::fmt::Display;

use isocade_engine::fonts::Styled;
use isocade_engine::palette::{GOLD, GREEN, ORANGE, PAPER, RED, SAND, TEAL, WOOD};
use isocade_engine::prelude::*;
use isocade_engine::terminal::Ink;

use super::{Cache, PAGE, sheets};
use crate::SandsOfArrakis;
use crate::reading::Sheet;
use crate::stage::Stage;
use crate::text::{self, Sink};

const PASSAGE_GAP: i32 = 10;
const TITLE_GAP: i32 = 3;
const TAG_GAP: i32 = 4;
const TAG_PADDING: i32 = 4;
const TAG_HEIGHT: i32 = 15;
pub const TITLE: TextStyle = TextStyle::banner(Face::Heading, &ORANGE);

/// How much there is on a sheet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub height: i32,
    pub bytes: usize,
}

/// Places passages one under another, except that gains and losses run on as tags.
struct Setter<'a, 'c> {
    column: Rect,
    extent: Extent,
    /// Where the next tag goes, while a row of them is open.
    tag_at: Option<IVec2>,
    revealed_bytes: usize,
    buffer: &'a mut Styled<Color>,
    /// Absent when only measuring.
    canvas: Option<&'a mut Canvas<'c>>,
}

impl Setter<'_, '_> {
    fn place_tag(&mut self, width: i32) -> IVec2 {
        let at = match self.tag_at {
            Some(at) if at.x + width <= self.column.w => at,
            Some(at) => ivec2(0, at.y + TAG_HEIGHT + 2),
            None => ivec2(0, self.extent.height - 1),
        };
        self.tag_at = Some(at + ivec2(width + TAG_GAP, 0));
        self.extent.height = at.y + TAG_HEIGHT + 6;
        at
    }
}

impl Sink for Setter<'_, '_> {
    fn passage(&mut self, ink: Ink, text: impl Display) {
        let color = match ink {
            Ink::Good => GREEN[4],
            Ink::Bad | Ink::Error => RED[4],
            Ink::Notice => TEAL[4],
            Ink::Own | Ink::Faint => SAND[3],
            Ink::Title => ORANGE[5],
            Ink::Plain => PAPER,
        };
        self.buffer.clear();
        self.buffer.push(text, color);
        let (width, bytes) = (self.column.w, self.buffer.text().len());
        // Only the scene's prose is written out: what a choice did shows at once.
        let mut revealed = usize::MAX;
        if ink == Ink::Plain {
            revealed = self.revealed_bytes.saturating_sub(self.extent.bytes);
            self.extent.bytes += bytes;
        }
        if ink == Ink::Title && self.extent.height > 0 {
            self.extent.height += TITLE_GAP;
        }
        let style = match ink {
            Ink::Title => TITLE.shrunk_to(self.buffer.text(), width),
            _ => TextStyle::new(Face::Text, color),
        };
        let is_tag = matches!(ink, Ink::Good | Ink::Bad);
        let area = if is_tag {
            let width = Face::Text.width(self.buffer.text());
            let at = self.place_tag(width + 2 * TAG_PADDING);
            Rect::new(at.x + TAG_PADDING, at.y, width, Face::Text.cap_height())
        } else {
            let area = Rect::new(0, self.extent.height, width, style.height(self.buffer.text(), width));
            self.tag_at = None;
            self.extent.height = area.bottom() + if ink == Ink::Notice { 6 } else { PASSAGE_GAP };
            area
        };
        let area = area.offset(self.column.x, self.column.y);
        let Some(canvas) = self.canvas.as_mut() else { return };
        if is_tag {
            canvas.fill_round_rect(area.inset_xy(-TAG_PADDING, -3), 3, PAGE.mix(color, 0.18));
        }
        if canvas.clip().overlaps(area.inset(-4)) {
            canvas.styled(area, style, self.buffer, revealed);
        } else {
            canvas.transcribe(self.buffer.text(), style.face, area, true);
        }
    }
}

fn set(
    game: &SandsOfArrakis,
    lang: Lang,
    column: Rect,
    buffer: &mut Styled<Color>,
    canvas: Option<&mut Canvas>,
) -> Extent {
    let revealed_bytes = game.reading.revealed_bytes();
    let mut setter =
        Setter { column, extent: Extent::default(), tag_at: None, revealed_bytes, buffer, canvas };
    match game.reading.sheet {
        Sheet::Scene => text::scene(&game.run, lang, &mut setter),
        Sheet::Journal => text::journal(&game.run, lang, &mut setter),
        Sheet::Figures => setter.extent.height = sheets::FIGURES_HEIGHT,
        Sheet::Endings => setter.extent.height = sheets::gallery_height(),
    }
    setter.extent
}

pub fn measure(game: &SandsOfArrakis, stage: &Stage, lang: Lang) -> Extent {
    set(game, lang, stage.column(), &mut Styled::new(), None)
}

pub fn draw(game: &SandsOfArrakis, stage: &Stage, cache: &mut Cache, canvas: &mut Canvas) {
    let (lang, column) = (canvas.lang(), stage.column());
    let mut scroll = game.reading.scroll_at(canvas.fraction);
    if scroll > 0 {
        // The frame or the language may have changed since the reader scrolled.
        scroll = scroll.min(set(game, lang, column, &mut cache.passage, None).height - column.h).max(0);
    }
    let height = canvas.clipped(stage.text, |canvas| {
        let column = column.offset(0, -scroll);
        match game.reading.sheet {
            Sheet::Figures => sheets::draw_figures(&game.run, column, canvas),
            Sheet::Endings => sheets::draw_gallery(&game.gallery, column, &mut cache.thumbnails, canvas),
            Sheet::Scene | Sheet::Journal => {}
        }
        set(game, lang, column, &mut cache.passage, Some(canvas)).height
    });
    if height - PASSAGE_GAP / 2 > column.h {
        draw_scroll_bar(stage.text, scroll, height, canvas);
    }
    if height - PASSAGE_GAP / 2 > column.h + scroll {
        draw_more(stage.text, canvas.time(game.reading.clock), canvas);
    }
}

fn draw_scroll_bar(window: Rect, scroll: i32, height: i32, canvas: &mut Canvas) {
    let track = Rect::new(window.right() - 5, window.y + 4, 3, window.h - 16);
    let shown = window.h - 7;
    canvas.fill_rect(track, WOOD[0]);
    let thumb =
        Rect { y: track.y + track.h * scroll / height, h: (track.h * shown / height).max(6), ..track };
    canvas.fill_rect(thumb, WOOD[4]);
}

/// Fades the last line and points down, while there is more to read.
fn draw_more(window: Rect, time: f32, canvas: &mut Canvas) {
    for row in 0..10 {
        let line = Rect::new(window.x, window.bottom() - 1 - row, window.w - 6, 1);
        canvas.fill_rect(line, PAGE.faded(1.0 - row as f32 / 10.0));
    }
    let tip =
        vec2(window.right() as f32 - 3.5, window.bottom() as f32 + (1.5 * math::wave(time, 60.0)).round());
    canvas.fill_polygon(&[tip, tip + vec2(-6.0, -7.0), tip + vec2(6.0, -7.0)], GOLD[4]);
}
