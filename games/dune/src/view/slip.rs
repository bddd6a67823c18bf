//! The slip of paper that tells what came of the last choice. It always reads before the new scene: it heads the
//! page, unless that is upright and has no room for both, when it hangs over the picture above.

use isocade_engine::palette::{INK, SAND, WOOD};
use isocade_engine::prelude::*;

use super::Cache;
use super::print::Printer;
use crate::layout::page::{ROLL_HEIGHT, SLIP_PADDING};
use crate::layout::setter::Setter;
use crate::rules::Position;
use crate::text::passages;

pub fn unrolled(slip: Rect, share: f32) -> Rect {
    Rect { h: ((slip.h as f32 * math::ease_out(share)) as i32).max(ROLL_HEIGHT), ..slip }
}

pub fn draw(position: &Position, slip: Rect, cache: &mut Cache, canvas: &mut Canvas) {
    let mut sheet = slip;
    let roll = sheet.cut_bottom(ROLL_HEIGHT).inset_xy(-2, 0);
    canvas.fill_rect(roll.offset(0, ROLL_HEIGHT / 2), INK.with_alpha(80));
    canvas.fill_rect(sheet, SAND[4]);
    canvas.stroke_rect(sheet.inset(1), SAND[3]);
    canvas.stroke_rect(sheet, WOOD[1]);
    canvas.clipped(sheet, |canvas| {
        let face = canvas.screen.prose();
        let (lang, column) = (canvas.lang(), slip.inset_xy(SLIP_PADDING.x, SLIP_PADDING.y));
        let mut printer = Printer { buffer: &mut cache.styled, own: INK, revealed_bytes: usize::MAX };
        let pen = &mut |piece, area, text: &str| printer.print(piece, area, text, canvas);
        passages::outcome(position, lang, &mut Setter::new(column, face, false, &mut cache.plain, Some(pen)));
    });
    canvas.fill_round_rect(roll, 2, WOOD[1]);
    canvas.fill_rect(roll.inset(1), SAND[2]);
    canvas.fill_rect(Rect { h: 2, ..roll.inset(1) }, SAND[5]);
}
