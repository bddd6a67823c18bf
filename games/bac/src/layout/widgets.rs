//! What can be tapped or focused on each page.

use isocade_engine::palette::{BLUE, GREEN, ORANGE, PURPLE, RED};
use isocade_engine::prelude::*;
use isocade_engine::ui::Id;

use super::Places;
use super::keyboard::{self, Cap};
use crate::rules::lexicon::Category;
use crate::rules::{Phase, Position};
use crate::text;

/// What the widgets depend on, besides the position.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// Whether our keyboard is up.
    pub has_keys: bool,
    /// Whether keys may be meant for a field, so that no button should take them.
    pub is_typing: bool,
    /// Whether the stamps are still falling, or the clock has only just shut the notebook.
    pub is_busy: bool,
}

pub fn field_id(category: Category) -> Id {
    Id::new(format_args!("field-{}", category.id()))
}

pub fn vouch_id(category: Category) -> Id {
    Id::new(format_args!("vouch-{}", category.id()))
}

pub fn offers_vouching(position: &Position, category: Category, screen: &Screen) -> bool {
    !screen.kiosk && position.can_vouch(category)
}

pub fn lay_out(position: &Position, places: &Places, now: Conditions, screen: &Screen, layout: &mut Layout) {
    let (lang, takes_focus) = (screen.lang, !now.is_typing);
    let new_letter =
        Widget::button("new-letter", places.new_letter).label(text::NEW_LETTER.get(lang)).color(&BLUE);
    let new_letter = position.can_change_letter().then_some(new_letter.silent());
    if now.is_typing {
        layout.start_typing();
    }
    let mut add = |widget| layout.add(widget);
    match position.phase {
        Phase::Writing(_) => {
            for category in Category::ALL {
                add(Widget::world(field_id(category), places.field(category)).tappable());
            }
            let submit = Widget::button("submit", places.submit).label(text::SUBMIT.get(lang)).color(&GREEN);
            add(submit.focusable(false).pad(PadButton::North).silent());
            // Select changes the letter, or takes back the change.
            let on_select = |button: Widget| button.focusable(false).pad(PadButton::Select);
            if position.letter_set_aside().is_some() {
                let take_back = Widget::button("take-back", screen.corner(Corner::TopLeft, 0));
                add(on_select(take_back.icon(Icon::Undo).color(&ORANGE).silent()));
                new_letter.into_iter().for_each(|button| add(button.focusable(false)));
            } else {
                new_letter.into_iter().for_each(|button| add(on_select(button)));
            }
            if now.has_keys {
                let first = Cap::of(position.round.letter);
                for key in keyboard::keys(places.keys, position.word_lang(lang)) {
                    add(if key.cap == first { key.widget().first_choice() } else { key.widget() });
                }
            }
        }
        // The button lies where the last player's fingers are still typing.
        Phase::Handover(_) if now.is_busy => {}
        Phase::Handover(_) => {
            let ready = Widget::button("ready", places.ready()).label(text::READY.get(lang)).color(&GREEN);
            add(ready.focusable(takes_focus).silent());
        }
        Phase::Marked(_) => {
            if !now.is_busy {
                let [go_on, book] = places.marked_buttons(screen);
                let go_on = Widget::button("continue", go_on).label(text::CONTINUE.get(lang));
                add(go_on.color(&GREEN).focusable(takes_focus).first_choice().silent());
                if !screen.kiosk {
                    let book = Widget::button("my-words", book).icon(Icon::Book).color(&PURPLE);
                    add(book.focusable(takes_focus).letter('m').pad(PadButton::West).silent());
                }
                for category in Category::ALL.into_iter().filter(|&it| offers_vouching(position, it, screen))
                {
                    let vouch = Widget::button(vouch_id(category), places.vouch(category));
                    add(vouch.label(text::VOUCH.get(lang)).color(&ORANGE).focusable(takes_focus).silent());
                }
            }
            new_letter.into_iter().for_each(|button| add(button.focusable(takes_focus)));
        }
        Phase::Closed => {}
    }
}

/// For the page of the player's words. `rows` says of each word on show whether it is still in the list.
pub fn lay_out_my_words(
    rows: impl Iterator<Item = (Category, bool)>,
    page_count: usize,
    places: &Places,
    lang: Lang,
    layout: &mut Layout,
) {
    layout.about("my words");
    let back = Widget::button("back", places.submit).label(text::my_words::BACK.get(lang));
    layout.add(back.color(&GREEN).back().first_choice().silent());
    for (row, is_kept) in rows {
        let (icon, ramp) = if is_kept { (Icon::Trash, &RED) } else { (Icon::Undo, &BLUE) };
        let button = Widget::button(format_args!("word-{}", row.index() + 1), places.vouch(row));
        layout.add(button.icon(icon).color(ramp).silent());
    }
    if page_count > 1 {
        let [previous, _, next] = places.pager();
        let arrow = |id, rect, icon| Widget::button(id, rect).icon(icon).color(&BLUE).silent();
        layout.add(arrow("page-previous", previous, Icon::Left).pad(PadButton::L));
        layout.add(arrow("page-next", next, Icon::Right).pad(PadButton::R));
    }
}
