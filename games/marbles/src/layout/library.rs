//! The library's pages, and its keyboard.

use isocade_engine::palette::{BLUE, GREEN, NIGHT, ORANGE, RED};
use isocade_engine::prelude::*;
use isocade_engine::ui::BUTTON_SIDE;

use crate::desk::Tab;
use crate::profile::SLOTS;
use crate::rules::catalogue;
use crate::{Marbles, text};

const GAP: i32 = 6;
const KEY_ROWS: [&str; 4] = ["1234567890", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZÉÈÀ-"];

/// Each tab's id, page and label.
pub const TABS: [(&str, Tab, Text); 4] = [
    ("tab-showpieces", Tab::Showpieces, Text::new("Showpieces", "Modèles")),
    ("tab-puzzles", Tab::Puzzles, Text::new("Puzzles", "Défis")),
    ("tab-slots", Tab::Slots(0, false), Text::new("My tracks", "Mes pistes")),
    ("tab-share", Tab::Share, Text::new("Share", "Partager")),
];

/// The area under the tabs.
pub fn page(screen: &Screen) -> Rect {
    let mut page = screen.safe.inset(GAP);
    page.cut_top(BUTTON_SIDE + 4);
    page.centered(page.w.min(660), page.h)
}

/// The row between the two top corner buttons.
pub fn header(screen: &Screen) -> Rect {
    let corner = screen.corner(Corner::TopLeft, 1);
    Rect { w: screen.corner(Corner::TopRight, 1).right() - corner.x, ..corner }
}

/// The character of the on-screen key with this number.
pub fn key_character(number: usize) -> Option<char> {
    KEY_ROWS.iter().flat_map(|row| row.chars()).nth(number)
}

fn close(screen: &Screen, layout: &mut Layout) {
    layout.add(
        Widget::button("close", screen.corner(Corner::TopRight, 0)).icon(Icon::Close).color(&RED).back(),
    );
}

fn cards(prefix: &str, count: usize, area: Rect, layout: &mut Layout) {
    let columns = count as i32 / 2;
    for index in 0..count as i32 {
        let rect = area.row(index / columns, 2, GAP).column(index % columns, columns, GAP);
        let card = Widget::button(format_args!("{prefix}-{}", index + 1), rect).look(Look::Custom);
        layout.add(if index == 0 { card.first_choice() } else { card });
    }
}

pub fn lay_out(game: &Marbles, tab: Tab, screen: &Screen, layout: &mut Layout) {
    let (lang, mut page) = (screen.lang, page(screen));
    let tab_count = TABS.len() as i32 - i32::from(screen.kiosk);
    for ((id, own, label), column) in TABS.into_iter().zip(0..tab_count) {
        let is_open = std::mem::discriminant(&own) == std::mem::discriminant(&tab);
        let button = Widget::button(id, header(screen).column(column, tab_count, 2)).label(label.get(lang));
        layout.add(button.selected(is_open).color(if is_open { &ORANGE } else { &NIGHT }));
    }
    close(screen, layout);
    let footer = |page: &mut Rect| page.cut_bottom(BUTTON_SIDE + GAP).cut_bottom(BUTTON_SIDE);
    match tab {
        Tab::Showpieces => cards("track", catalogue::showpieces().len(), page, layout),
        Tab::Puzzles => {
            if game.workshop.puzzle().is_some() {
                let rect = footer(&mut page).centered(260, BUTTON_SIDE);
                layout.add(Widget::button("sandbox", rect).label(text::SANDBOX.get(lang)).color(&BLUE));
            }
            cards("puzzle", catalogue::puzzles().len(), page, layout);
        }
        Tab::Slots(chosen, is_confirming) => {
            let (row, columns) = (footer(&mut page), 3 - i32::from(screen.kiosk));
            cards("slot", SLOTS + 1, page, layout);
            let (is_slot, is_used) = (chosen < SLOTS, !game.profile.track(chosen).is_empty());
            let can_save = is_slot && !game.track().is_empty() && game.workshop.puzzle().is_none();
            let (save, color) = if is_confirming { (text::REPLACE, &RED) } else { (text::SAVE_HERE, &BLUE) };
            let actions = [
                ("load", text::LOAD, &GREEN, is_used),
                ("save", save, color, can_save),
                ("rename", text::RENAME, &NIGHT, is_slot && is_used),
            ];
            for ((id, label, color, enabled), column) in actions.into_iter().zip(0..columns) {
                let button = Widget::button(id, row.column(column, columns, GAP)).label(label.get(lang));
                layout.add(button.color(color).enabled(enabled));
            }
        }
        Tab::Share => {
            let (row, has_track) = (footer(&mut page), !game.track().is_empty());
            let actions = [
                ("copy", text::COPY, &BLUE, has_track),
                ("export", text::EXPORT, &BLUE, has_track),
                ("paste", text::PASTE, &GREEN, true),
            ];
            for ((id, label, color, enabled), column) in actions.into_iter().zip(0..) {
                let button = Widget::button(id, row.column(column, 3, GAP)).label(label.get(lang));
                layout.add(button.color(color).enabled(enabled));
            }
        }
    }
}

pub fn keyboard(screen: &Screen, layout: &mut Layout) {
    let (page, rows) = (page(screen), KEY_ROWS.len() as i32 + 1);
    layout.start_typing();
    for (number, letter) in (0..).zip(KEY_ROWS.iter().flat_map(|row| row.chars())) {
        let rect = page.row(number / 10, rows, 4).column(number % 10, 10, 3);
        layout.add(Widget::key(format_args!("key-{number}"), rect).label(letter));
    }
    let last = |column| page.row(rows - 1, rows, 4).column(column, 3, 3);
    layout.add(Widget::key("erase", last(0)).icon(Icon::Back).pad(PadButton::West));
    layout.add(Widget::key("space", last(1)).label(text::SPACE.get(screen.lang)));
    layout.add(Widget::key("done", last(2)).icon(Icon::Check).color(&GREEN).pad(PadButton::North));
    close(screen, layout);
}
