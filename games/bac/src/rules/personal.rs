//! The words that the player has vouched for.

use isocade_engine::Lang;
use serde::{Deserialize, Serialize};

use super::Answer;
use crate::lexicon::{self, Category, Entry, Reading};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Vouched {
    lang: Lang,
    category: Category,
    word: Answer,
}

/// Words that count as if they were listed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PersonalList {
    words: Vec<Vouched>,
}

impl PersonalList {
    pub(super) fn add(&mut self, lang: Lang, category: Category, word: Answer) {
        let vouched = Vouched { lang, category, word };
        if !self.words.contains(&vouched) {
            self.words.push(vouched);
        }
    }

    /// The bare letters of the word of which `reading` is a form.
    pub(super) fn find(&self, lang: Lang, category: Category, reading: &Reading) -> Option<String> {
        let own = self.words.iter().filter(|vouched| vouched.lang == lang && vouched.category == category);
        own.filter_map(|vouched| lexicon::readings(lang, &vouched.word).pop())
            .map(|bare| bare.letters)
            .find(|letters| Entry::new(letters).has_form(lang, category, &reading.letters))
    }
}
