//! The three letters by which a player is known.

mod decency;

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

/// Three capitals, digits or dashes. Nothing else that a player types is ever stored as a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Initials([u8; 3]);

impl Initials {
    const ALPHABET: &[u8] = b"-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    /// From three characters that are known to be allowed.
    pub(crate) const fn of(letters: &[u8; 3]) -> Self {
        Self(*letters)
    }

    /// The character at `place`, from 0 to 2.
    pub fn letter(self, place: usize) -> char {
        char::from(self.0[place])
    }

    /// Whether they may be shown: they are no slur or obscenity.
    pub fn is_decent(self) -> bool {
        decency::is_decent(&self.0)
    }

    /// Themselves if they are decent, and else blank.
    pub fn or_blank(self) -> Self {
        if self.is_decent() { self } else { Self::default() }
    }

    /// With `letter` at `place`, if it is allowed.
    pub fn with(mut self, place: usize, letter: char) -> Option<Self> {
        self.0[place] =
            *Self::ALPHABET.iter().find(|&&known| char::from(known) == letter.to_ascii_uppercase())?;
        Some(self)
    }

    /// With the character at `place` moved `step` along the alphabet.
    pub fn stepped(mut self, place: usize, step: i32) -> Self {
        let index = Self::ALPHABET.iter().position(|&known| known == self.0[place]).unwrap_or(0) as i32;
        self.0[place] = Self::ALPHABET[(index + step).rem_euclid(Self::ALPHABET.len() as i32) as usize];
        self
    }
}

impl Default for Initials {
    fn default() -> Self {
        Self(*b"---")
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (0..3).try_for_each(|place| out.write_char(self.letter(place)))
    }
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        initials.to_string()
    }
}

impl TryFrom<String> for Initials {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let set = |initials: Self, (place, letter)| initials.with(place, letter);
        let initials = (text.len() <= 3).then(|| text.chars().enumerate().try_fold(Self::default(), set));
        initials.flatten().ok_or_else(|| format!("initials {text:?} are not up to three of A-Z, 0-9 and -"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn initials_hold_only_their_alphabet() {
        assert_eq!(
            Initials::try_from("z9".to_owned()).unwrap().stepped(1, 1).stepped(2, 1).to_string(),
            "Z-A"
        );
        for text in ["../", "ABCD", "é"] {
            assert!(Initials::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
