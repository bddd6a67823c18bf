//! The smallest pieces of the notation: statements, names, numbers and suffixes.

use std::ops::RangeInclusive;

/// A piece of text and the line that it is on.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The lines that say something, trimmed and without their comments.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let all = text.lines().enumerate();
    all.map(|(index, line)| Line { number: index + 1, text: uncommented(line).trim() })
        .filter(|line| !line.text.is_empty())
}

/// A `#` inside a word is a sharp; one that starts a word starts a comment.
fn uncommented(line: &str) -> &str {
    let starts_word = |at: &usize| line[..*at].chars().next_back().is_none_or(char::is_whitespace);
    line.match_indices('#').map(|(at, _)| at).find(starts_word).map_or(line, |at| &line[..at])
}

/// Splits off the first word.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Checks a name that the file defines.
pub fn name(word: &str) -> Result<&str, String> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    if word.starts_with(|c: char| c.is_ascii_alphabetic()) && word.chars().all(is_allowed) {
        Ok(word)
    } else {
        Err(format!("`{word}` is not a name: start with a letter, then use letters, digits, `-` or `_`"))
    }
}

/// Reads `NAME = REST`.
pub fn definition<'a>(keyword: &str, text: &'a str) -> Result<(&'a str, &'a str), String> {
    let (word, rest) = text.split_once('=').ok_or_else(|| format!("expected `{keyword} NAME = ...`"))?;
    Ok((name(word.trim())?, rest.trim()))
}

/// Reads a run of `key=value` words.
pub fn pairs(text: &str) -> impl Iterator<Item = Result<(&str, &str), String>> {
    text.split_whitespace()
        .map(|word| word.split_once('=').ok_or_else(|| format!("expected `setting=value`, not `{word}`")))
}

/// Reads a number within a range. `what` names it in the error.
pub fn number(what: &str, word: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    let value = word.parse().ok().filter(|value| range.contains(value)).map(crate::math::flush);
    value.ok_or_else(|| {
        format!("{what} must be a number from {} to {}, not `{word}`", range.start(), range.end())
    })
}

/// Reads a whole number from 1 to 256.
pub fn count(what: &str, word: &str) -> Result<u32, String> {
    let value = word.parse().ok().filter(|value| (1..=256).contains(value));
    value.ok_or_else(|| format!("{what} must be a whole number from 1 to 256, not `{word}`"))
}

/// Splits a count such as `*4` or `:3` from the end of a word. Without one, the count is 1.
pub fn counted<'a>(what: &str, word: &'a str, mark: char) -> Result<(&'a str, u32), String> {
    word.rsplit_once(mark).map_or(Ok((word, 1)), |(word, digits)| Ok((word, count(what, digits)?)))
}

/// Looks up `name`, `name+5` or `name-12`, and gives what it names with the semitones.
pub fn transposed<T>(what: &str, word: &str, find: impl Fn(&str) -> Option<T>) -> Result<(T, i32), String> {
    if let Some(found) = find(word) {
        return Ok((found, 0));
    }
    let unknown = || format!("no {what} above is called `{word}`");
    let (name, shift) = word.split_at(word.rfind(['+', '-']).ok_or_else(unknown)?);
    let found = find(name).ok_or_else(unknown)?;
    let semitones = shift.parse().ok().filter(|semitones| (-48..=48).contains(semitones));
    Ok((found, semitones.ok_or_else(|| format!("`{word}` must transpose by -48 to +48 semitones"))?))
}
