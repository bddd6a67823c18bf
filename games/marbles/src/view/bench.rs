//! What is drawn over the grid while building: the bar, the piece menu, prompts and notices.

use isocade_engine::palette::*;
use isocade_engine::prelude::*;
use isocade_engine::raster::solid::{Camera, Layer, Pose};

use super::library::Thumbnail;
use super::{SUN, models, piece_colors};
use crate::aim::Aim;
use crate::desk::Popup;
use crate::rules::design::Design;
use crate::rules::{Kind, Piece, catalogue};
use crate::{Marbles, layout, text};

/// A track with more pieces than this needs no coaching.
const COACHED_PIECES: usize = 6;
const EAST: Glyph = Glyph::Button(PadButton::East);

/// The buttons that the opening lesson has no room for: on a keyboard, on a pad, and what they do.
const LEGEND: [(&[Glyph], &[Glyph], Text); 6] = [
    (
        &[Glyph::key("Tab")],
        &[Glyph::Button(PadButton::L), Glyph::Button(PadButton::R)],
        Text::new("Piece", "Pièce"),
    ),
    (&[Glyph::key("T")], &[Glyph::Button(PadButton::West)], Text::new("Turn", "Tourner")),
    (&[Glyph::key("H"), Glyph::key("L")], &[EAST, Glyph::key("↑↓")], Text::new("Height", "Hauteur")),
    (&[], &[EAST, Glyph::key("←→")], Text::same("Zoom")),
    (&[], &[EAST], Text::new("Undo", "Annuler")),
    (&[], &[Glyph::Button(PadButton::Select)], Text::same("Menu")),
];

#[derive(Default)]
pub struct Cache {
    icons: [Layer; Kind::ALL.len()],
    offer: Thumbnail,
}

pub fn draw(game: &Marbles, camera: &Camera, cache: &mut Cache, canvas: &mut Canvas) {
    draw_bar(game, cache, canvas);
    if let Some(card) = canvas.widgets().iter().find(|widget| widget.id == *"showpieces") {
        let mut face = canvas.paint_widget(card, Look::Raised(&ORANGE)).inset(2);
        let style = TextStyle::new(Face::Bold, PAPER).shadowed(ORANGE[0]).centered();
        canvas.label(face.cut_bottom(15), style, text::SHOWPIECES.get(canvas.screen.lang));
        cache.offer.draw(canvas, face, &catalogue::showpieces()[1]);
    }
    match (game.desk.popup, game.desk.aim) {
        (Some(Popup::Piece(_, anchor)), _) => {
            draw_menu(layout::menu_panel(game, anchor, &canvas.screen), canvas)
        }
        (None, Some(Aim::Place(piece))) if game.desk.cursor.is_perched => {
            let (anchor, lang) =
                (camera.pixel(Piece::floor(piece.cell, piece.top())) - ivec2(0, 24), canvas.lang());
            if layout::field(&canvas.screen).inset_xy(40, 12).contains(anchor.as_vec2()) {
                canvas.text(
                    anchor,
                    TextStyle::hud(Face::Text).centered(),
                    text::LEVEL.fill(lang, [&piece.level]),
                );
            }
        }
        _ => {}
    }
    if game.desk.popup.is_none() {
        draw_legend(canvas);
    }
}

