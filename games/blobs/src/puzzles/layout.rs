//! Where things are: the island, the buttons round it, the card after a try and the map.

use isocade_engine::palette::{GREEN, ORANGE, PURPLE};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use super::rules::{Chapter, Fate, Position, Stage};
use super::text;
use crate::layout::{Grid, HINT, Places, lay_out_cells};

pub const RETRY: &str = "retry";
pub const MAP: &str = "map";
pub const NEXT: &str = "next";
/// The way on from the result screen.
pub const ONWARD: &str = "onward";
/// With the puzzle's number.
pub const PUZZLE: &str = "puzzle-";
/// The arrows of the map, and how many chapters on each leads.
pub const PAGERS: [(&str, isize); 2] = [("chapter-back", -1), ("chapter-on", 1)];

/// No island uses the board's corners, so each is at most this many half tiles across and down.
const SPAN: i32 = 10;
const CARD: IVec2 = ivec2(332, 62);
const CARD_BUTTON_WIDTH: i32 = 124;

/// What fills the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Map(Chapter),
    Board,
    /// The board, with a card on how the try ended.
    Card,
    /// The map, behind the result screen.
    Farewell,
}

/// The classic game's, with larger tiles.
pub fn places(screen: &Screen, position: &Position) -> Places {
    let places = Places::new(screen, &position.attempt);
    let top = if screen.is_portrait() { places.lesson.y + 6 } else { screen.safe.y + 58 };
    let (height, widest) = (places.lesson.bottom() - 54 - top, (screen.safe.w - 8) / SPAN);
    let half_height = (height / SPAN).min(widest * 11 / 10);
    let half_tile = ivec2(widest.min(half_height * 9 / 5), half_height);
    let middle = ivec2(places.grid.middle.x, top + (height + half_height * SPAN) / 4);
    Places { grid: Grid { middle, half_tile, ..places.grid }, ..places }
}

pub fn card(screen: &Screen) -> Rect {
    screen.safe.inset(6).cut_bottom(CARD.y).centered(CARD.x, CARD.y)
}

/// The part of the card that its button leaves.
pub fn card_words(screen: &Screen) -> Rect {
    card(screen).inset(8).cut_left(CARD.x - CARD_BUTTON_WIDTH - 22)
}

/// The foot of the map: an arrow, the caption and an arrow.
pub fn map_foot(screen: &Screen) -> [Rect; 3] {
    let mut foot = screen.safe.inset(4).cut_bottom(48).centered((screen.safe.w - 8).min(520), 48);
    let (back, on) = (foot.cut_left(BUTTON_SIDE), foot.cut_right(BUTTON_SIDE));
    [back.centered(BUTTON_SIDE, BUTTON_SIDE), foot.inset_xy(4, 0), on.centered(BUTTON_SIDE, BUTTON_SIDE)]
}

/// A puzzle's part of the map, whose route winds to and fro.
pub fn map_plot(screen: &Screen, stage: Stage) -> Rect {
    let (columns, rows) = if screen.is_portrait() { (3, 5) } else { (5, 3) };
    let room = screen.safe.inset_xy(6, 54);
    let room = room.centered(room.w.min(600), room.h.min(600));
    let place = (stage.index() % Chapter::PUZZLES) as i32;
    let (row, along) = (place / columns, place % columns);
    room.row(row, rows, 0).column(if row % 2 == 0 { along } else { columns - 1 - along }, columns, 0)
}

pub fn lay_out(position: &Position, page: Page, screen: &Screen, layout: &mut Layout) {
    layout.about((page, position.stage));
    layout.lesson = None;
    let (places, lang) = (places(screen, position), screen.lang);
    let retry_keys = |button: Widget| button.pad(PadButton::West).letter('r').silent();
    match page {
        Page::Map(chapter) => return lay_out_map(position, chapter, screen, layout),
        Page::Farewell => return,
        Page::Board => {
            lay_out_cells(&places.grid, position.board().floor, layout);
            let tool = |id, rect, icon, label: Text, ramp| match screen.is_portrait() {
                true => Widget::hud(id, rect, icon).label(label.get(lang)).color(ramp),
                false => Widget::hud(id, rect, icon).look(Look::Round(ramp)),
            };
            layout.add(retry_keys(tool(RETRY, places.undo, Icon::Restart, text::RETRY, &PURPLE)));
            let hint = tool(HINT, places.hint, Icon::Hint, crate::text::HINT, &ORANGE);
            layout.add(hint.pad(PadButton::North).letter('h').enabled(position.fate().is_none()));
        }
        Page::Card => {
            let rect = card(screen).inset(9).cut_right(CARD_BUTTON_WIDTH);
            let button = |id, icon, label: Text| Widget::button(id, rect).icon(icon).label(label.get(lang));
            let button = match position.fate() {
                Some(Fate::Solved) => button(NEXT, Icon::Play, text::NEXT).color(&GREEN),
                _ => retry_keys(button(RETRY, Icon::Restart, text::RETRY)).color(&PURPLE),
            };
            layout.add(button.first_choice());
        }
    }
    layout.add(
        Widget::hud(MAP, screen.corner(Corner::TopLeft, 0), Icon::Book).pad(PadButton::Select).letter('m'),
    );
}

fn lay_out_map(position: &Position, chapter: Chapter, screen: &Screen, layout: &mut Layout) {
    for stage in chapter.stages() {
        let button =
            Widget::button(format_args!("{PUZZLE}{}", stage.number()), map_plot(screen, stage).inset(2));
        let button = button.look(Look::Custom).enabled(position.is_open(stage));
        layout.add(if stage == position.stage { button.first_choice() } else { button });
    }
    let [back, _, on] = map_foot(screen);
    let arrows = [(back, Icon::Left, PadButton::L), (on, Icon::Right, PadButton::R)];
    for ((id, offset), (rect, icon, shoulder)) in PAGERS.into_iter().zip(arrows) {
        // Left out at either end, and not greyed, so that the focus does not stay on it.
        if chapter.beside(offset).is_some() {
            layout.add(Widget::button(id, rect).icon(icon).pad(shoulder));
        }
    }
}
