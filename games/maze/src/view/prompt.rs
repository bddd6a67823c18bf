//! The panel that ends a level.

use isocade_engine::palette::{GOLD, GREEN, RED, SAND, STONE};
use isocade_engine::prelude::*;

use super::Scene;
use super::skin::Skin;
use crate::controls::{self, LEAVE, NEXT, QUESTION_HEIGHT};
use crate::rules::Phase;
use crate::text;

const VERDICT_HEIGHT: i32 = 44;
const UNFOLD_TICKS: f32 = 10.0;

/// A capture or a win is announced only until the result screen says the same.
pub fn draw(canvas: &mut Canvas, Scene { run, effects, stage, .. }: Scene, skin: Skin) {
    let lang = canvas.lang();
    let is_question = run.phase() == Phase::Cleared;
    let Some(prompt) = text::prompt(run, canvas.screen.device, lang)
        .filter(|_| is_question || !effects.has_had_its_moment())
    else {
        return;
    };
    let ramp = if run.phase() == Phase::Caught { &RED } else { &GOLD };
    let panel =
        stage.prompt(run.attempt.hero.as_vec2(), if is_question { QUESTION_HEIGHT } else { VERDICT_HEIGHT });
    let unfolded = math::pop(canvas.time(effects.ending_age + 2) / UNFOLD_TICKS);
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
        let (par, points) = (run.plan.par(), run.par_left());
        let tally = text::TALLY.fill(lang, [&run.level_turns, &par, &points]);
        canvas.text(top + ivec2(0, 38), skin.words(Face::Text, &SAND, 5), tally);
        let [next, leave] = controls::answers(panel);
        let answers = [
            (NEXT, next, &GREEN, lang.pick("Y", "O"), PadButton::South, text::NEXT),
            (LEAVE, leave, &STONE, "N", PadButton::East, text::LEAVE),
        ];
        for (id, rect, trim, key, pad, name) in answers {
            let face = skin.button(canvas, id, rect, trim, [Glyph::key(key), Glyph::Button(pad)]);
            canvas.label(face, skin.words(Face::Bold, trim, 5), name.get(lang));
        }
    });
}