fn draw_bar(game: &Marbles, cache: &mut Cache, canvas: &mut Canvas) {
    let screen = canvas.screen;
    let bar = layout::bar(&screen);
    let strip = Rect::new(0, bar.y, screen.bounds.w, screen.bounds.h - bar.y);
    canvas.fill_rect(strip, WOOD[1]);
    for (row, color) in [(0, INK), (1, WOOD[4]), (2, WOOD[2])] {
        canvas.fill_rect(Rect { y: strip.y + row, h: 1, ..strip }, color);
    }
    for (kind, tile) in layout::tiles(game, &screen) {
        let widget =
            canvas.widgets().iter().find(|widget| widget.id.strip_prefix("piece-") == Some(kind.id()));
        let state = widget.map(|widget| canvas.state_of(&widget.id)).unwrap_or_default();
        let (is_held, stock) = (kind == game.desk.tool, game.workshop.stock(kind));
        let face = tile.inset(1).offset(
            0,
            if state.pressed {
                1
            } else if is_held {
                -4
            } else {
                0
            },
        );
        let (rim, body) = match (is_held, state.hovered) {
            (true, _) => (PAPER, GOLD[4]),
            (false, true) => (SAND[5], SAND[4]),
            (false, false) => (SAND[4], SAND[3]),
        };
        canvas.fill_round_rect(Rect { h: tile.bottom() - face.y + 1, y: face.y - 1, ..tile }, 7, WOOD[0]);
        canvas.fill_round_rect(
            Rect { h: tile.bottom() - face.y - 1, ..face },
            6,
            if is_held { ORANGE[3] } else { SAND[1] },
        );
        let top = Rect { h: face.h - 3, ..face };
        canvas.fill_round_rect(top, 6, rim);
        canvas.fill_round_rect(top.inset(if is_held { 2 } else { 1 }), 5, body);
        canvas.blit(icon(&mut cache.icons[kind as usize], kind, top.size()), top.origin());
        if stock == Some(0) {
            canvas.fill_round_rect(top, 6, WOOD[1].faded(0.6));
        }
        if let Some(stock) = stock {
            let style = TextStyle::hud(Face::Bold).aligned(Align::Right);
            canvas.text(ivec2(top.right() - 2, top.bottom() - 11), style, format_args!("×{stock}"));
        }
    }
    let (overflow, scroll) = (layout::bar_overflow(game, &screen), game.desk.bar_scroll_px as i32);
    for (is_shown, x, arrow) in
        [(scroll.min(overflow) > 0, bar.x + 7, Icon::Left), (scroll < overflow, bar.right() - 7, Icon::Right)]
    {
        if is_shown {
            canvas.fill_circle(ivec2(x, bar.center().y).as_vec2(), 11.0, INK.faded(0.8));
            arrow.paint(canvas, ivec2(x, bar.center().y), PAPER);
        }
    }
}

fn icon(layer: &mut Layer, kind: Kind, size: IVec2) -> &Image {
    let design = Design::of(kind);
    let (min, max) = models::bounds(design);
    // A bend reads as one only from above.
    let is_bend = matches!(kind, Kind::Curve | Kind::Splitter);
    let view = if is_bend { Camera::new(-math::FRAC_PI_2, 1.15, 1.0) } else { Camera::isometric(1.0) };
    // No piece fills the corners of its box, so the box may overhang.
    let overhang = if matches!(kind, Kind::Funnel | Kind::Pegs) {
        6
    } else if is_bend {
        -5
    } else {
        1
    };
    let camera = view.framing(min, max, Rect::new(0, 0, size.x, size.y).inset(-overhang));
    layer.update(0, size, &camera, &SUN, |scene| {
        scene.outlined(piece_colors(kind)[0], |scene| models::draw_piece(scene, design, Pose::IDENTITY));
    });
    layer.image()
}

fn draw_menu(panel: Rect, canvas: &mut Canvas) {
    canvas.panel(panel, &NIGHT);
    for (id, icon, label) in layout::MENU {
        let Some(widget) = canvas.widgets().iter().find(|widget| widget.id == *id) else { continue };
        let mut face = canvas.paint_widget(widget, Look::Raised(if id == "delete" { &RED } else { &BLUE }));
        let style = TextStyle::new(Face::Text, PAPER).shadowed(INK).centered();
        canvas.label(face.cut_bottom(18), style, label.get(canvas.screen.lang));
        icon.paint(canvas, face.center() + ivec2(0, 2), PAPER);
    }
}

fn draw_legend(canvas: &mut Canvas) {
    const PITCH: i32 = 19;
    let Screen { device, lang, .. } = canvas.screen;
    let lines = LEGEND.iter().filter_map(|&(keys, pad, action)| match device {
        Device::Keyboard => Some((keys, action)).filter(|_| !keys.is_empty()),
        Device::Pad => Some((pad, action)),
        Device::Touch | Device::Mouse => None,
    });
    let Some(indent) = lines.clone().map(|(glyphs, _)| Glyph::row_width(glyphs, lang) + 8).max() else {
        return;
    };
    let (field, height) = (layout::field(&canvas.screen), lines.clone().count() as i32 * PITCH + 4);
    let plate = Rect::new(field.x + 6, field.bottom() - 32 - height, indent + lang.pick(42, 52), height);
    canvas.plate(plate);
    for ((glyphs, action), row) in lines.zip(0..) {
        let corner = plate.origin() + ivec2(0, 3 + row * PITCH);
        Glyph::paint_row(glyphs, canvas, corner + ivec2(4, 0), lang);
        canvas.text(corner + ivec2(indent, 4), TextStyle::new(Face::Text, PAPER), action.get(lang));
    }
}

