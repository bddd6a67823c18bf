//! The strings of the tables in `text/`, and which of them says what.

mod report_card;

use std::fmt::Display;

use isocade_engine::prelude::*;

pub use report_card::{comment, ending, remark};

use crate::rules::lexicon::{Category, Letter};
use crate::rules::{Position, Verdict};

isocade_engine::text_tables!();

pub fn category(category: Category) -> Text {
    CATEGORIES[category.index()]
}

/// Why an answer scored nothing.
pub fn reason(verdict: Verdict, letter: Letter, lang: Lang) -> impl Display {
    let reason = match verdict {
        Verdict::Valid => Text::same(""),
        Verdict::Waived => reason::WAIVED,
        Verdict::Empty => reason::EMPTY,
        Verdict::WrongLetter => reason::WRONG_LETTER,
        Verdict::Repeated => reason::REPEATED,
        Verdict::Unknown => reason::UNKNOWN,
        Verdict::Misplaced(home) => reason::MISPLACED[home.index()],
    };
    fill!(reason, lang, letter)
}

pub fn seat(position: &Position, seat: usize) -> Text {
    match position.rival_at(seat) {
        Some(level) => RIVALS[level as usize],
        None if position.config.people == 1 => YOU,
        None => PLAYERS[seat],
    }
}
