//! Where the blackboard, the four words and the desks are.

use isocade_engine::party::{self, SEATS};
use isocade_engine::prelude::*;

use super::rules::{Phase, Position};

/// The side of the letter's tile, and of the category's picture.
pub const TILE_SIDE: i32 = 58;
/// The tile and the picture, over the category's name.
const PROMPT: IVec2 = ivec2(2 * TILE_SIDE + 8, TILE_SIDE + 26);
pub const FRAME_WIDTH: i32 = 7;
pub const DESK_HEIGHT: i32 = 44;
/// From the top of a pupil's ears to the foot of the desk.
const ROW_HEIGHT: i32 = 104;
const WIDEST_DESK: i32 = 112;

/// The parts of the classroom, on one screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Places {
    /// With its frame.
    pub board: Rect,
    pub prompt: Rect,
    /// In the order of [`Direction::ALL`].
    pub words: [Rect; 4],
    pub desks: [Rect; SEATS],
}

impl Places {
    pub fn new(screen: &Screen) -> Self {
        let mut area = party::field(screen);
        // A tall frame has two rows of desks, each at its seat's corner of the screen.
        let has_two_rows = area.h >= 600;
        let spare = if has_two_rows { (area.h - 600) / 4 } else { 0 };
        area.cut_bottom(if has_two_rows { 22 + spare } else { 0 });
        let front = area.cut_bottom(ROW_HEIGHT);
        let back = if has_two_rows { area.cut_bottom(ROW_HEIGHT + spare) } else { front };
        let desks = std::array::from_fn(|seat| {
            let (row, columns) = (if seat < 2 { front } else { back }, if has_two_rows { 2 } else { 4 });
            let cell = row.centered(row.w.min(600), row.h).column(seat as i32 % columns, columns, 0);
            let desk = cell.centered(WIDEST_DESK.min(cell.w - 4), DESK_HEIGHT);
            Rect { y: row.y + ROW_HEIGHT - DESK_HEIGHT, ..desk }
        });
        area.cut_bottom(if has_two_rows { 16 } else { 4 });
        let (width, height) = ((area.w - 8).min(520), area.h.min(330));
        let board = Rect { y: area.bottom() - height, ..area.centered(width, height) };
        let inside = board.inset(FRAME_WIDTH + 4);
        let (prompt, words) = if screen.is_portrait() { stacked(inside) } else { crossed(inside) };
        Self { board, prompt, words, desks }
    }

    /// The middle of a pupil's face.
    pub fn head(&self, seat: usize) -> Vec2 {
        let desk = self.desks[seat];
        ivec2(desk.center().x - 14, desk.y - 30).as_vec2()
    }

    /// The middle of a slate that is held up.
    pub fn slate(&self, seat: usize) -> Vec2 {
        self.head(seat) + ivec2(self.desks[seat].w * 2 / 5 + 2, -11).as_vec2()
    }

    /// Where one of a pupil's paper balls lies.
    pub fn ball(&self, seat: usize, index: u8) -> Vec2 {
        let pile = [ivec2(9, 2), ivec2(21, 3), ivec2(15, -6)];
        (self.desks[seat].origin() + pile[usize::from(index) % pile.len()]).as_vec2()
    }
}

/// The words on the four sides of the prompt.
fn crossed(mut inside: Rect) -> (Rect, [Rect; 4]) {
    let (width, height) = (((inside.w - PROMPT.x) / 2 - 6).min(176), 38);
    let [up, down] = [inside.cut_top(height), inside.cut_bottom(height)].map(|it| it.centered(width, height));
    let prompt = inside.centered(PROMPT.x, PROMPT.y).offset(0, 1);
    let side = |x| Rect::new(x, prompt.y + TILE_SIDE - height, width, height);
    (prompt, [up, down, side(prompt.x - width - 6), side(prompt.right() + 6)])
}

/// The words in a diamond, under the prompt.
fn stacked(mut inside: Rect) -> (Rect, [Rect; 4]) {
    let prompt = inside.cut_top(PROMPT.y + inside.h / 16).centered(PROMPT.x, PROMPT.y);
    let [up, middle, down] = [0, 1, 2].map(|row| inside.row(row, 3, 0));
    let cells = [up, down, middle.column(0, 2, 4), middle.column(1, 2, 4)];
    (prompt, cells.map(|cell| cell.centered((inside.w - 4) / 2, (cell.h - 9).min(54))))
}

pub fn lay_out(position: &Position, screen: &Screen, layout: &mut Layout) {
    let places = Places::new(screen);
    layout.countdown = places.words[0].center();
    if position.phase == Phase::Open {
        for (name, rect) in ["up", "down", "left", "right"].into_iter().zip(places.words) {
            layout.add(Widget::world(format_args!("word-{name}"), rect));
        }
    }
}
