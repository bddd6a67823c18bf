//! How choices are named: in story files, in saves and on the page.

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
}
