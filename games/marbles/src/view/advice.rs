//! What the game tells the player: hints that point, the legend of the keys or pad, and notices.

use isocade_engine::draw::Prompt;
use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;

use crate::aim::slot_center;
use crate::coach::Hint;
use crate::desk::Notice;
use crate::rules::mishap::Mishap;
use crate::rules::{Kind, Piece};
use crate::{Marbles, layout, text};

const SOUTH: Glyph = Glyph::Button(PadButton::South);
const EAST: Glyph = Glyph::Button(PadButton::East);
const SHOULDERS: &[Glyph] = &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)];
const TAB: &[Glyph] = &[Glyph::key("Tab")];

/// On a keyboard, on a pad, and what they do. A narrow frame drops the first, which are the easiest to guess.
const LEGEND: [(&[Glyph], &[Glyph], Text); 8] = [
    (&[Glyph::ARROWS], &[Glyph::DPad], Text::new("Move", "Viser")),
    (&[Glyph::ENTER], &[SOUTH], Text::new("Place", "Poser")),
    (TAB, SHOULDERS, Text::new("Piece", "Pièce")),
    (&[Glyph::key("T")], &[Glyph::Button(PadButton::West)], Text::new("Turn", "Tourner")),
    (&[Glyph::key("H"), Glyph::key("L")], &[], Text::new("Height", "Hauteur")),
    (&[], &[EAST], Text::new("Undo", "Annuler")),
    (&[], &[EAST, Glyph::DPad], Text::new("Height, zoom", "Hauteur, zoom")),
    (&[], &[Glyph::Button(PadButton::Select)], Text::same("Menu")),
];

pub fn draw_legend(canvas: &mut Canvas) {
    const GAP: i32 = 11;
    let (Screen { device, lang, .. }, strip) = (canvas.screen, layout::strip(&canvas.screen));
    let all = LEGEND.iter().filter_map(|&(keys, pad, action)| {
        let glyphs = match device {
            Device::Keyboard => keys,
            Device::Pad => pad,
            Device::Touch | Device::Mouse => &[],
        };
        (!glyphs.is_empty()).then(|| Prompt { glyphs, action: action.get(lang) })
    });
    let width = |dropped: usize| all.clone().skip(dropped).map(|it| it.width(lang) + GAP).sum::<i32>();
    let Some(dropped) = (0..all.clone().count()).find(|&dropped| width(dropped) <= strip.w) else { return };
    let mut plate = strip.centered(width(dropped), strip.h);
    canvas.plate(plate);
    for prompt in all.skip(dropped) {
        prompt.draw(canvas, plate.cut_left(prompt.width(lang) + GAP).origin() + ivec2(GAP / 2, 3));
    }
}

pub fn draw_hint(game: &Marbles, hint: Hint, camera: &Camera, canvas: &mut Canvas) {
    let (screen, age) = (canvas.screen, canvas.time(game.desk.pulse_ticks));
    let (place, choose): (&[Glyph], &[Glyph]) = match screen.device {
        Device::Touch => (&[Glyph::Tap], &[]),
        Device::Mouse => (&[Glyph::Click], &[]),
        Device::Keyboard => (&[Glyph::ENTER], TAB),
        Device::Pad => (&[SOUTH], SHOULDERS),
    };
    let words = text::hint(hint).get(screen.lang);
    match hint {
        Hint::PlaceSpawner => {
            tip_under(canvas, camera, Piece::floor(game.desk.cursor.cell, 0), place, words, age)
        }
        Hint::Continue(end) => tip_under(canvas, camera, slot_center(end), place, words, age),
        Hint::Mend(mishap) => draw_mishap(mishap, camera, canvas, age),
        Hint::Take(kind) if game.desk.notice.is_none() => {
            let tile = tile_in_frame(game, kind, &screen);
            canvas.focus_ring(tile.inset(1), 6);
            canvas.tip(tile, screen.safe.inset(4), choose, words, age);
        }
        Hint::Take(_) => {}
        Hint::Race => {
            let button = layout::play_button(&screen).rect;
            canvas.tip(Rect { w: button.w / 2, ..button }, layout::tip_room(&screen), &[], words, age);
        }
    }
}

/// The tile of `kind`, or the end of the bar beyond which it lies.
fn tile_in_frame(game: &Marbles, kind: Kind, screen: &Screen) -> Rect {
    let tile =
        layout::tiles(game, screen).find(|&(other, _)| other == kind).map_or(Rect::default(), |it| it.1);
    Rect { x: tile.x.min(screen.safe.right() - 16).max(screen.safe.x + 16 - tile.w), ..tile }
}

/// Points at where a race went wrong.
pub fn draw_mishap(mishap: Mishap, camera: &Camera, canvas: &mut Canvas, age: f32) {
    let words = text::mishap(mishap.cause).get(canvas.lang());
    tip_under(canvas, camera, mishap.place, &[], words, age);
}

/// A tip hangs under its `point` if it can, since the track that leads there is above.
fn tip_under(canvas: &mut Canvas, camera: &Camera, point: Vec3, glyphs: &[Glyph], words: &str, age: f32) {
    const TALLEST_TIP: i32 = 48;
    let target = Rect::around(camera.pixel(point), 20, (0.7 * camera.pixels_per_unit()).min(36.0) as i32);
    let mut room = layout::tip_room(&canvas.screen);
    if !room.overlaps(target) {
        return;
    }
    if target.bottom() + TALLEST_TIP <= room.bottom() {
        room.cut_top((target.y - room.y).max(0));
    }
    canvas.tip(target, room, glyphs, words, age);
}

/// A line above the bar, or where there is no bar, under the top row of buttons.
pub fn draw_notice(game: &Marbles, notice: &Notice, age: u32, canvas: &mut Canvas) {
    const PADDING: i32 = 9;
    let (words, strip) = (text::notice(notice, canvas.lang()), layout::strip(&canvas.screen));
    let (whole, room) = (canvas.width_of(Face::Text, &words), strip.w - 2 * PADDING);
    // Wrapping leaves the end of a line empty, so allow for a short word on each.
    let lines = if whole <= room { 1 } else { whole / (room - 50).max(1) + 1 };
    let size = ivec2(whole.min(room) + 2 * PADDING, 9 + lines * Face::Text.line_height());
    let top = if game.has_bar() { strip.bottom() - size.y } else { canvas.screen.safe.y + 52 };
    let rise = (6.0 * (1.0 - math::pop(canvas.time(age + 1) / 8.0))) as i32;
    let plate = Rect::new(strip.center().x - size.x / 2, top + rise, size.x, size.y);
    let ramp = if notice.is_refusal() { &RED } else { &NIGHT };
    canvas.fill_round_rect(plate, 7, INK);
    canvas.fill_round_rect(plate.inset(1), 6, ramp[3]);
    canvas.fill_round_rect(plate.inset(2), 5, ramp[1]);
    canvas.label(plate.inset_xy(PADDING, 0), TextStyle::new(Face::Text, PAPER).centered(), words);
}
