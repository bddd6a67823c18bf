//! Where everything lies on the desk.

pub mod keyboard;
pub mod widgets;

use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use self::keyboard::FOUR_ROWS_HEIGHT;
use crate::rules::lexicon::{Category, Letter};

/// The room of a corner button.
const CORNER: i32 = BUTTON_SIDE + 2 * Screen::MARGIN;
/// A field this high has room for four lines when it is marked.
pub const TALL_ROW: i32 = 62;
const FOOTER_HEIGHT: i32 = 44;
/// The room of the shell's lesson.
const LESSON_HEIGHT: i32 = 31;
/// The room of the spiral, between two pages or beside one.
pub const GUTTER: i32 = 18;
/// Where a field's words start, after its icon.
pub const ICON_ROOM: i32 = 40;
/// The side of a doodle, and the room at the end of a marked row for it or for `@vouch-…`.
pub const DOODLE_SIDE: i32 = 56;
/// A field this wide can spare that room while it is written in.
const ROOMY_FIELD: i32 = 236;
/// The least height of the drawing at the foot of two facing pages.
const FRIEZE_HEIGHT: i32 = 72;

/// How much of the paper the fields have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// What our keyboard leaves, so that it never covers one.
    AboveKeys,
    /// All of it, for real keys.
    Whole,
    /// Also the measure of the shut notebook.
    Marked,
}

/// The places of things, in frame pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Places {
    pub page: Page,
    pub slate: Rect,
    pub new_letter: Rect,
    /// Also the place of `@continue`.
    pub submit: Rect,
    /// The open pages.
    pub paper: Rect,
    /// Two facing pages, or one.
    pub columns: i32,
    pub fields: Rect,
    /// The rest of the paper: for the drawing, then for the remark and the standings.
    pub footer: Rect,
    pub keys: Rect,
    /// Whether a strip fits between the fields and the keyboard.
    has_lesson_room: bool,
}

impl Places {
    pub fn new(screen: &Screen, page: Page) -> Self {
        let safe = screen.safe;
        let mut rest = safe;
        let (slate, new_letter, submit) =
            if screen.is_portrait() { Self::stacked_header(&mut rest) } else { Self::wide_header(&mut rest) };
        let keys_height = match screen.is_portrait() {
            true => (rest.h - 6 * BUTTON_SIDE - 20).clamp(FOUR_ROWS_HEIGHT, 212).min(rest.h * 5 / 9),
            false => (rest.h - 3 * BUTTON_SIDE - 16).clamp(75, 123),
        };
        let keys =
            Rect { y: safe.bottom() - keys_height, h: keys_height, ..safe.centered(safe.w.min(580), 0) };
        let above_keys = keys.y - 8 - rest.y;
        let is_one_page = screen.is_portrait() && (page != Page::AboveKeys || above_keys >= 6 * BUTTON_SIDE);
        let columns = if is_one_page { 1 } else { 2 };
        let rows = Category::COUNT as i32 / columns;
        let width = if screen.is_portrait() { safe.w - 24 } else { (safe.w - 24).min(400 + safe.w / 6) };
        let has_lesson_room = above_keys >= rows * 50 + LESSON_HEIGHT;
        let has_two_storeys = screen.is_portrait() && rest.h >= 6 * TALL_ROW + 2 * FOOTER_HEIGHT + 40;
        let footer_height = if has_two_storeys { 2 * FOOTER_HEIGHT + 10 } else { FOOTER_HEIGHT + 4 };
        let height = (rest.h - 8).min(rows * TALL_ROW + footer_height);
        let room = match page {
            Page::AboveKeys if has_lesson_room => above_keys - LESSON_HEIGHT,
            Page::AboveKeys => above_keys,
            Page::Whole if columns == 2 => (height - FRIEZE_HEIGHT).max(rows * BUTTON_SIDE),
            Page::Whole | Page::Marked => height - FOOTER_HEIGHT - 2,
        };
        let row = (room / rows).min(TALL_ROW);

        let top = if screen.is_portrait() { rest.y - 8 } else { slate.y + 40 };
        let paper = Rect { y: top, h: rest.y + height - top, ..safe.centered(width, 0) };
        let mut footer = Rect { y: rest.y, h: height, ..paper.inset_xy(4, 0) };
        footer.cut_left(if is_one_page { GUTTER - 6 } else { 0 });
        let fields = footer.cut_top(row * rows);
        Self { page, slate, new_letter, submit, paper, columns, fields, footer, keys, has_lesson_room }
    }

