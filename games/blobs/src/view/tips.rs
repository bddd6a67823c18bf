//! The tips, and the compass that shows which way each direction takes the cursor.
//!
//! Any tile may be one to move to, so a tip's words lie below the board and its subject is only outlined.

use isocade_engine::palette::{GREEN, INK, PAPER};
use isocade_engine::prelude::*;

use super::{Scene, targets, tile};
use crate::controls::line_of;
use crate::layout::{Places, cell_at, spot};
use crate::rules::CellSet;
use crate::show::Tip;
use crate::text::tip;

const SAMPLE_HALF_TILE: IVec2 = ivec2(20, 11);
const KEY_HEIGHT: i32 = 28;
const KEY_GAP: i32 = 6;

/// Outlines the blob to pick, or the cells from which an enemy is converted.
pub fn draw_on_tiles(scene: &Scene, image: &mut Image) {
    let cells = match scene.show.tip.value().copied() {
        Some(Tip::Pick(cell)) => CellSet::of(cell),
        Some(Tip::Convert(cell)) => CellSet::around(cell) & scene.board.empty(),
        Some(Tip::Tiles) | None => CellSet::EMPTY,
    };
    for cell in cells.iter() {
        tile::frame(image, scene.grid.ground(cell), scene.grid.half_tile.as_vec2() * 0.94, 0.2, PAPER);
    }
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    draw_compass(scene, canvas);
    let confirm = match canvas.screen.device {
        Device::Touch => Glyph::Tap,
        Device::Mouse => Glyph::Click,
        Device::Keyboard => Glyph::ENTER,
        Device::Pad => Glyph::Button(PadButton::South),
    };
    match scene.show.tip.get() {
        Some((Tip::Pick(_), age)) => draw_note(scene.places, canvas, Some(confirm), tip::PICK, age),
        Some((Tip::Convert(_), age)) => draw_note(scene.places, canvas, None, tip::CONVERT, age),
        Some((Tip::Tiles, _)) => draw_key(scene.places, canvas),
        None => {}
    }
}

/// A strip below the board, `width` wide.
fn strip(places: &Places, width: i32) -> Rect {
    { places.lesson }.cut_bottom(KEY_HEIGHT + 2).centered(width, KEY_HEIGHT)
}

fn draw_note(places: &Places, canvas: &mut Canvas, glyph: Option<Glyph>, words: Text, age: Age) {
    let (lang, words) = (canvas.lang(), words.get(canvas.lang()));
    let indent = glyph.map_or(0, |glyph| glyph.width(lang) + KEY_GAP);
    let longest = words.lines().map(|line| Face::Text.width(line)).max().unwrap_or(0);
    let note = strip(places, indent + longest + 2 * KEY_GAP + 4);
    let opened = math::pop(canvas.time(age.0) / Canvas::TIP_OPENING_TICKS as f32);
    let open = note.centered((note.w as f32 * opened) as i32, note.h);
    canvas.fill_rimmed(open.inset(-1), 6, &[INK, PAPER]);
    canvas.clipped(open, |canvas| {
        let mut inside = note.inset_xy(KEY_GAP, 0);
        let corner = inside.cut_left(indent).centered(indent, Glyph::HEIGHT).origin();
        Glyph::paint_row(glyph.as_slice(), canvas, corner, lang);
        canvas.label(inside, TextStyle::new(Face::Text, INK).centered(), words);
    });
}

/// A sample of each kind of tile, with what it does.
fn draw_key(places: &Places, canvas: &mut Canvas) {
    let lang = canvas.lang();
    let entries = [(true, tip::CLONE.get(lang)), (false, tip::JUMP.get(lang))];
    let width_of = |words| 2 * SAMPLE_HALF_TILE.x + Face::Text.width(words) + 2 * KEY_GAP;
    let width = entries.into_iter().map(|(_, words)| width_of(words)).sum::<i32>() + KEY_GAP;
    let mut plate = strip(places, width);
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
fn draw_compass(scene: &Scene, canvas: &mut Canvas) {
    let grid = scene.grid;
    if !scene.controls.selection.is_new_to_steering()
        || matches!(scene.show.tip.value(), None | Some(Tip::Tiles))
    {
        return;
    }
    let (lang, here) = (canvas.lang(), spot(grid.size, scene.controls.selection.cursor));
    for (way, cap) in Direction::ALL.into_iter().zip(["↑", "↓", "←", "→"]) {
        let glyph = match canvas.screen.device {
            Device::Keyboard => Glyph::key(cap),
            Device::Pad => Glyph::Button(way.button()),
            Device::Touch | Device::Mouse => return,
        };
        let next = cell_at(grid.size, here + line_of(way));
        if let Some(cell) = next.filter(|&cell| scene.board.blob_at(cell).is_none()) {
            let corner = grid.ground(cell).as_ivec2() - ivec2(glyph.width(lang), Glyph::HEIGHT) / 2;
            glyph.paint(canvas, corner, lang);
        }
    }
}
