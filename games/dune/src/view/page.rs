//! The open sheet, and its scrolling.

use isocade_engine::fonts::Styled;
use isocade_engine::palette::{GOLD, INK, WOOD};
use isocade_engine::prelude::*;

use super::paper::Paper;
use super::setter::{Extent, Setter};
use super::{Cache, endings, sheets, slip};
use crate::reading::Sheet;
use crate::stage::Stage;
use crate::story::SceneId;
use crate::{SandsOfArrakis, text};

/// Between the slip and the scene under it.
const SLIP_GAP: i32 = 2;

/// What decides the length of a scene's page: the scene, the choices so far, the language and the column's width.
pub type Key = (SceneId, usize, Lang, i32);

fn set(
    game: &SandsOfArrakis,
    lang: Lang,
    column: Rect,
    is_airy: bool,
    buffer: &mut Styled<Color>,
    canvas: Option<&mut Canvas>,
) -> Extent {
    let mut setter = Setter::new(column, buffer, canvas);
    setter.revealed_bytes = game.reading.revealed_bytes();
    setter.is_airy = is_airy;
    match game.reading.sheet {
        Sheet::Scene => {
            text::scene(&game.run, lang, &mut setter);
            if game.run.status() != Status::Playing {
                text::reckoning(&game.run, lang, &mut setter);
            }
        }
        Sheet::Journal => text::journal(&game.run, lang, &mut setter),
        Sheet::Epilogue => text::epilogue(&game.run, lang, &mut setter),
        Sheet::Figures => setter.extent.height = sheets::FIGURES_HEIGHT,
        Sheet::Endings => setter.extent.height = endings::list_height(),
    }
    setter.extent
}

/// The height of the slip at the head of the page, if a scene is open that follows a choice.
pub fn slip_height(
    game: &SandsOfArrakis,
    stage: &Stage,
    lang: Lang,
    buffer: &mut Styled<Color>,
) -> Option<i32> {
    (game.reading.sheet == Sheet::Scene).then(|| slip::height(game, stage.head(), lang, buffer))?
}

/// What is left of the text's column under a slip of this height.
pub fn under(slip: Option<i32>, stage: &Stage) -> Rect {
    let top = slip.map_or(0, |height| height + SLIP_GAP);
    Rect { h: stage.column().h - top, ..stage.column().offset(0, top) }
}

/// All that scrolls. An upright page takes the slip only where nothing does.
pub fn measure(game: &SandsOfArrakis, stage: &Stage, lang: Lang) -> Extent {
    let buffer = &mut Styled::new();
    let slip = slip_height(game, stage, lang, buffer).filter(|_| stage.slip_room().is_none());
    let column = under(slip, stage);
    let extent = set(game, lang, column, false, buffer, None);
    Extent { height: extent.height + column.y - stage.column().y, ..extent }
}

/// `slip` is the height of the slip, if it heads the page.
pub fn draw(
    game: &SandsOfArrakis,
    stage: &Stage,
    slip: Option<i32>,
    paper: Paper,
    cache: &mut Cache,
    canvas: &mut Canvas,
) {
    let (lang, column) = (canvas.lang(), under(slip, stage));
    let mut scroll = game.reading.scroll_at(canvas.fraction);
    if scroll > 0 {
        // The frame or the language may have changed since the reader scrolled.
        scroll =
            scroll.min(set(game, lang, column, false, &mut cache.passage, None).height - column.h).max(0);
    }
    let is_airy = has_room(game, lang, column, cache);
    let extent = canvas.clipped(stage.text, |canvas| {
        if let Some(height) = slip {
            slip::draw(
                game,
                slip::on_page(game, stage, height).offset(0, -scroll),
                &mut cache.passage,
                canvas,
            );
        }
        let column = column.offset(0, -scroll);
        match game.reading.sheet {
            Sheet::Figures => sheets::draw_figures(&game.run, column, canvas),
            Sheet::Endings => endings::draw_list(&game.gallery, column, canvas),
            Sheet::Scene | Sheet::Journal | Sheet::Epilogue => {}
        }
        set(game, lang, column, is_airy, &mut cache.passage, Some(canvas))
    });
    if extent.overflow(column) > 0 {
        draw_scroll_bar(stage.text, scroll, extent.height + column.y - stage.column().y, canvas);
    }
    if extent.overflow(column) > scroll {
        let time = if canvas.screen.reduced_motion { 0.0 } else { canvas.time(game.reading.clock) };
        draw_more(stage.text, paper.ground, time, canvas);
    }
}

/// Whether a scene is open that fits `column` in paragraphs. They take more lines, and are not worth scrolling for.
pub fn has_room(game: &SandsOfArrakis, lang: Lang, column: Rect, cache: &mut Cache) -> bool {
    if game.reading.sheet != Sheet::Scene {
        return false;
    }
    let key = (game.run.scene, game.run.trail.len(), lang, column.w);
    cache.paragraphs.take_if(|(measured, _)| *measured != key);
    let measure = || (key, set(game, lang, column, true, &mut cache.passage, None));
    cache.paragraphs.get_or_insert_with(measure).1.overflow(column) == 0
}

fn draw_scroll_bar(window: Rect, scroll: i32, height: i32, canvas: &mut Canvas) {
    let track = Rect::new(window.right() - 5, window.y + 4, 3, window.h - 16);
    let shown = window.h - 7;
    canvas.fill_rect(track, WOOD[0]);
    let thumb =
        Rect { y: track.y + track.h * scroll / height, h: (track.h * shown / height).max(6), ..track };
    canvas.fill_rect(thumb, WOOD[4]);
}

/// Fades the last line and hangs a tab on it, while there is more to read.
fn draw_more(window: Rect, ground: Color, time: f32, canvas: &mut Canvas) {
    for row in 0..10 {
        let line = Rect::new(window.x - 4, window.bottom() - 1 - row, window.w + 8, 1);
        canvas.fill_rect(line, ground.faded(1.0 - row as f32 / 10.0));
    }
    let word = canvas.lang().pick("More", "Suite");
    let width = Face::Bold.width(word) + 24;
    let mut tab = Rect::new(window.right() - width, window.bottom() - 12, width, 15);
    canvas.fill_round_rect(tab.inset(-1), 5, INK);
    canvas.fill_round_rect(tab, 4, GOLD[4]);
    let tip = tab.cut_right(16).center().as_vec2() + vec2(-1.0, 3.0 + math::wave(time, 60.0).round());
    canvas.fill_polygon(&[tip, tip + vec2(-5.0, -6.0), tip + vec2(5.0, -6.0)], INK);
    canvas.label(tab.offset(1, 0), TextStyle::new(Face::Bold, INK).centered(), word);
}
