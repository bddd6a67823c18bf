//! Where things go: the picture beside the page in landscape, and above it in portrait.

use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

/// The size at which places are drawn. A frame shows the middle of it.
pub const PICTURE: IVec2 = ivec2(480, 360);
pub const PORTRAIT: IVec2 = ivec2(96, 112);
pub const RESOURCES: IVec2 = ivec2(140, 19);
/// The corner buttons, with the key caps that hang from them.
const CORNER_HEIGHT: i32 = 54;
const LESSON_HEIGHT: i32 = 27;
const BUTTON_GAP: i32 = 2;
/// The height that a portrait frame keeps for the page before the picture grows.
const PAGE_HEIGHT: i32 = 360;

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub picture: Rect,
    pub page: Rect,
    /// The window through which the text scrolls.
    pub text: Rect,
    buttons: Rect,
}

impl Stage {
    /// With room for `rows` of buttons.
    pub fn new(screen: &Screen, rows: usize) -> Self {
        let mut page = screen.bounds;
        let picture = match screen.is_portrait() {
            true => page.cut_top((page.h - PAGE_HEIGHT).clamp(PORTRAIT.y + 16, PICTURE.y)),
            false => page.cut_left((page.w - (page.w * 55 / 100).clamp(284, 380)).min(PICTURE.x)),
        };
        let mut text = page.intersection(screen.safe).inset_xy(6, 4);
        let buttons = text.cut_bottom(rows as i32 * (BUTTON_SIDE + BUTTON_GAP) - BUTTON_GAP);
        text.h -= 4;
        Self { picture, page, text, buttons }
    }

    pub fn button(&self, row: usize) -> Rect {
        let y = self.buttons.y + row as i32 * (BUTTON_SIDE + BUTTON_GAP);
        Rect::new(self.buttons.x, y, self.buttons.w, BUTTON_SIDE)
    }

    /// The text's column, clear of the scroll bar.
    pub fn column(&self) -> Rect {
        Rect::new(self.text.x + 5, self.text.y + 7, self.text.w - 15, self.text.h - 7)
    }

    /// At the foot of the picture, or under the corner buttons where the portrait leaves no room.
    pub fn resources(&self, screen: &Screen) -> Rect {
        let area = self.picture.intersection(screen.safe);
        let y = if area.w >= RESOURCES.x + PORTRAIT.x + 10 {
            area.bottom() - RESOURCES.y - 6
        } else {
            area.y + CORNER_HEIGHT
        };
        Rect::new(area.x + 4, y, RESOURCES.x, RESOURCES.y)
    }

    /// In the picture, clear of the resources and the portrait.
    pub fn lesson_area(&self, screen: &Screen) -> Rect {
        let area = self.picture.intersection(screen.safe);
        if self.resources(screen).y < area.center().y {
            return Rect { h: area.h - PORTRAIT.y, ..area };
        }
        let w = if area.h > 2 * PORTRAIT.y { area.w } else { area.w - PORTRAIT.x };
        Rect { w, h: CORNER_HEIGHT + LESSON_HEIGHT, ..area }
    }
}
