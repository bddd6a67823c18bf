//! What a newcomer is told over the first houses. Distance times the tips, so they keep no state.

use std::ops::Range;

use isocade_engine::palette::{INK, PAPER};
use isocade_engine::prelude::*;

use crate::rules::Run;
use crate::rules::tuning::HOUSE_LENGTH;

/// A player whose flag stands this far along needs no tips.
const VETERAN_METRES: u32 = 64;
/// Where each tip shows. The first lurch is announced at three metres.
const LURCH_METRES: Range<f32> = 3.0..19.0;
const GAMBLE_METRES: Range<f32> = 22.0..36.0;
/// How far he runs while a card opens or closes.
const OPENING_METRES: f32 = 0.5;
const CARD: IVec2 = ivec2(196, 38);

const LURCH: Text = Text::new(
    "Yellow arrows warn of a lurch.\nSteer the other way!",
    "Flèche jaune\u{a0}: il va tituber.\nPoussez-le de l’autre côté\u{a0}!",
);
const GAMBLE: Text = Text::new(
    "Drinks bring more cookies,\nand more wobble.",
    "Plus il boit, plus il y a de biscuits…\net plus il tangue.",
);

/// Draws the tip that is due, over the wall or the sky, where it hides none of the way ahead.
pub fn draw(canvas: &mut Canvas, run: &Run) {
    if run.flag >= VETERAN_METRES || run.fall.is_some() {
        return;
    }
    let Screen { safe, lang, .. } = canvas.screen;
    let metres = (run.roof.passed as f32 - 1.0) * HOUSE_LENGTH + run.santa.z;
    let (span, words, corner) = if LURCH_METRES.contains(&metres) {
        (LURCH_METRES, LURCH, ivec2(safe.x + 6, safe.bottom() - CARD.y - 32))
    } else if GAMBLE_METRES.contains(&metres) {
        (GAMBLE_METRES, GAMBLE, ivec2(safe.right() - CARD.x - 6, safe.y + 56))
    } else {
        return;
    };
    let card = Rect::new(corner.x, corner.y, CARD.x, CARD.y);
    let opened = math::pop((metres - span.start).min(span.end - metres) / OPENING_METRES);
    let open = card.centered((card.w as f32 * opened) as i32, card.h);
    canvas.fill_round_rect(open, 6, INK);
    canvas.fill_round_rect(open.inset(1), 5, PAPER);
    canvas.clipped(open.inset(1), |canvas| {
        canvas.label(card.inset_xy(4, 2), TextStyle::new(Face::Text, INK).centered(), words.get(lang))
    });
}