    /// The slate between the two buttons.
    fn wide_header(rest: &mut Rect) -> (Rect, Rect, Rect) {
        let header = rest.cut_top(if rest.h >= 350 { 90 } else { 80 }).inset_xy(CORNER, 0);
        let button = ((header.w - 216) / 2).clamp(72, 104);
        let slate =
            Rect { y: header.y + 3, ..header.centered((header.w - 2 * button - 8).min(264), header.h - 8) };
        // A narrow button has two lines, and a pad's badge below them.
        let height = if button < 104 { BUTTON_SIDE + 14 } else { BUTTON_SIDE };
        let beside = |x| Rect::new(x, header.y + Screen::MARGIN, button, height);
        (slate, beside(slate.x - 4 - button), beside(slate.right() + 4))
    }

    /// The slate above the two buttons, which are thus far from the keys.
    fn stacked_header(rest: &mut Rect) -> (Rect, Rect, Rect) {
        let air = ((rest.h - 620) / 14).clamp(0, 12);
        let slate = rest.cut_top(80 + 3 * air).inset_xy(CORNER + 2, 2).offset(0, 2 + air / 3);
        let buttons = rest.cut_top(BUTTON_SIDE + 16 + air).centered(slate.w + 40, BUTTON_SIDE).offset(0, -4);
        (slate, buttons.column(0, 2, 12), buttons.column(1, 2, 12))
    }

    pub fn field(&self, category: Category) -> Rect {
        let (index, rows) = (category.index() as i32, Category::COUNT as i32 / self.columns);
        self.fields.column(index / rows, self.columns, GUTTER).row(index % rows, rows, 0)
    }

    /// The box that an answer is written in.
    pub fn answer(&self, category: Category) -> Rect {
        let field = self.field(category);
        let top = field.y + ((field.h - 36) / 2).max(0) + 13;
        let margin = if self.has_doodles_in_rows() { DOODLE_SIDE + 6 } else { 6 };
        Rect::new(field.x + ICON_ROOM, top, field.w - ICON_ROOM - margin, 23)
    }

    /// Whether a drawing lies under the fields.
    pub fn has_frieze(&self) -> bool {
        self.page == Page::Whole || (self.page == Page::AboveKeys && self.columns == 1)
    }

    fn has_doodles_in_rows(&self) -> bool {
        match self.page {
            Page::Marked => true,
            Page::Whole => self.columns == 1,
            Page::AboveKeys => self.field(Category::Country).w >= ROOMY_FIELD,
        }
    }

    /// The place of a category's doodle, if there is room: in the drawing, or at the end of its row. A low row
    /// cuts off its feet.
    pub fn doodle(&self, category: Category) -> Option<Rect> {
        if self.has_doodles_in_rows() {
            let end = self.field(category).offset(-2, 0).cut_right(DOODLE_SIDE);
            return Some(end.centered(DOODLE_SIDE, DOODLE_SIDE.min(end.h - 5)));
        }
        let (index, half) = (category.index() as i32, Category::COUNT as i32 / 2);
        let mut plot = self.footer.column(index / half, 2, GUTTER).column(index % half, half, 0);
        let is_in_drawing = self.has_frieze() && plot.h >= DOODLE_SIDE + 8;
        let place = plot.cut_bottom(DOODLE_SIDE).centered(DOODLE_SIDE, DOODLE_SIDE);
        is_in_drawing.then_some(place.offset(0, -5 - index % 2 * 3))
    }

