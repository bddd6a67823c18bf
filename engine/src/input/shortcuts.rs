//! Which typed characters are commands, on any keyboard layout.

use serde::{Deserialize, Serialize};

use super::{Direction, Key};

/// The commands of one tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Shortcuts {
    /// The latest character key that is still down, and what it typed. The system repeats only the character.
    stroke: Option<(Key, Option<char>)>,
    #[serde(skip)]
    pub fired: String,
}

impl Shortcuts {
    pub fn begin_tick(&mut self) {
        self.fired.clear();
        // A key that typed nothing with its press, such as a dead key, has no claim on what comes later.
        self.stroke.take_if(|(_, typed)| typed.is_none());
    }

    pub fn key(&mut self, key: Key, down: bool) {
        if !down {
            self.stroke.take_if(|(held, _)| *held == key);
        } else if let Some(character) = key.us_character() {
            self.stroke = Some((key, None));
            // By position: a French keyboard types its digits only with Shift.
            self.fired.extend(character.is_ascii_digit().then_some(character));
        }
    }

    /// Takes a typed character. A letter that the layout has put on a key that moves is a command only if
    /// `is_insisted_on`; that key is then returned, and must not move as well.
    pub fn typed(&mut self, typed: char, is_insisted_on: impl FnOnce(char) -> bool) -> Option<Key> {
        let letter = typed.to_ascii_lowercase();
        let stroke = self.stroke.as_mut().filter(|(_, first)| first.is_none_or(|first| first == typed));
        let Some((key, first)) = stroke else {
            self.fired.push(letter);
            return None;
        };
        *first = Some(typed);
        let by_position = key.us_character()?;
        let letter = if is_of_another_script(typed) { by_position } else { letter };
        let is_displaced = letter != by_position && Direction::ALL.iter().any(|way| way.letter_key() == *key);
        if by_position.is_ascii_digit() || (is_displaced && !is_insisted_on(letter)) {
            return None;
        }
        self.fired.push(letter);
        is_displaced.then_some(*key)
    }
}

/// Whether it is Greek, Cyrillic, Arabic, Thai or the like. Unicode keeps more Latin, and punctuation, between them.
fn is_of_another_script(character: char) -> bool {
    matches!(character, '\u{370}'..'\u{1d00}' | '\u{3000}'..)
}
