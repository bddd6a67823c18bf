//! Where the review's chart and buttons go.

use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::rules::Match;
use crate::text;

/// The way in, from the result screen.
pub const OPEN: &str = "review";
pub const CLOSE: &str = "result";
pub const EARLIER: &str = "earlier";
pub const LATER: &str = "later";
pub const RETRY: &str = "retry";

/// The chart and its caption, in place of the scores: under the corner buttons if there is room, or between them.
pub fn panel(screen: &Screen) -> Rect {
    let safe = screen.safe;
    match safe.h >= 600 {
        true => Rect::new(safe.x + 8, safe.y + 56, safe.w - 16, 140),
        false => safe.inset_xy(54, 4).cut_top(92).centered((safe.w - 108).min(460), 92),
    }
}

pub fn chart(panel: Rect) -> Rect {
    panel.inset(8).cut_bottom(panel.h - 32)
}

/// Where the chart shows the board before the ply at `index`.
pub fn chart_x(panel: Rect, game: &Match, index: usize) -> i32 {
    let chart = chart(panel);
    chart.x + (chart.w as usize * index / game.moves().len().max(1)) as i32
}

pub fn lay_out(screen: &Screen, layout: &mut Layout) {
    let width = (screen.safe.w - 16).min(360);
    let mut row = screen.safe.inset(4).cut_bottom(BUTTON_SIDE).centered(width, BUTTON_SIDE);
    // Only the retry takes the focus, which leaves Left and Right free to step through the moves.
    let mut square = |id, icon| {
        Widget::button(id, row.cut_left(BUTTON_SIDE + 4).cut_left(BUTTON_SIDE)).icon(icon).focusable(false)
    };
    layout.add(square(CLOSE, Icon::Close).back());
    layout.add(square(EARLIER, Icon::Left).pad(PadButton::L).repeats().silent());
    layout.add(square(LATER, Icon::Right).pad(PadButton::R).repeats().silent());
    let retry = Widget::button(RETRY, row).label(text::review::RETRY.get(screen.lang));
    layout.add(retry.color(&palette::GREEN).first_choice());
}
