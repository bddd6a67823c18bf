//! The open sheet, and its scrolling.

use isocade_engine::palette::{GOLD, INK, SAND, WOOD};
use isocade_engine::prelude::*;

use super::paper::GROUND;
use super::print::Printer;
use super::{Cache, Scene, endings, map, sheets, slip};
use crate::layout::Sheet;
use crate::layout::page::{set, under};
use crate::layout::setter::Setter;
use crate::text;

/// `slip` is the slip's place, if it heads the page.
pub fn draw(scene: Scene, slip: Option<Rect>, cache: &mut Cache, canvas: &mut Canvas) {
    let Scene { position, profile, places, controls, show } = scene;
    let (lang, column) = (canvas.lang(), under(slip, places));
    let mut scroll = controls.scroll.at(canvas.fraction) as i32;
    if scroll > 0 {
        // The frame or the language may have changed since the reader scrolled.
        let extent = set(
            position,
            places.sheet,
            lang,
            Setter::new(column, places.face, false, &mut cache.plain, None),
        );
        scroll = scroll.min(extent.height - column.h).max(0);
    }
    let is_airy = has_room(scene, lang, column, cache);
    let extent = canvas.clipped(places.text, |canvas| {
        if let Some(slip) = slip {
            // Here it hides nothing, and so is never put away.
            slip::draw(position, slip::unrolled(slip, show.slip_arrival()).offset(0, -scroll), cache, canvas);
        }
        let column = column.offset(0, -scroll);
        match places.sheet {
            Sheet::Figures => sheets::draw_figures(position, column, canvas),
            Sheet::Endings => endings::draw_list(profile, column, canvas),
            Sheet::Map => map::draw(scene, column, canvas),
            Sheet::Scene | Sheet::Journal | Sheet::Epilogue | Sheet::Replay(_) => {}
        }
        let revealed_bytes = controls.revealed_bytes(show.progress());
        let mut printer = Printer { buffer: &mut cache.styled, own: SAND[3], revealed_bytes };
        let pen = &mut |piece, area, text: &str| printer.print(piece, area, text, canvas);
        set(
            position,
            places.sheet,
            lang,
            Setter::new(column, places.face, is_airy, &mut cache.plain, Some(pen)),
        )
    });
    if extent.overflow(column) > 0 {
        draw_scroll_bar(places.text, scroll, extent.height + column.y - places.column().y, canvas);
    }
    if extent.overflow(column) > scroll {
        let time = if canvas.screen.reduced_motion { 0.0 } else { canvas.time(show.clock) };
        draw_more(places.text, time, canvas);
    }
}

/// Whether a scene is open that fits `column` in paragraphs. They take more lines, and are not worth scrolling for.
pub fn has_room(Scene { position, places, .. }: Scene, lang: Lang, column: Rect, cache: &mut Cache) -> bool {
    if places.sheet != Sheet::Scene {
        return false;
    }
    let key = (position.scene, position.trail.len(), lang, column.w, places.face);
    cache.paragraphs.take_if(|(measured, _)| *measured != key);
    let measure = || {
        (
            key,
            set(position, Sheet::Scene, lang, Setter::new(column, places.face, true, &mut cache.plain, None)),
        )
    };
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
fn draw_more(window: Rect, time: f32, canvas: &mut Canvas) {
    for row in 0..10 {
        let line = Rect::new(window.x - 4, window.bottom() - 1 - row, window.w + 8, 1);
        canvas.fill_rect(line, GROUND.faded(1.0 - row as f32 / 10.0));
    }
    let word = text::MORE.get(canvas.lang());
    let width = Face::Bold.width(word) + 24;
    let mut tab = Rect::new(window.right() - width, window.bottom() - 12, width, 15);
    canvas.fill_rimmed(tab.inset(-1), 5, &[INK, GOLD[4]]);
    let tip = tab.cut_right(16).center().as_vec2() + vec2(-1.0, 3.0 + math::wave(time, 60.0).round());
    canvas.fill_polygon(&[tip, tip + vec2(-5.0, -6.0), tip + vec2(5.0, -6.0)], INK);
    canvas.label(tab.offset(1, 0), TextStyle::new(Face::Bold, INK).centered(), word);
}
