//! Where the table and the buttons sit in a frame.

use isocade_engine::glam::DVec2;
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::rules::tuning::CLOTH;
use crate::rules::{Position, Round, Spin};
use crate::text::spin;

/// From a cushion's nose to the table's outer edge, in ball radii.
pub const RAIL_WIDTH: f32 = 3.0;
/// The strip above the table, for the clock and buttons.
const BAR_HEIGHT: i32 = 46;
/// A ball's radius in pixels.
const RADIUS_RANGE: (i32, i32) = (10, 12);

/// The map from the table to the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Places {
    /// The pixel at the middle of the cloth.
    pub origin: Vec2,
    /// Pixels to a ball's radius.
    pub scale: f32,
}

impl Places {
    /// The largest table that fits under the bar.
    pub fn new(screen: &Screen) -> Self {
        let mut room = screen.safe;
        room.cut_top(BAR_HEIGHT);
        Self::within(room)
    }

    /// The largest that fits in `room`.
    pub fn within(room: Rect) -> Self {
        let table = (CLOTH.as_vec2() + 2.0 * RAIL_WIDTH).as_ivec2();
        let scale = (room.size() / table).min_element().clamp(RADIUS_RANGE.0, RADIUS_RANGE.1);
        let top = room.y + (room.h - table.y * scale) / 3;
        Self { origin: ivec2(room.center().x, top + table.y * scale / 2).as_vec2(), scale: scale as f32 }
    }

    /// The middles of the two stretches of a long rail, left and right of its pocket: `side` is -1 for the far rail.
    pub fn rail_middles(self, side: f32) -> [IVec2; 2] {
        let y = side * (CLOTH.y as f32 / 2.0 + RAIL_WIDTH * 2.0 / 3.0);
        [-1.0, 1.0].map(|half| (self.origin + vec2(half * CLOTH.x as f32 / 4.0, y) * self.scale).as_ivec2())
    }

    /// Where a point of the table appears.
    pub fn pixel(self, point: DVec2) -> Vec2 {
        self.origin + point.as_vec2() * self.scale
    }
}

/// The nine places for the tip, row by row: each one's target id, name and spin.
pub const SPINS: [(&str, Text, Spin); 9] = [
    ("follow-left", spin::FOLLOW_LEFT, Spin { side: -1, follow: 1 }),
    ("follow", spin::FOLLOW, Spin { side: 0, follow: 1 }),
    ("follow-right", spin::FOLLOW_RIGHT, Spin { side: 1, follow: 1 }),
    ("left", spin::LEFT, Spin { side: -1, follow: 0 }),
    ("no-spin", spin::NO_SPIN, Spin { side: 0, follow: 0 }),
    ("right", spin::RIGHT, Spin { side: 1, follow: 0 }),
    ("draw-left", spin::DRAW_LEFT, Spin { side: -1, follow: -1 }),
    ("draw", spin::DRAW, Spin { side: 0, follow: -1 }),
    ("draw-right", spin::DRAW_RIGHT, Spin { side: 1, follow: -1 }),
];

/// The button that opens the spin picker.
pub fn spin_button(screen: &Screen) -> Rect {
    screen.corner(Corner::TopRight, 1)
}

/// The spin picker's panel, under its button.
pub fn spin_panel(screen: &Screen) -> Rect {
    Rect::new(screen.safe.right() - 168, screen.safe.y + 52, 164, 184)
}

/// The picker's target for `spin`.
pub fn spin_cell(screen: &Screen, spin: Spin) -> Rect {
    let middle = spin_panel(screen).origin() + 82;
    let offset = ivec2(spin.side.into(), (-spin.follow).into()) * BUTTON_SIDE;
    Rect::around(middle + offset, BUTTON_SIDE, BUTTON_SIDE)
}

/// Adds the spin button, its picker if that is open on the spin `picked`, and the undo button of practice.
pub fn lay_out(position: &Position, picked: Option<Spin>, screen: &Screen, layout: &mut Layout) {
    lay_out_cue(&position.round, picked, screen, layout);
    if position.round.ticks_left.is_none() {
        let button = Widget::hud("undo", screen.corner(Corner::TopRight, 2), Icon::Undo);
        layout.add(button.letter('u').pad(PadButton::North).enabled(position.can_undo()));
    }
}

/// Adds the spin button and its picker alone.
pub fn lay_out_cue(round: &Round, picked: Option<Spin>, screen: &Screen, layout: &mut Layout) {
    // The shell's strip would cover a pocket, so the game teaches on its rails.
    layout.lesson = None;
    if round.outcome.is_none() {
        let is_open = picked.is_some();
        layout.about(is_open);
        let button = Widget::button("spin", spin_button(screen)).look(Look::Custom).focusable(false);
        let button = button.letter('e').pad(PadButton::West);
        layout.add(if is_open { button.back() } else { button });
        for (id, _, spin) in SPINS.into_iter().filter(|_| is_open) {
            let cell = Widget::button(id, spin_cell(screen, spin)).look(Look::Custom);
            layout.add(if picked == Some(spin) { cell.first_choice() } else { cell });
        }
    }
}
