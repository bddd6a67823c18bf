//! The choices, each with its letter and its odds, price or lock; the ability under them; and the skip button.

use std::fmt::Display;

use isocade_engine::palette::{
    BLUE, GOLD, GREEN, INK, NIGHT, ORANGE, PAPER, RED, Ramp, SAND, STONE, TEAL, WOOD,
};
use isocade_engine::prelude::*;

use super::Scene;
use crate::layout::widgets::choice_id;
use crate::rules::story::{Branch, Letter};
use crate::rules::{Ability, Position};
use crate::text;

const BADGE_WIDTH: i32 = 30;
/// How long the checks shine once the ability has been used on them.
const SHINE_TICKS: f32 = 40.0;

/// A button's colours: its body, and what lights it.
type Colors = (&'static Ramp, &'static Ramp);
const CHOICE: Colors = (&WOOD, &ORANGE);
const ABILITY: Colors = (&NIGHT, &BLUE);
const SKIP: Colors = (&TEAL, &TEAL);

pub fn draw(Scene { position, profile, places, controls, show }: Scene, canvas: &mut Canvas) {
    let (lang, habit) = (canvas.lang(), profile.habit(position));
    let shine = show.aided_at.map_or(0.0, |at| 1.0 - (canvas.time(show.age.0) - at as f32) / SHINE_TICKS);
    for (letter, branch) in position.choices() {
        let ((slot, skip), is_open) = (places.choice(letter, habit), position.lock(branch).is_none());
        let mut face = draw_face(choice_id(letter), slot, is_open.then_some(CHOICE), canvas);
        if shine > 0.0 && is_open && branch.check.is_some() && !canvas.screen.reduced_motion {
            canvas.fill_round_rect(face, 5, BLUE[4].faded(0.5 * shine));
        }
        let badge = face.cut_left(BADGE_WIDTH).center() + IVec2::X;
        draw_badge(badge, is_open.then_some((letter.capital(), &ORANGE)), canvas);
        if is_open && profile.tried(position.origin, position.scene).contains(&letter) {
            draw_tick(badge + ivec2(8, 10), canvas);
        }
        let terms = text::terms(position, letter, lang).map(|it| (it, terms_color(position, letter, branch)));
        draw_words(face, branch.label.get(lang), is_open, terms, canvas);
        if let Some(slot) = skip {
            let (id, icon, word) = match controls.is_skipping() {
                true => ("stop", Icon::Pause, text::STOP),
                false => ("skip", Icon::Skip, text::SKIP),
            };
            let mut face = draw_face(id, slot, Some(SKIP), canvas);
            canvas.label(face.cut_bottom(17), TextStyle::new(Face::Text, PAPER).centered(), word.get(lang));
            match canvas.screen.device {
                Device::Keyboard => draw_badge(face.center() + ivec2(0, 1), Some(('N', &TEAL)), canvas),
                _ => icon.paint(canvas, face.center() + ivec2(0, 2), TEAL[5]),
            }
        }
    }
    if let Some(ability) = position.ability() {
        draw_ability(position, ability, places.button(position.scene.choices.len()), canvas);
    }
}

fn draw_ability(position: &Position, ability: Ability, slot: Rect, canvas: &mut Canvas) {
    let (lang, is_ready, is_used) = (canvas.lang(), position.ready_ability().is_ok(), position.aid.is_some());
    let mut face = draw_face("ability", slot, is_ready.then_some(ABILITY), canvas);
    let badge = face.cut_left(BADGE_WIDTH).center() + IVec2::X;
    match is_used {
        true => Icon::Check.paint(canvas, badge, BLUE[4]),
        false => draw_badge(badge, is_ready.then_some(('X', &BLUE)), canvas),
    }
    let color = if is_ready || is_used { BLUE[5] } else { RED[4] };
    let terms = Some((text::ability_terms(position, lang), color));
    draw_words(face, text::ability(ability, lang), is_ready, terms, canvas);
}

/// Returns the face, which sinks when it is pressed. A button with no colours is locked.
fn draw_face(id: &str, slot: Rect, colors: Option<Colors>, canvas: &mut Canvas) -> Rect {
    let state = canvas.state_of(id);
    let (body, edge) = match (colors, state.hovered || state.focused || state.pressed) {
        (None, _) => (STONE[0].mix(INK, 0.4), STONE[0]),
        (Some((body, light)), true) => (body[1].mix(light[1], 0.4), light[4]),
        (Some((body, _)), false) => (body[0].mix(body[1], 0.6), body[2]),
    };
    canvas.fill_round_rect(slot, 5, INK);
    let face = Rect { h: slot.h - 2, ..slot }.offset(0, 2 * i32::from(state.pressed));
    canvas.fill_round_rect(face, 5, body);
    canvas.stroke_round_rect(face, 5, 1, edge);
    if state.focused {
        canvas.focus_ring(slot.inset(2), 4);
    }
    face
}

/// A key on a diamond, or else a lock.
fn draw_badge(at: IVec2, key: Option<(char, &Ramp)>, canvas: &mut Canvas) {
    let Some((key, ramp)) = key else { return Icon::Lock.paint(canvas, at, STONE[2]) };
    for (radius, color) in [(13.0, ramp[1]), (11.0, ramp[4])] {
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at.as_vec2() + way * radius);
        canvas.fill_polygon(&corners, color);
    }
    canvas.text(at - ivec2(0, 5), TextStyle::new(Face::Bold, INK).centered(), key);
}

/// Marks a choice that an earlier play has tried.
fn draw_tick(at: IVec2, image: &mut Image) {
    image.fill_circle(at.as_vec2() + 0.5, 6.0, INK);
    for at in [at, at + IVec2::Y] {
        image.line(at + ivec2(-3, -1), at + ivec2(-1, 1), TEAL[4]);
        image.line(at + ivec2(-1, 1), at + ivec2(3, -3), TEAL[4]);
    }
}

fn terms_color(position: &Position, letter: Letter, branch: &Branch) -> Color {
    match branch.check.as_ref().map(|check| position.chance_percent(letter, check)) {
        _ if position.lock(branch).is_some() => RED[4],
        Some(60..) => GREEN[4],
        Some(40..) => GOLD[4],
        Some(_) => RED[4],
        None if branch.success.next.is_some() => ORANGE[4],
        None => SAND[3],
    }
}

fn draw_words(
    face: Rect,
    label: impl Display,
    is_open: bool,
    terms: Option<(impl Display, Color)>,
    canvas: &mut Canvas,
) {
    let mut words = face.inset_xy(3, 2);
    if let Some((terms, color)) = terms {
        let is_short = canvas.width_of(Face::Text, &label) <= words.w;
        let line = words.cut_bottom(if is_short { 19 } else { 12 });
        words.y += 2 * i32::from(is_short);
        canvas.label(line, TextStyle::new(Face::Text, color), terms);
    }
    let large = canvas.screen.prose();
    let face = if canvas.width_of(large, &label) <= words.w { large } else { Face::Text };
    canvas.label(words, TextStyle::new(face, if is_open { PAPER } else { STONE[3] }), label);
}
