//! Words that several screens share.

use isocade_engine::Text;
pub use isocade_engine::words::{RESTART, restart_prompt};

pub const SETTINGS: Text = Text::new("Settings", "Réglages");
pub const CONTINUE: Text = Text::new("Continue", "Continuer");
pub const NEW_GAME: Text = Text::new("New game", "Nouvelle partie");
pub const BEST: Text = Text::new("Best {}", "Record {}");
