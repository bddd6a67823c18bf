//! What a newcomer is told over the first houses. Distance times the tips, so they keep no state.

use std::ops::Range;

use isocade_engine::prelude::*;

use super::hud;
use crate::lens;
use crate::rules::Run;
use crate::rules::tuning::HOUSE_LENGTH;

/// A player whose flag stands this far along needs no tips.
const VETERAN_METRES: u32 = 64;
/// Where each tip shows. The first lurch is announced at three metres.
const LURCH_METRES: Range<f32> = 3.0..19.0;
const GAMBLE_METRES: Range<f32> = 22.0..36.0;
/// How far he runs while a tip opens.
const OPENING_METRES: f32 = 0.5;
/// The lower left corner, which has room for a tip above the lesson on steering.
const WALL: IVec2 = ivec2(180, 72);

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
    let Screen { safe, bounds, lang, .. } = canvas.screen;
    let metres = (run.roof.passed as f32 - 1.0) * HOUSE_LENGTH + run.santa.z;
    let (start, words, target, room) = if LURCH_METRES.contains(&metres) {
        let wall = Rect::new(safe.x + 6, safe.bottom() - WALL.y, WALL.x, WALL.y);
        (LURCH_METRES.start, LURCH, Rect::around(lens::anchor(bounds), 1, 1), wall)
    } else if GAMBLE_METRES.contains(&metres) {
        (GAMBLE_METRES.start, GAMBLE, hud::gauge_area(&canvas.screen), safe.inset(6))
    } else {
        return;
    };
    let age = (metres - start) / OPENING_METRES * Canvas::TIP_OPENING_TICKS as f32;
    canvas.tip(target, room, &[], words.get(lang), age);
}