/// The two buttons whose icons are the game's own.
pub fn draw_view_buttons(canvas: &mut Canvas) {
    for widget in canvas.widgets().iter().filter(|widget| matches!(&*widget.id, "turn-view" | "follow")) {
        let center = canvas.paint_widget(widget, Look::Glass).center();
        let middle = center.as_vec2();
        if widget.id == *"follow" {
            canvas.stroke_circle(middle, 8.0, 2.0, PAPER);
            canvas.fill_circle(middle, 3.0, PAPER);
            for way in Direction::ALL.map(|way| way.step().as_vec2()) {
                canvas.fill_capsule(middle + way * 8.0, middle + way * 11.0, 1.0, PAPER);
            }
        } else {
            let tile = [(-12.0, 7.0), (0.0, 1.0), (12.0, 7.0), (0.0, 13.0)];
            canvas.fill_polygon(&tile.map(|corner| middle + Vec2::from(corner)), SAND[4]);
            Icon::Redo.paint(canvas, center - ivec2(0, 4), INK);
            Icon::Redo.paint(canvas, center - ivec2(0, 5), PAPER);
        }
    }
}

/// What a new builder should do next.
fn coaching(game: &Marbles) -> Option<Text> {
    let track = game.track();
    let is_free = game.race.is_none() && game.desk.popup.is_none() && game.workshop.puzzle().is_none();
    match (track.count(Kind::Spawner), track.count(Kind::Finish), track.pieces().len()) {
        _ if !is_free => None,
        (_, _, 0) => Some(text::FIRST_STEP),
        (1.., 0, ..3) => Some(text::SECOND_STEP),
        (1.., 0, ..=COACHED_PIECES) => Some(text::LAST_STEP),
        _ => None,
    }
}

pub fn draw_notice(game: &Marbles, canvas: &mut Canvas) {
    let lang = canvas.lang();
    match (&game.desk.notice, coaching(game)) {
        (Some((notice, age)), _) => {
            let ramp = if notice.is_refusal() { &RED } else { &NIGHT };
            draw_line(game, canvas, ramp, canvas.time(*age + 1), &text::notice(notice, lang));
        }
        (None, Some(step)) => draw_line(game, canvas, &NIGHT, f32::MAX, &step.get(lang)),
        (None, None) => {}
    }
}

fn draw_line(game: &Marbles, canvas: &mut Canvas, ramp: &Ramp, age: f32, words: &dyn std::fmt::Display) {
    const PADDING: i32 = 9;
    let safe = canvas.screen.safe;
    let is_crowded = game.race.is_some() || layout::offer(game, &canvas.screen).is_some();
    let (left, right) = (safe.x + if is_crowded { 116 } else { 6 }, safe.right() - 52);
    let (whole, room) = (canvas.width_of(Face::Text, words), right - left - 2 * PADDING);
    // Wrapping leaves the end of a line empty, so allow for a short word on each.
    let lines = if whole <= room { 1 } else { whole / (room - 50).max(1) + 1 };
    let width = whole.min(room) + 2 * PADDING;
    let x = (safe.center().x - width / 2).clamp(left, right - width);
    let plate = Rect::new(
        x,
        safe.y + 46 + (6.0 * math::pop(age / 8.0)) as i32,
        width,
        9 + lines * Face::Text.line_height(),
    );
    canvas.fill_round_rect(plate, 7, INK);
    canvas.fill_round_rect(plate.inset(1), 6, ramp[3]);
    canvas.fill_round_rect(plate.inset(2), 5, ramp[1]);
    canvas.label(plate.inset_xy(PADDING, 0), TextStyle::new(Face::Text, PAPER).centered(), words);
}
