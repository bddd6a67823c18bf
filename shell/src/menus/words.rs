//! Words that several screens share.

use std::collections::BTreeMap;
use std::fmt::Display;

pub use isocade_engine::words::{RESTART, restart_prompt, yes_letter};
use isocade_engine::{GameInfo, GameOption, Invalid, Lang, Options, Values};

use jiff::civil::Date;

use crate::store::Document;
use crate::text;

pub const SEPARATOR: &str = " · ";

/// Each of `values` that differs from `usual`, as a player reads it.
pub fn options_unlike<'a>(
    usual: &'a Options,
    info: &GameInfo,
    values: &'a BTreeMap<String, String>,
    lang: Lang,
) -> impl Iterator<Item = String> + use<'a> {
    info.options.iter().filter(|it| it.on_card && it.applies_to(usual.mode().id)).filter_map(move |option| {
        let value = values.get(option.key).filter(|value| *value != usual.get(option.key))?;
        Some(option_parts(option, value, lang).concat())
    })
}

/// An option's value, after its name if it is a bare number.
pub fn option_parts<'a>(option: &GameOption, value: &'a str, lang: Lang) -> [&'a str; 3] {
    let is_number = matches!(option.values, Values::Number { .. });
    let (name, space) = if is_number { (option.label.get(lang), " ") } else { ("", "") };
    [name, space, option.value_label(value, lang)]
}

/// As in `4 Jan 2027`.
pub fn short_date(date: Date, lang: Lang) -> impl Display {
    let month = text::SHORT_MONTHS[date.month() as usize - 1].get(lang);
    std::fmt::from_fn(move |out| write!(out, "{} {month} {}", date.day(), date.year()))
}

/// Names a save that cannot be played. The cause is technical and in English, so other languages leave it out.
pub fn unplayable(document: Document, cause: &Invalid, lang: Lang) -> String {
    let name = document.file_name();
    if lang == Lang::En { format!("{name}: {cause}") } else { name }
}
