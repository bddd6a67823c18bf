//! The page that lists the words that the player has vouched for, where they can be removed.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::lexicon::Category;
use crate::rules::{PersonalList, Vouched};

/// The words lie in the rows of a sheet.
const ROWS: usize = Category::COUNT;

/// The open page.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MyWords {
    /// The list as it was on opening, newest first. A removed word thus keeps its row, and can be put back.
    words: Vec<Vouched>,
    /// From 0.
    pub page: usize,
    /// Since that page came up.
    pub age: Age,
}

impl MyWords {
    pub fn open(list: &PersonalList) -> Self {
        Self { words: list.words().iter().rev().cloned().collect(), page: 0, age: Age(0) }
    }

    pub fn page_count(&self) -> usize {
        self.words.len().div_ceil(ROWS)
    }

    /// The words on show, each with the category whose row it borrows.
    pub fn rows(&self) -> impl Iterator<Item = (Category, &Vouched)> {
        Category::ALL.into_iter().zip(self.words.iter().skip(self.page * ROWS))
    }

    /// Wraps round at either end.
    pub fn turn(&mut self, is_backward: bool) {
        let count = self.page_count().max(1);
        (self.page, self.age) = ((self.page + if is_backward { count - 1 } else { 1 }) % count, Age(0));
    }
}
