//! Where the table sits, and the balls that a lone player can tap.

use isocade_engine::party;
use isocade_engine::prelude::*;

use super::rules::Position;
use super::rules::sight::targets;
use crate::layout::Places;

/// A tap this near to the middle of a ball is on it, in pixels.
pub const TAP_REACH: i32 = 22;

/// The rails may take half of the gap under the scoreboard, which keeps the balls at their full size.
pub fn places(screen: &Screen) -> Places {
    Places::within(party::field(screen).inset_xy(0, -2))
}

pub fn lay_out(Position { round, lineup, .. }: &Position, screen: &Screen, layout: &mut Layout) {
    // The shell's strip would cover a pocket, so the game teaches on its rails.
    layout.lesson = None;
    if lineup.people().count() == 1 && !round.is_over() {
        for ball in targets(&round.balls, 0) {
            let at = places(screen).pixel(round.balls[ball].position).as_ivec2();
            layout.add(Widget::world(format_args!("ball-{ball}"), Rect::around(at, TAP_REACH, TAP_REACH)));
        }
    }
}
