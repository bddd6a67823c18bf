//! The words that the player has vouched for.

use isocade_engine::Lang;
use serde::{Deserialize, Serialize};

use super::Answer;
use crate::lexicon::{self, Category, Entry, Reading};

/// A word, and where it counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vouched {
    pub lang: Lang,
    pub category: Category,
    pub word: Answer,
}

/// Words that score as if they were listed, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PersonalList {
    words: Vec<Vouched>,
}

impl PersonalList {
    pub fn words(&self) -> &[Vouched] {
        &self.words
    }

    pub fn add(&mut self, vouched: Vouched) {
        if !self.words.contains(&vouched) {
            self.words.push(vouched);
        }
    }

    pub fn remove(&mut self, vouched: &Vouched) {
        self.words.retain(|other| other != vouched);
    }

    /// The bare letters of the word of which `reading` is a form.
    pub(super) fn find(&self, lang: Lang, category: Category, reading: &Reading) -> Option<String> {
        let own = self.words.iter().filter(|vouched| vouched.lang == lang && vouched.category == category);
        own.filter_map(|vouched| lexicon::readings(lang, &vouched.word).pop())
            .map(|bare| bare.letters)
            .find(|letters| Entry::new(letters).has_form(lang, category, &reading.letters))
    }
}
