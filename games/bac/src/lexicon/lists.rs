//! The files under `words/`, indexed by initial on first use.

use std::sync::OnceLock;

use isocade_engine::Lang;

use super::spelling::{self, Letter, Word};
use super::{Category, endings};

/// The files of each category in one language, in the order of [`Category::ALL`].
macro_rules! files {
    ($lang:literal) => {
        files!($lang: "country" "animal" "name" "object" "job" "produce")
    };
    ($lang:literal: $($category:literal)*) => {
        [$(include_str!(concat!("../../words/", $lang, "/", $category, ".txt"))),*]
    };
}

static FILES: [[&str; Category::COUNT]; 2] = [files!("en"), files!("fr")];
static SHARED_NAMES: &str = include_str!("../../words/names.txt");

/// One word of a list.
#[derive(Debug)]
pub struct Entry<'a> {
    /// As it is shown.
    pub spelling: &'a str,
    words: Box<[Word]>,
}

impl<'a> Entry<'a> {
    pub fn new(spelling: &'a str) -> Self {
        Self { spelling, words: spelling::split(spelling).into() }
    }

    /// Its bare letters, which are the same in every list that has it.
    pub fn letters(&self) -> String {
        spelling::join(&self.words)
    }

    /// Whether the bare `letters` are it, its plural or its feminine.
    pub fn has_form(&self, lang: Lang, category: Category, letters: &str) -> bool {
        endings::is_form(lang, category, &self.words, letters)
    }
}

pub fn spellings(lang: Lang, category: Category) -> impl Iterator<Item = &'static str> {
    let shared = if category == Category::Name { SHARED_NAMES } else { "" };
    let lines = FILES[lang as usize][category.index()].lines().chain(shared.lines());
    let spellings = lines.filter(|line| !line.starts_with('#')).flat_map(|line| line.split(','));
    spellings.map(str::trim).filter(|spelling| !spelling.is_empty())
}

/// The entries that start with `initial`, the most everyday first.
pub fn entries(lang: Lang, category: Category, initial: Letter) -> &'static [Entry<'static>] {
    type ByInitial = [OnceLock<Vec<Entry<'static>>>; Letter::COUNT];
    static INDEX: [[ByInitial; Category::COUNT]; 2] =
        [const { [const { [const { OnceLock::new() }; _] }; _] }; _];

    INDEX[lang as usize][category.index()][initial.index()].get_or_init(|| {
        let has_initial = |spelling: &&str| match spelling.as_bytes().first() {
            Some(first) if first.is_ascii() => char::from(first.to_ascii_uppercase()) == char::from(initial),
            _ => Letter::starting(spelling) == Some(initial),
        };
        spellings(lang, category).filter(has_initial).map(Entry::new).collect()
    })
}
