//! The page that lists the words that the player has vouched for, where they can be removed.

use isocade_engine::palette::{BLUE, GREEN, RED};
use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use serde::{Deserialize, Serialize};

use crate::lexicon::Category;
use crate::rules::{PersonalList, Vouched};
use crate::stage::Stage;
use crate::text;

/// The words lie in the rows of a sheet.
const ROWS: usize = Category::COUNT;
/// By this age, a page has been turned.
const REST_TICKS: u32 = seconds(0.5);

/// What the player asks of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Removes the word in this row, or puts it back.
    Toggle(usize),
    Turn {
        is_backward: bool,
    },
    Close,
}

/// The open page.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MyWords {
    /// The list as it was on opening, newest first. A removed word thus keeps its row, and can be put back.
    words: Vec<Vouched>,
    /// From 0.
    pub page: usize,
    /// Ticks since that page came up.
    pub age: u32,
}

impl MyWords {
    pub fn open(list: &PersonalList) -> Self {
        Self { words: list.words().iter().rev().cloned().collect(), page: 0, age: 0 }
    }

    pub fn page_count(&self) -> usize {
        self.words.len().div_ceil(ROWS)
    }

    /// The words on show, each with the category whose row it borrows.
    pub fn rows(&self) -> impl Iterator<Item = (Category, &Vouched)> {
        Category::ALL.into_iter().zip(self.words.iter().skip(self.page * ROWS))
    }

    pub fn tick(&mut self) {
        self.age = REST_TICKS.min(self.age + 1);
    }

    pub fn is_still(&self) -> bool {
        self.age == REST_TICKS
    }

    /// Wraps round at either end.
    pub fn turn(&mut self, is_backward: bool) {
        let count = self.page_count().max(1);
        (self.page, self.age) = ((self.page + if is_backward { count - 1 } else { 1 }) % count, 0);
    }

    pub fn toggle(&self, row: usize, list: &mut PersonalList) {
        match self.rows().nth(row) {
            Some((_, word)) if list.words().contains(word) => list.remove(word),
            Some((_, word)) => list.add(word.clone()),
            None => {}
        }
    }

    pub fn lay_out(&self, list: &PersonalList, stage: &Stage, lang: Lang, layout: &mut Layout) {
        let back = Widget::button("back", stage.submit).label(text::BACK.get(lang));
        layout.add(back.color(&GREEN).back().first_choice().silent());
        for (row, word) in self.rows() {
            let (icon, ramp) =
                if list.words().contains(word) { (Icon::Trash, &RED) } else { (Icon::Undo, &BLUE) };
            let button = Widget::button(format_args!("word-{}", row.index() + 1), stage.vouch(row));
            layout.add(button.icon(icon).color(ramp).silent());
        }
        if self.page_count() > 1 {
            let [previous, _, next] = stage.pager();
            let arrow = |id, rect, icon| Widget::button(id, rect).icon(icon).color(&BLUE).silent();
            layout.add(arrow("page-previous", previous, Icon::Left).pad(PadButton::L));
            layout.add(arrow("page-next", next, Icon::Right).pad(PadButton::R));
        }
    }
}

/// What choosing the widget `id` asks for.
pub fn request(id: Id) -> Option<Request> {
    match &*id {
        "back" => Some(Request::Close),
        "page-previous" => Some(Request::Turn { is_backward: true }),
        "page-next" => Some(Request::Turn { is_backward: false }),
        _ => id.number_after("word-")?.checked_sub(1).map(Request::Toggle),
    }
}
