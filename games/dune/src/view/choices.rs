//! The choices, each with its letter and its odds, price or lock.

use isocade_engine::palette::{GOLD, GREEN, INK, ORANGE, PAPER, RED, SAND, STONE, WOOD};
use isocade_engine::prelude::*;

use super::Scene;
use crate::layout::widgets::choice_id;
use crate::text;

const BADGE_WIDTH: i32 = 30;

pub fn draw(Scene { position, places, .. }: Scene, canvas: &mut Canvas) {
    let lang = canvas.lang();
    for (letter, branch) in position.choices() {
        let (slot, state) = (places.button(letter as usize), canvas.state_of(choice_id(letter)));
        let is_locked = position.lock(branch).is_some();
        let (body, edge) = match (is_locked, state.hovered || state.focused || state.pressed) {
            (true, _) => (STONE[0].mix(INK, 0.4), STONE[0]),
            (false, true) => (WOOD[1].mix(ORANGE[1], 0.4), ORANGE[4]),
            (false, false) => (WOOD[0].mix(WOOD[1], 0.6), WOOD[2]),
        };
        canvas.fill_round_rect(slot, 5, INK);
        let mut face = Rect { h: slot.h - 2, ..slot }.offset(0, 2 * i32::from(state.pressed));
        canvas.fill_round_rect(face, 5, body);
        canvas.stroke_round_rect(face, 5, 1, edge);
        if state.focused {
            canvas.focus_ring(slot.inset(2), 4);
        }
        let badge = face.cut_left(BADGE_WIDTH).center() + IVec2::X;
        if is_locked {
            Icon::Lock.paint(canvas, badge, STONE[2]);
        } else {
            for (radius, color) in [(13.0, ORANGE[1]), (11.0, ORANGE[4])] {
                let corners =
                    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| badge.as_vec2() + way * radius);
                canvas.fill_polygon(&corners, color);
            }
            canvas.text(badge - ivec2(0, 5), TextStyle::new(Face::Bold, INK).centered(), letter.capital());
        }
        let mut words = face.inset_xy(3, 2);
        if let Some(terms) = text::terms(position, branch, lang) {
            let color = match branch.check.as_ref().map(|check| position.odds_percent(check)) {
                _ if is_locked => RED[4],
                Some(60..) => GREEN[4],
                Some(40..) => GOLD[4],
                Some(_) => RED[4],
                None if branch.success.next.is_some() => ORANGE[4],
                None => SAND[3],
            };
            let is_short = Face::Text.width(branch.label.get(lang)) <= words.w;
            let line = words.cut_bottom(if is_short { 19 } else { 12 });
            words.y += 2 * i32::from(is_short);
            canvas.label(line, TextStyle::new(Face::Text, color), terms);
        }
        let color = if is_locked { STONE[3] } else { PAPER };
        canvas.label(words, TextStyle::new(Face::Text, color), branch.label.get(lang));
    }
}
