//! Tells the player how an export, a copy or a paste went.

use std::fmt::Display;

use isocade_engine::Text;
use isocade_engine::input::Event;
use isocade_shell::App;

use super::driver::Driver;

const MOST_PASTED_BYTES: usize = 1 << 20;
const EXPORTED: Text = Text::new("Exported.", "Exporté.");
const NOT_EXPORTED: Text = Text::new("Nothing could be exported.", "L’export a échoué.");
const COPIED: Text = Text::new("Copied to the clipboard.", "Copié dans le presse-papiers.");
const NOT_COPIED: Text = Text::new("Nothing could be copied.", "La copie a échoué.");
const NOT_READ: Text = Text::new("No text could be read.", "Aucun texte n’a pu être lu.");

/// Says where a file was written, or why it was not.
pub fn exported(place: Result<impl Display, impl Display>, app: &mut App) {
    match place {
        Ok(place) => app.inform(EXPORTED, place.to_string()),
        Err(error) => app.notify(NOT_EXPORTED, error.to_string()),
    }
}

/// Says whether text reached the clipboard.
pub fn copied(outcome: Result<(), impl Display>, app: &mut App) {
    match outcome {
        Ok(()) => app.inform(COPIED, String::new()),
        Err(error) => app.notify(NOT_COPIED, error.to_string()),
    }
}

/// Hands `text` to the game, or says why not.
pub fn pasted(text: Result<String, impl Display>, driver: &mut Driver) {
    match text {
        Ok(text) if text.len() <= MOST_PASTED_BYTES => driver.send(Event::Pasted(text)),
        Ok(_) => driver.app.notify(NOT_READ, "It is longer than the limit of 1 MB.".to_owned()),
        Err(error) => driver.app.notify(NOT_READ, error.to_string()),
    }
}
