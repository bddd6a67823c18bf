//! How choices are named: on the page, on the keyboard and in scripts.

use serde::{Deserialize, Serialize};

/// The letters of a scene's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Letter {
    A,
    B,
    C,
    D,
}

impl Letter {
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub fn key(self) -> char {
        char::from(b'a' + self as u8)
    }

    pub fn capital(self) -> char {
        self.key().to_ascii_uppercase()
    }

    pub fn target(self) -> &'static str {
        ["choice-a", "choice-b", "choice-c", "choice-d"][self as usize]
    }
}
