//! Where things are in a frame. The camera is the classic one, and follows the middle of the pack.

use isocade_engine::party;
use isocade_engine::prelude::*;

/// How large the Santas are beside the classic one, so that four can run abreast.
pub const FIGURE_SCALE: f32 = 0.64;

#[derive(Clone, Copy, Debug)]
pub struct Places {
    /// Where the middle of the pack appears. The last runner's hat just clears the scoreboard.
    pub anchor: IVec2,
    /// Over the wall at the lower left, where the shell's lesson hides none of the roof.
    pub lesson: Rect,
    /// Over the lake, for the countdown and the last ribbon's notice.
    pub notice: IVec2,
}

impl Places {
    pub fn new(screen: &Screen) -> Self {
        let field = party::field(screen);
        Self {
            anchor: ivec2(screen.bounds.w / 2 - 56, field.y + 132),
            lesson: Rect { w: 290, ..field },
            notice: ivec2(field.right() - 96, field.y + 56),
        }
    }
}
