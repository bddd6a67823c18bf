//! Where Deliveries puts what the classic game lacks. None of it hides the roof ahead.

use isocade_engine::prelude::*;

use crate::layout;

const BUTTON_SIDE: i32 = 68;

#[derive(Clone, Copy, Debug)]
pub struct Places {
    pub run: layout::Places,
    /// The button that drops a present: over the wall and above the tips, or for a left hand over the town.
    pub drop: Rect,
    /// The stake and the combo, under the gauge.
    pub stake: Rect,
    /// The top right corner of a notice, under the stake.
    pub notice: IVec2,
    /// Where a mouse gives no steering.
    pub mouse_neutral: Vec2,
}

impl Places {
    pub fn new(screen: &Screen) -> Self {
        let (run, safe) = (layout::Places::new(screen), screen.safe);
        let stake = Rect::new(safe.right() - 158, safe.y + 52, 154, 40);
        Self {
            run: layout::Places {
                countdown: ivec2(safe.right() - 70, safe.y + 160),
                wall: Rect { w: 210, ..run.wall },
                ..run
            },
            drop: screen.handed(Rect::new(
                safe.x + 8,
                run.wall.y - BUTTON_SIDE - 6,
                BUTTON_SIDE,
                BUTTON_SIDE,
            )),
            stake,
            notice: ivec2(stake.right(), stake.bottom() + 4),
            mouse_neutral: ivec2(screen.bounds.center().x, safe.bottom() - 16).as_vec2(),
        }
    }
}
