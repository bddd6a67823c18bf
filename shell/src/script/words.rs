//! The words of a script's line, with errors that say what was expected.

use std::str::FromStr;

use isocade_engine::glam::{Vec2, vec2};
use serde_json::Value;

use crate::store::{Allowance, FileError};

pub type Parsed<T> = Result<T, String>;

/// An error may quote a name several times over.
const MAX_NAME_BYTES: usize = 1000;

pub fn short(name: &str) -> Parsed<&str> {
    match name.len() {
        0..=MAX_NAME_BYTES => Ok(name),
        _ => Err(format!("{} is longer than the limit of {MAX_NAME_BYTES} bytes", quoted(name))),
    }
}

/// A word for an error message: escaped, and cut short.
pub fn quoted(word: &str) -> String {
    let short: String = word.chars().take(40).collect();
    format!("{short:?}{}", if short.len() < word.len() { "…" } else { "" })
}

fn missing(expected: &str) -> String {
    format!("expected {expected}, found the end of the line")
}

/// What is left of a line.
pub struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let line = self.0.trim_start();
        let word;
        (word, self.0) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(word).filter(|word| !word.is_empty())
    }

    /// The first word in lower case, unless the line is blank or a comment.
    pub fn step_name(&mut self) -> Option<String> {
        self.next().filter(|name| !name.starts_with('#')).map(str::to_ascii_lowercase)
    }

    pub fn end(mut self, step: &str) -> Parsed<()> {
        let Some(extra) = self.next() else { return Ok(()) };
        let advice = if extra.starts_with('#') { "; a comment needs a line of its own" } else { "" };
        Err(format!("unexpected {} after the {step} step{advice}", quoted(extra)))
    }

    pub fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0).trim()
    }

    pub fn text(&mut self) -> Parsed<&'a str> {
        Some(self.rest()).filter(|text| !text.is_empty()).ok_or_else(|| "expected some text".to_owned())
    }

    pub fn word(&mut self, expected: &str) -> Parsed<&'a str> {
        short(self.next().ok_or_else(|| missing(expected))?)
    }

    pub fn named<T>(&mut self, expected: &str, read: impl Fn(&str) -> Option<T>) -> Parsed<T> {
        let word = self.word(expected)?;
        read(word).ok_or_else(|| format!("expected {expected}, found {}", quoted(word)))
    }

    /// One value or more, with spaces or commas between them.
    pub fn list<T: FromStr<Err = String> + PartialEq>(&mut self, expected: &str) -> Parsed<Vec<T>> {
        let mut values = Vec::new();
        for word in
            self.rest().split(|it: char| it == ',' || it.is_whitespace()).filter(|word| !word.is_empty())
        {
            let value = short(word)?.parse()?;
            if values.contains(&value) {
                return Err(format!("{} is listed twice", quoted(word)));
            }
            values.push(value);
        }
        if values.is_empty() { Err(missing(expected)) } else { Ok(values) }
    }

    /// Takes `KEYWORD N` off the end of the line, if it is there.
    pub fn trailing_ticks(&mut self, keyword: &str) -> Parsed<Option<u32>> {
        let split = |text: &'a str| text.trim_end().rsplit_once(char::is_whitespace).unwrap_or(("", text));
        let (before, number) = split(self.0);
        let (before, word) = split(before);
        if !word.trim().eq_ignore_ascii_case(keyword) {
            return Ok(None);
        }
        self.0 = before;
        Words(number).number("a number of ticks").map(Some)
    }

    pub fn number<T: FromStr>(&mut self, expected: &str) -> Parsed<T> {
        self.named(expected, |word| word.parse().ok())
    }

    pub fn finite(&mut self, expected: &str) -> Parsed<f32> {
        self.named(expected, |word| word.parse().ok().filter(|number: &f32| number.is_finite()))
    }

    pub fn point(&mut self) -> Parsed<Vec2> {
        Ok(vec2(self.finite("a number for X")?, self.finite("a number for Y")?))
    }

    pub fn either(&mut self, yes: &str, no: &str) -> Parsed<bool> {
        let read = |word: &str| [no, yes].iter().position(|known| known.eq_ignore_ascii_case(word));
        self.named(&format!("{yes} or {no}"), read).map(|index| index == 1)
    }

    pub fn json(&mut self, allowance: &mut Allowance) -> Parsed<Value> {
        let text = self.rest();
        allowance.parse(text).map_err(|error| match error {
            FileError::TooMuch(limit) => format!("the script passes the limit of {limit}"),
            _ => format!("expected JSON (strings take double quotes), found {}", quoted(text)),
        })
    }

    /// Unlike [`json`](Self::json), it leaves accents as they are: they are what was typed.
    pub fn json_string(&mut self) -> Parsed<String> {
        let text = self.rest();
        serde_json::from_str(text)
            .map_err(|_| format!("expected a string in double quotes, found {}", quoted(text)))
    }
}
