//! A game's part of the result screen.

use std::fmt::Display;

/// A way on from the result screen. Choosing it reaches the game as [`Tick::activated`](crate::Tick::activated).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndingAction {
    /// Its target id.
    pub id: &'static str,
    /// Its label.
    pub label: String,
    /// The character that chooses it.
    pub letter: Option<char>,
}

/// The game's part of the result screen, in the player's language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// The headline, such as `Game Over`.
    pub banner: String,
    /// One sentence on what happened; may be empty.
    pub detail: String,
    /// Up to four labelled figures.
    pub figures: Vec<(String, String)>,
    /// Offered first, beside restarting and leaving.
    pub action: Option<EndingAction>,
}

impl Ending {
    /// One with only a headline.
    pub fn new(banner: impl Display) -> Self {
        Self { banner: banner.to_string(), ..Self::default() }
    }

    /// With its sentence.
    pub fn detail(self, detail: impl Display) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    /// With one more labelled figure.
    pub fn figure(mut self, name: impl Display, value: impl Display) -> Self {
        self.figures.push((name.to_string(), value.to_string()));
        self
    }

    /// With a way on, if there is one.
    pub fn action(self, action: impl Into<Option<EndingAction>>) -> Self {
        Self { action: action.into(), ..self }
    }
}
