//! The panel that ends a level.

use isocade_engine::palette::{GOLD, GREEN, RED, SAND, STONE};
use isocade_engine::prelude::*;

use super::Scene;
use super::skin::Skin;
use crate::layout::widgets::{self, LEAVE, NEXT, QUESTION_HEIGHT};
use crate::rules::Phase;
use crate::show::VERDICT_TICKS;
use crate::text::{self, verdict};

const VERDICT_HEIGHT: i32 = 44;
const UNFOLD_TICKS: f32 = 10.0;

/// A capture or a win is announced only until the result screen says the same.
pub fn draw(canvas: &mut Canvas, Scene { position, places, end_age, .. }: Scene, skin: Skin) {
    let lang = canvas.lang();
    let is_question = position.phase() == Phase::Cleared;
    let is_due = is_question || end_age < VERDICT_TICKS;
    let Some(prompt) = text::prompt(position, canvas.screen.device, lang).filter(|_| is_due) else { return };
    let ramp = if position.phase() == Phase::Caught { &RED } else { &GOLD };
    let panel = places
        .prompt(position.attempt.hero.as_vec2(), if is_question { QUESTION_HEIGHT } else { VERDICT_HEIGHT });
    let unfolded = math::pop(canvas.time(end_age + 2) / UNFOLD_TICKS);
    let open = panel.centered(panel.w, 12 + ((panel.h - 12) as f32 * unfolded) as i32);
    skin.plaque(canvas, open, ramp, false);
    canvas.clipped(open.inset(3), |canvas| {
        let face =
            if canvas.width_of(Face::Heading, &prompt) <= panel.w - 14 { Face::Heading } else { Face::Bold };
        let top = ivec2(panel.center().x, panel.y);
        canvas.text(top + ivec2(0, 21 - face.cap_height() / 2), skin.words(face, ramp, 4), &prompt);
        if !is_question {
            return;
        }
        canvas.text(top + ivec2(0, 38), skin.words(Face::Text, &SAND, 5), text::tally(position, lang));
        let [next, leave] = widgets::answers(panel);
        let answers = [
            (NEXT, next, &GREEN, verdict::NEXT_KEY.get(lang), PadButton::South, verdict::NEXT),
            (LEAVE, leave, &STONE, "N", PadButton::East, verdict::LEAVE),
        ];
        for (id, rect, trim, key, pad, name) in answers {
            let face = skin.button(canvas, id, rect, trim, [Glyph::key(key), Glyph::Button(pad)]);
            canvas.label(face, skin.words(Face::Bold, trim, 5), name.get(lang));
        }
    });
}
