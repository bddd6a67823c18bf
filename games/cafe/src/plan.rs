//! Where things go on a screen. The room has what the sheet and the row of actions leave.

use isocade_engine::prelude::*;
use isocade_engine::raster::solid::Camera;
use isocade_engine::ui::BUTTON_SIDE;

use crate::desk::Sheet;
use crate::floor;

const GAP: i32 = Screen::MARGIN;
const SHEET_HEIGHT: i32 = 284;
const CARD_HEIGHT: i32 = 146;
/// An upright screen this tall has room for the chart under the cards.
const TALL: i32 = 690;
const SUPPLY_ROW_HEIGHT: i32 = 62;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The figures beside `@pause`.
    pub hud: Rect,
    pub room: Rect,
    pub news: Rect,
    pub summary: Rect,
    /// A chart that stays up, if there is room.
    pub chart: Option<Rect>,
    /// What an open sheet covers.
    pub sheet: Rect,
    actions: Rect,
}

impl Plan {
    pub fn new(screen: &Screen) -> Self {
        let mut free = screen.safe.inset(GAP);
        let actions = free.cut_bottom(BUTTON_SIDE);
        free.cut_bottom(GAP);
        let (sheet, news, summary, chart);
        if screen.is_portrait() {
            sheet = { free }.cut_bottom(SHEET_HEIGHT);
            let mut cards = free.cut_bottom(if screen.safe.h >= TALL { SHEET_HEIGHT } else { CARD_HEIGHT });
            let pair = cards.cut_top(CARD_HEIGHT);
            cards.cut_top(GAP);
            (news, summary, chart) =
                (pair.column(0, 2, GAP), pair.column(1, 2, GAP), (cards.h > 0).then_some(cards));
        } else {
            sheet = free.cut_right((screen.safe.w * 35 / 100).clamp(212, 250));
            free.cut_right(GAP);
            (news, summary, chart) = (sheet.row(0, 2, GAP), sheet.row(1, 2, GAP), None);
        }
        let mut hud = free.cut_top(BUTTON_SIDE);
        hud.cut_left(BUTTON_SIDE + GAP);
        Self { hud, room: free, news, summary, chart, sheet, actions }
    }

    /// The largest view, in tiles that keep their edges regular, that shows the whole room.
    pub fn camera(&self) -> Camera {
        let tiles_across = (floor::SIZE.x + floor::SIZE.y) / 2.0;
        let fitting = (self.room.w as f32 / tiles_across).min(self.room.h as f32 / 4.5);
        let tile = (fitting as i32 / 4 * 4).clamp(40, 56);
        Camera::isometric(tile as f32).looking_at(floor::above(floor::SIZE / 2.0, 1.2), self.room.center())
    }

    /// The part of the room along whose bottom messages go, clear of the stock and of `sheet`.
    pub fn strip(&self, sheet: Sheet) -> Rect {
        let mut strip = self.room;
        strip.cut_left(58);
        if sheet != Sheet::Home && self.sheet.overlaps(strip) {
            strip.h = self.sheet.y - strip.y;
        }
        strip
    }

    pub fn action(&self, index: usize) -> Rect {
        self.actions.column(index as i32, 4, GAP)
    }

    pub fn offer_button(&self) -> Rect {
        self.news.inset(7).cut_bottom(BUTTON_SIDE)
    }

    /// A supply's stepper, and the line of figures under it.
    pub fn supply_row(&self, index: usize) -> (Rect, Rect) {
        let mut inside = self.sheet.inset(7);
        inside.cut_top(35);
        let height = SUPPLY_ROW_HEIGHT.max((inside.h - BUTTON_SIDE) / 3);
        let mut row = Rect { y: inside.y + index as i32 * height, h: SUPPLY_ROW_HEIGHT, ..inside };
        (row.cut_top(BUTTON_SIDE), row)
    }

    pub fn shop_button(&self, index: i32) -> Rect {
        self.sheet.inset(7).cut_bottom(BUTTON_SIDE).column(index, 3, 2)
    }

    /// One of five upgrades, or last the way back.
    pub fn upgrade_row(&self, index: usize) -> Rect {
        self.sheet.inset(6).row(index as i32, 6, 1)
    }
}
