//! The words that the player has vouched for.

use isocade_engine::Lang;
use serde::{Deserialize, Serialize};

use super::Answer;
use super::lexicon::{self, Category, Entry, Variant};

/// A word, and where it counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vouched {
    pub lang: Lang,
    pub category: Category,
    pub word: Answer,
}

/// Words that score as if they were listed, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PersonalList(Vec<Vouched>);

impl PersonalList {
    pub fn words(&self) -> &[Vouched] {
        &self.0
    }

    pub fn add(&mut self, vouched: Vouched) {
        if !self.0.contains(&vouched) {
            self.0.push(vouched);
        }
    }

    pub fn toggle(&mut self, vouched: &Vouched) {
        match self.0.contains(vouched) {
            true => self.0.retain(|other| other != vouched),
            false => self.0.push(vouched.clone()),
        }
    }

    /// The bare letters of the word of which `variant` is a form.
    pub(super) fn find(&self, lang: Lang, category: Category, variant: &Variant) -> Option<String> {
        let own = self.0.iter().filter(|vouched| vouched.lang == lang && vouched.category == category);
        own.filter_map(|vouched| lexicon::variants(lang, &vouched.word).pop())
            .map(|bare| bare.letters)
            .find(|letters| Entry::new(letters).has_form(lang, category, &variant.letters))
    }
}
