//! A game's controls card, for the device in use.

use isocade_engine::draw::Prompt;
use isocade_engine::palette::{INK, PAPER};
use isocade_engine::prelude::*;

const ROW_HEIGHT: i32 = 20;
/// Room for four lines.
pub const TALLEST: i32 = 4 * ROW_HEIGHT + 8;

/// The least height that holds the lines of `info` for `device`.
pub fn height(info: &GameInfo, Screen { lang, device, .. }: Screen) -> i32 {
    (info.prompts(device, lang).count() as i32 * ROW_HEIGHT).max(28) + 8
}

pub fn draw(canvas: &mut Canvas, info: &GameInfo, area: Rect) {
    let Screen { lang, device, .. } = canvas.screen;
    let lines = info.prompts(device, lang);
    let glyph_width = lines.clone().map(|line| Glyph::row_width(line.glyphs, lang)).max().unwrap_or(0);
    let text_width = lines.clone().map(|line| Face::Text.width(line.action)).max().unwrap_or(0);
    let count = lines.clone().count().max(1) as i32;
    let pitch = ((area.h - 8) / count).clamp(ROW_HEIGHT, 30);

    canvas.fill_round_rect(area, 6, INK.with_alpha(200));
    let mut table = area.centered((glyph_width + 8 + text_width).min(area.w - 8), count * pitch);
    for Prompt { glyphs, action } in lines {
        let mut row = table.cut_top(pitch);
        let right = row.cut_left(glyph_width + 8).right() - 8;
        let at = ivec2(right - Glyph::row_width(glyphs, lang), row.center().y - Glyph::HEIGHT / 2);
        Glyph::paint_row(glyphs, canvas, at, lang);
        canvas.label(row, TextStyle::new(Face::Text, PAPER), action);
    }
}
