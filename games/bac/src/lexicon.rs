//! The word lists, and what counts as one of their words.
//!
//! An answer is cut down to bare letters (`spelling`), then compared with each entry under its initial,
//! allowing for the endings that each word of the entry can take (`endings`). No form is stored, and a list
//! is read one initial at a time, when that initial is first asked for (`lists`).

mod category;
mod endings;
mod lists;
mod spelling;

use isocade_engine::Lang;

pub use category::Category;
pub(crate) use lists::{Entry, entries};
pub(crate) use spelling::{Letter, Reading, readings};

/// The most characters that an answer holds.
pub const LONGEST_ANSWER: usize = 60;

/// Whether the lists accept `answer` in `category`, in a round of the answer's own initial.
pub fn accepts(lang: Lang, category: Category, answer: &str) -> bool {
    let is_listed = |reading: &Reading| matches(lang, category, reading).next().is_some();
    readings(lang, answer).iter().any(is_listed)
}

/// Every entry of a list, as it is spelt there.
pub fn words(lang: Lang, category: Category) -> impl Iterator<Item = &'static str> {
    lists::spellings(lang, category)
}

/// The entries of which `reading` is a form.
pub(crate) fn matches(
    lang: Lang,
    category: Category,
    reading: &Reading,
) -> impl Iterator<Item = &'static Entry<'static>> {
    let candidates = entries(lang, category, reading.initial);
    candidates.iter().filter(move |entry| entry.has_form(lang, category, &reading.letters))
}