    pub fn vouch(&self, category: Category) -> Rect {
        self.field(category).cut_right(DOODLE_SIDE).centered(DOODLE_SIDE - 4, BUTTON_SIDE)
    }

    /// The places of `@continue` and `@my-words`. The second is beside the first in a tall frame, and else under
    /// the top left corner's button.
    pub fn marked_buttons(&self, screen: &Screen) -> [Rect; 2] {
        if !screen.is_portrait() {
            return [self.submit, screen.corner(Corner::TopLeft, 0).offset(0, BUTTON_SIDE + 2)];
        }
        let book = Rect { y: self.submit.y, ..screen.corner(Corner::TopRight, 0) };
        [Rect { w: book.x - Screen::MARGIN - self.submit.x, ..self.submit }, book]
    }

    /// The places of the way back, the page's number and the way on, among the player's words.
    pub fn pager(&self) -> [Rect; 3] {
        let mut row = self.footer_halves()[1].centered(150, BUTTON_SIDE);
        let (previous, next) = (row.cut_left(BUTTON_SIDE), row.cut_right(BUTTON_SIDE));
        [previous, row, next]
    }

    /// The halves of the footer: the teacher's, and the standings'.
    pub fn footer_halves(&self) -> [Rect; 2] {
        [0, 1].map(|half| match self.columns {
            1 if self.footer.h >= 2 * FOOTER_HEIGHT => self.footer.row(1 - half, 2, 0),
            1 => self.footer.column(half, 2, 0),
            _ => self.footer.column(half, 2, GUTTER),
        })
    }

    /// The ruler under the notebook, which bears the player's alphabet.
    pub fn ruler(&self) -> Rect {
        let pitch = ((self.paper.w - 12) / Letter::COUNT as i32).min(15);
        Rect::new(self.paper.x + 4, self.paper.bottom() + 10, pitch * Letter::COUNT as i32 + 12, 24)
    }

    pub fn ruler_letter(&self, letter: Letter) -> Rect {
        self.ruler().inset_xy(6, 2).cut_bottom(15).column(letter.index() as i32, Letter::COUNT as i32, 0)
    }

    pub fn tile(&self) -> Rect {
        let side = if self.slate.h >= 100 { 80 } else { 64 };
        self.slate.centered(side, side)
    }

    /// The shut notebook.
    pub fn cover(&self) -> Rect {
        let top = self.fields.y + 4;
        Rect { y: top, h: (self.paper.bottom() - top).min(330), ..self.paper.centered(260, 0) }
    }

    pub fn ready(&self) -> Rect {
        self.cover().cut_bottom(84).centered(160, 50)
    }

    /// What the shell's lesson may use: the strip above our keyboard, or else down to the ruler, which spares
    /// the drawing.
    pub fn lesson(&self, screen: &Screen, has_keys: bool) -> Option<Rect> {
        let safe = screen.safe;
        match has_keys {
            true => self.has_lesson_room.then_some(Rect { h: self.keys.y - 6 - safe.y, ..safe }),
            false => Some(Rect { h: (self.ruler().bottom() + 8 - safe.y).min(safe.h), ..safe }),
        }
    }
}

/// The middle of a row's icon, on which its stamp lands.
pub fn icon(row: Rect) -> IVec2 {
    ivec2(row.x + ICON_ROOM / 2 - 1, row.center().y)
}

/// The face that an answer is written in, and how far it has slid left to keep the caret in view.
pub fn lettering(answer: &str, before_caret: &str, width: i32) -> (Face, i32) {
    let face = if Face::Heading.width(answer) + 4 <= width { Face::Heading } else { Face::Bold };
    (face, (face.width(before_caret) + 4 - width).max(0))
}
