//! The text of one field.

use std::ops::Deref;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};
use unicode_normalization::char::{compose, is_combining_mark};

use super::lexicon::LONGEST_ANSWER;

/// A short line of characters that can be shown, with accents composed. Places in it count characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Answer(String);

impl Answer {
    /// What is left of `text` after typing it.
    pub fn typed(text: &str) -> Self {
        let mut answer = Self::default();
        text.chars().fold(0, |caret, character| answer.insert(caret, character).unwrap_or(caret));
        answer
    }

    pub fn length(&self) -> usize {
        self.0.chars().count()
    }

    /// The text up to a place.
    pub fn before(&self, place: usize) -> &str {
        self.0.char_indices().nth(place).map_or(&self.0, |(offset, _)| &self.0[..offset])
    }

    /// Types `character` at `caret` and gives the new caret, unless the character has no place here.
    pub fn insert(&mut self, caret: usize, character: char) -> Option<usize> {
        let before = self.before(caret);
        let (offset, previous) = (before.len(), before.chars().next_back());
        if is_combining_mark(character) {
            let base = previous?;
            let accented = compose(base, character).filter(|&accented| can_show(accented))?;
            self.0.replace_range(offset - base.len_utf8()..offset, accented.encode_utf8(&mut [0; 4]));
            return Some(caret);
        }
        let character = match character {
            'ʼ' | '´' => '’',
            '\u{2010}' | '\u{2011}' => '-',
            _ if character.is_whitespace() => ' ',
            _ => character,
        };
        let is_stray_space = character == ' ' && previous.is_none_or(|previous| previous == ' ');
        if is_stray_space || !can_show(character) || self.length() >= LONGEST_ANSWER {
            return None;
        }
        self.0.insert(offset, character);
        Some(caret + 1)
    }

    /// Removes the character after a place, and says whether there was one.
    pub fn remove(&mut self, place: usize) -> bool {
        self.0.char_indices().nth(place).map(|(offset, _)| self.0.remove(offset)).is_some()
    }
}

fn can_show(character: char) -> bool {
    character != char::REPLACEMENT_CHARACTER && !character.is_control() && Face::Heading.has_glyph(character)
}

impl Deref for Answer {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Answer {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text: String = unicode_normalization::UnicodeNormalization::nfc(text.as_str()).collect();
        if text.chars().count() > LONGEST_ANSWER {
            return Err(format!("an answer is over {LONGEST_ANSWER} characters long"));
        }
        match text.chars().find(|&character| !can_show(character)) {
            Some(character) => Err(format!("an answer cannot hold {character:?}")),
            None => Ok(Self(text)),
        }
    }
}
