//! The words and figures over the scene: the scores, the bar between them, whose turn it is, and the buttons.

use std::fmt::Display;

use isocade_engine::palette::{GREEN, INK, NIGHT, ORANGE, PAPER, PURPLE, Ramp};
use isocade_engine::prelude::*;

use super::Scene;
use crate::layout::{HINT, UNDO};
use crate::rules::{DRAW_PLIES, Side};
use crate::show::ramp;
use crate::text;

/// Each side, and which way the middle of the screen lies from its corner.
pub const SIDES: [(Side, i32); 2] = [(Side::Red, 1), (Side::Blue, -1)];
/// The players are warned this many plies before the game is drawn for want of a clone.
const DRAW_WARNING_PLIES: u32 = 20;

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    let (Scene { position, places, show, .. }, lang) = (*scene, canvas.lang());
    for (side, inward) in SIDES {
        let middle = draw_score(scene, side, inward, canvas);
        // A short upright frame has the bar there.
        let line = Rect::around(middle + ivec2(0, 29), 2, 10);
        if let Some(player) = text::player(position, side).filter(|_| !line.overlaps(places.bar)) {
            canvas.label(line.inset_xy(-30, 0), TextStyle::hud(Face::Text).centered(), player.get(lang));
        }
    }
    draw_bar(canvas, places.bar, show.bar / scene.board.floor.len() as f32);
    let words = text::free_cells(scene.board.empty().len(), lang);
    if canvas.width_of(Face::Text, &words) < places.bar.w {
        canvas.label(places.bar, TextStyle::hud(Face::Text).centered(), words);
    }
    draw_status(scene, canvas);
    draw_pass(scene, canvas);
    draw_aim(scene, canvas);
    draw_buttons(canvas);
}

/// A side's count and name. Returns their middle.
pub fn draw_score(
    &Scene { board, places, show, .. }: &Scene,
    side: Side,
    inward: i32,
    canvas: &mut Canvas,
) -> IVec2 {
    let (count, radius, lang) = (show.tally(board)[side as usize], places.captain_radius, canvas.lang());
    let middle = places.captains[side as usize] + ivec2(inward * (radius * 3 / 2 + 31), -radius / 2);
    // The bar lags behind the count, so the gap between them makes the number jump as it changes.
    let jump = ((count as f32 - show.bar[side as usize]) * 4.0).clamp(-3.0, 4.0) as i32;
    let style = TextStyle::banner(Face::Display, ramp(side)).centered();
    canvas.text(middle - ivec2(0, 24 + jump), style, count);
    canvas.text(middle + ivec2(0, 11), TextStyle::hud(Face::Bold).centered(), text::name(side).get(lang));
    middle
}

pub fn draw_pass(&Scene { position, places, show, .. }: &Scene, canvas: &mut Canvas) {
    let lang = canvas.lang();
    if let Some((&side, age)) = show.pass.get() {
        let drop = 12.0 * (1.0 - math::pop(canvas.time(age.0) / 12.0));
        let middle = places.status + ivec2(0, 42 - drop as i32);
        draw_tag(canvas, middle, &NIGHT, text::pass(position, side).get(lang));
    }
}

/// The verdict, or else what the game is waiting for.
fn draw_status(&Scene { position, board, places, controls, .. }: &Scene, canvas: &mut Canvas) {
    let plies = DRAW_PLIES.saturating_sub(board.plies_since_clone);
    let (colors, words) = match board.outcome() {
        Some(outcome) => (outcome.winner.map_or(&NIGHT, ramp), text::verdict(position, outcome)),
        None if controls.wants_hint => (&ORANGE, text::status::SEEKING_HINT),
        None if plies <= DRAW_WARNING_PLIES => (ramp(board.turn), text::status::DRAW_IN),
        None => (ramp(board.turn), text::turn(position)),
    };
    draw_tag(canvas, places.status, colors, fill!(words, canvas.lang(), plies));
}

/// Names the move that the player is pointing at.
pub fn draw_aim(&Scene { controls, grid, aim, .. }: &Scene, canvas: &mut Canvas) {
    let Some((from, to)) = controls.selection.blob.zip(aim).filter(|_| controls.hint.is_none()) else {
        return;
    };
    let word = if from.distance(to) == 1 { text::CLONE } else { text::JUMP }.get(canvas.lang());
    let at = grid.ground(to).as_ivec2() + ivec2(0, grid.half_tile.y);
    let room = canvas.screen.safe.inset(24);
    let anchor = at.max(room.origin()).min(room.origin() + room.size());
    canvas.text(anchor, TextStyle::hud(Face::Bold).centered(), word);
}

/// Undo starts disabled, just when the player is learning the controls, so it shows its shortcut even then.
fn draw_buttons(canvas: &mut Canvas) {
    for (id, colors) in [(UNDO, &PURPLE), (HINT, &ORANGE)] {
        let Some(widget) = canvas.widgets().iter().find(|widget| widget.id == *id) else { continue };
        let look = if canvas.screen.is_portrait() { Look::Raised(colors) } else { Look::Round(colors) };
        canvas.paint_widget(widget, look);
        let shortcut = match canvas.screen.device {
            Device::Keyboard => Some(Glyph::key("U")),
            Device::Pad => Some(Glyph::Button(PadButton::West)),
            Device::Touch | Device::Mouse => None,
        };
        if let Some(glyph) = shortcut.filter(|_| !widget.enabled) {
            let lang = canvas.lang();
            let size = ivec2(glyph.width(lang), Glyph::HEIGHT);
            glyph.paint(canvas, widget.rect.origin() + widget.rect.size() - size + 2, lang);
        }
    }
}

/// A tube of grass that each side's jelly fills from its own end, to `shares` of the board.
fn draw_bar(image: &mut Image, rect: Rect, shares: Vec2) {
    let inner = rect.inset(2);
    image.fill_rimmed(rect, 6, &[INK, GREEN[2]]);
    for (side, inward) in SIDES {
        let (colors, width) = (ramp(side), (inner.w as f32 * shares[side as usize]).round() as i32);
        let jelly = Rect { x: if inward > 0 { inner.x } else { inner.right() - width }, w: width, ..inner };
        image.fill_round_rect(jelly, 4, colors[2]);
        image.fill_round_rect(Rect { h: jelly.h - 2, ..jelly }, 3, colors[3]);
        image.fill_rect(Rect::new(jelly.x + 3, jelly.y + 1, jelly.w - 6, 1), colors[5]);
    }
}

/// Words on a glossy lozenge.
pub fn draw_tag(canvas: &mut Canvas, middle: IVec2, colors: &Ramp, words: impl Display) {
    let rect = Rect::around(middle, canvas.width_of(Face::Bold, &words) + 22, 21);
    canvas.fill_rimmed(rect, 10, &[INK, colors[1]]);
    canvas.fill_round_rect(Rect { h: rect.h - 4, ..rect.inset(1) }, 9, colors[2]);
    canvas.fill_rect(Rect::new(rect.x + 8, rect.y + 2, rect.w - 16, 1), colors[4]);
    canvas.label(rect, TextStyle::new(Face::Bold, PAPER).shadowed(colors[0]).centered(), words);
}
