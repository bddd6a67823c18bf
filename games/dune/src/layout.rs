//! Where things go: the picture beside the page in landscape, and above it in portrait.

pub mod map;
pub mod page;
pub mod setter;
pub mod widgets;

use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;
use serde::{Deserialize, Serialize};

use crate::rules::Position;
use crate::rules::story::Letter;

/// The size at which locations are drawn. A frame shows the middle of it.
pub const PICTURE: IVec2 = ivec2(480, 360);
pub const PORTRAIT: IVec2 = ivec2(96, 112);
/// The room for one resource and its emblem.
const RESOURCE: IVec2 = ivec2(47, 19);
/// The corner buttons, with the key caps that hang from them.
const CORNER_HEIGHT: i32 = 54;
const LESSON_HEIGHT: i32 = 27;
const SKIP_WIDTH: i32 = 46;
const BUTTON_GAP: i32 = 2;
/// The height that a portrait frame keeps for the page before the picture grows.
const PAGE_HEIGHT: i32 = 420;
/// Enough for the corner buttons and the longest slip.
const SHORTEST_PICTURE: i32 = 168;
const WIDEST_SLIP: i32 = 352;
/// The woven band along the page's inner edge.
pub const BINDING: i32 = 7;

/// What the book lies open at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sheet {
    #[default]
    Scene,
    Figures,
    Journal,
    Endings,
    Epilogue,
    Map,
    /// Asks whether to start again from this act.
    Replay(usize),
}

impl Sheet {
    pub fn name(self) -> &'static str {
        match self {
            Self::Scene => "scene",
            Self::Figures => "figures",
            Self::Journal => "journal",
            Self::Endings => "endings",
            Self::Epilogue => "epilogue",
            Self::Map => "map",
            Self::Replay(_) => "replay",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Places {
    pub sheet: Sheet,
    /// Whether the buttons are a scene's choices, one above another.
    pub has_choices: bool,
    pub picture: Rect,
    pub page: Rect,
    pub binding: Rect,
    /// The window through which the text scrolls.
    pub text: Rect,
    pub buttons: Rect,
    /// That of the story.
    pub face: Face,
    /// The part of the picture that no notch or bar covers.
    clear: Rect,
    is_upright: bool,
}

impl Places {
    pub fn new(screen: &Screen, position: &Position, sheet: Sheet) -> Self {
        let has_choices = sheet == Sheet::Scene && !position.is_over();
        let choices = position.scene.choices.len() + usize::from(position.ability().is_some());
        let rows = if has_choices { choices } else { 1 };
        let mut page = screen.bounds;
        let is_upright = screen.is_portrait();
        let (picture, binding) = if is_upright {
            let least = SHORTEST_PICTURE + screen.safe.y;
            (page.cut_top((page.h - PAGE_HEIGHT).max(least).min(PICTURE.y)), page.cut_top(BINDING))
        } else {
            let width = (page.w - (page.w * 55 / 100).clamp(284, 380)).min(PICTURE.x);
            (page.cut_right(width), page.cut_right(BINDING))
        };
        let mut text = page.intersection(screen.safe).inset(4);
        let buttons = text.cut_bottom(rows as i32 * (BUTTON_SIDE + BUTTON_GAP) - BUTTON_GAP);
        text.h -= 4;
        let clear = picture.intersection(screen.safe);
        Self {
            sheet,
            has_choices,
            picture,
            page,
            binding,
            text,
            buttons,
            face: screen.prose(),
            clear,
            is_upright,
        }
    }

    pub fn button(&self, row: usize) -> Rect {
        let y = self.buttons.y + row as i32 * (BUTTON_SIDE + BUTTON_GAP);
        Rect::new(self.buttons.x, y, self.buttons.w, BUTTON_SIDE)
    }

    /// A choice's button, and beside it the one that skips, if skipping would repeat that choice.
    pub fn choice(&self, letter: Letter, habit: Option<Letter>) -> (Rect, Option<Rect>) {
        let mut row = self.button(letter as usize);
        let skip = (habit == Some(letter)).then(|| row.cut_right(SKIP_WIDTH));
        (Rect { w: row.w - skip.map_or(0, |_| BUTTON_GAP), ..row }, skip)
    }

    /// The text's column, clear of the scroll bar.
    pub fn column(&self) -> Rect {
        Rect::new(self.text.x + 5, self.text.y + 7, self.text.w - 15, self.text.h - 7)
    }

    /// Where the speaker stands: under the corner buttons, unless the picture is too short for both.
    pub fn portrait(&self) -> Rect {
        let x = if self.is_short() { self.clear.x + 3 } else { self.clear.right() - PORTRAIT.x - 3 };
        Rect::new(x, self.clear.bottom() - PORTRAIT.y, PORTRAIT.x, PORTRAIT.y)
    }

    /// Water, spice and credits: level with the corner buttons in an upright frame, or else at the picture's
    /// foot, where they are stacked if the speaker leaves no room for a row.
    pub fn resources(&self) -> [Rect; 3] {
        let is_stacked = !self.is_upright && self.clear.w < 3 * RESOURCE.x + PORTRAIT.x + 10;
        let step = RESOURCE * if is_stacked { IVec2::Y } else { IVec2::X };
        let above_foot = self.clear.bottom() - 6 - RESOURCE.y - 2 * step.y;
        let y = if self.is_upright { self.clear.y + 8 } else { above_foot };
        let first = Rect::new(self.clear.x + 4, y, RESOURCE.x, RESOURCE.y);
        [0, 1, 2].map(|slot| first.offset(slot * step.x, slot * step.y))
    }

    /// The room over the picture for the slip that tells the last outcome, which hangs from its top. A picture
    /// beside the page has none, since it is read after the scene.
    pub fn slip_room(&self) -> Option<Rect> {
        let room = Rect { y: self.clear.y + CORNER_HEIGHT, h: self.clear.h - CORNER_HEIGHT, ..self.clear };
        // Large text would hide the picture, so it stays on the page, which scrolls.
        (self.is_upright && self.face == Face::Text)
            .then(|| room.centered((room.w - 8).min(WIDEST_SLIP), room.h))
    }

    /// The room for the slip at the head of the page. Only a page beside the picture scrolls with it there.
    pub fn head(&self) -> Rect {
        let scroll_bar = if self.slip_room().is_some() { 0 } else { 6 };
        Rect { x: self.text.x + 2, w: self.text.w - 4 - scroll_bar, ..self.text }
    }

    /// In the picture, clear of the buttons, the resources and the speaker.
    pub fn lesson(&self) -> Rect {
        let mut area = self.clear;
        if self.is_short() {
            area.cut_left(PORTRAIT.x);
            return area;
        }
        let down_to_speaker = if area.w < 2 * PORTRAIT.x + 20 { area.h - PORTRAIT.y } else { 0 };
        area.cut_top(down_to_speaker.max(CORNER_HEIGHT + LESSON_HEIGHT))
    }

    fn is_short(&self) -> bool {
        self.clear.h < CORNER_HEIGHT + LESSON_HEIGHT + PORTRAIT.y
    }
}
