//! The coach's lessons, and the compass that shows which way each direction takes the cursor.

use isocade_engine::palette::{GREEN, PAPER};
use isocade_engine::prelude::*;

use super::{Moment, targets, tile};
use crate::coach::Lesson;
use crate::controls::line_of;
use crate::geometry::{Places, cell_at, spot};
use crate::rules::Cell;
use crate::text;

const SAMPLE_HALF_TILE: IVec2 = ivec2(20, 11);
const KEY_HEIGHT: i32 = 28;
const KEY_GAP: i32 = 6;

pub fn draw(moment: &Moment, places: &Places, canvas: &mut Canvas) {
    draw_compass(moment, canvas);
    let confirm = match canvas.screen.device {
        Device::Touch => Glyph::Tap,
        Device::Mouse => Glyph::Click,
        Device::Keyboard => Glyph::ENTER,
        Device::Pad => Glyph::Button(PadButton::South),
    };
    match moment.game.coach.lesson {
        Some(Lesson::Pick(cell)) => point_at(moment, places, canvas, cell, &[confirm], text::PICK),
        Some(Lesson::Convert(cell)) => point_at(moment, places, canvas, cell, &[], text::CONVERT),
        Some(Lesson::Tiles) => draw_key(places, canvas),
        None => {}
    }
}

fn point_at(
    moment: &Moment,
    places: &Places,
    canvas: &mut Canvas,
    cell: Cell,
    glyphs: &[Glyph],
    words: Text,
) {
    let radius = moment.board.blob_radius() as i32;
    // With room overhead for the cursor's arrow.
    let blob =
        Rect::around(moment.board.ground(cell).as_ivec2() - ivec2(0, radius), 2 * radius, 3 * radius + 4);
    let mut room = canvas.screen.safe.inset(Screen::MARGIN);
    room.cut_top(places.status.y + 12 - room.y);
    canvas.tip(blob, room, glyphs, words.get(canvas.lang()), canvas.time(moment.game.coach.age));
}

/// A sample of each kind of tile, with what it does. It lies below the board, where it hides no move.
fn draw_key(places: &Places, canvas: &mut Canvas) {
    let lang = canvas.lang();
    let entries = [(true, text::CLONE_MEANS.get(lang)), (false, text::JUMP_MEANS.get(lang))];
    let width_of = |words| 2 * SAMPLE_HALF_TILE.x + Face::Text.width(words) + 2 * KEY_GAP;
    let width = entries.into_iter().map(|(_, words)| width_of(words)).sum::<i32>() + KEY_GAP;
    let mut plate = { places.lesson }.cut_bottom(KEY_HEIGHT + 2).centered(width, KEY_HEIGHT);
    // Two coats, so that the island does not show through the samples.
    canvas.plate(plate);
    canvas.plate(plate);
    for (is_clone, words) in entries {
        let mut entry = plate.cut_left(width_of(words)).offset(KEY_GAP, 0);
        let (at, half) = (entry.cut_left(2 * SAMPLE_HALF_TILE.x).middle(), SAMPLE_HALF_TILE.as_vec2());
        tile::fill(canvas, at, half, GREEN[3]);
        targets::paint(canvas, at, half, is_clone, palette::GOLD[4]);
        canvas.label(entry.inset_xy(4, 0), TextStyle::new(Face::Text, PAPER), words);
    }
}

/// It gives way to the legal cells, where a d-pad would pass for the plus of a clone.
fn draw_compass(moment: &Moment, canvas: &mut Canvas) {
    let Moment { game, board, .. } = *moment;
    if !game.controls.is_new_to_steering() || matches!(game.coach.lesson, None | Some(Lesson::Tiles)) {
        return;
    }
    let (lang, here) = (canvas.lang(), spot(board.size, game.controls.cursor()));
    for (way, cap) in Direction::ALL.into_iter().zip(["↑", "↓", "←", "→"]) {
        let glyph = match canvas.screen.device {
            Device::Keyboard => Glyph::key(cap),
            Device::Pad => Glyph::Button(way.button()),
            Device::Touch | Device::Mouse => return,
        };
        let next = cell_at(board.size, here + line_of(way));
        if let Some(cell) = next.filter(|&cell| moment.position.blob_at(cell).is_none()) {
            let corner = board.ground(cell).as_ivec2() - ivec2(glyph.width(lang), Glyph::HEIGHT) / 2;
            glyph.paint(canvas, corner, lang);
        }
    }
}
