//! Tells the player how an export, a copy, a paste or the opening of a file went.
//!
//! The screen gets a sentence in the player's language. The cause is English, so it is returned for the
//! host's log.

use std::fmt::Display;

use isocade_engine::Text;
use isocade_engine::input::Event;
use isocade_shell::App;
use isocade_shell::script::MAX_PASTE_BYTES;
use isocade_shell::store::{FileError, decode_text};

use crate::driver::Driver;
use crate::text;

/// Says where a file was written, or that it was not.
pub fn exported(place: Result<impl Display, impl Display>, app: &mut App) -> Result<(), String> {
    let place = place.map_err(|cause| refuse(text::NOT_EXPORTED, "", cause, app))?;
    app.inform(text::EXPORTED, place.to_string());
    Ok(())
}

/// Says whether text reached the clipboard.
pub fn copied(outcome: Result<(), impl Display>, app: &mut App) -> Result<(), String> {
    outcome.map_err(|cause| refuse(text::NOT_COPIED, "", cause, app))?;
    app.inform(text::COPIED, String::new());
    Ok(())
}

/// Hands the clipboard's text to the game, or says why not.
pub fn pasted(text: Result<String, impl Display>, driver: &mut Driver) -> Result<(), String> {
    let text = text.map_err(|cause| refuse(text::NOT_PASTED, "", cause, &mut driver.app))?;
    deliver(text, "", driver)
}

/// Hands a file's text to the game as a paste, or says why not. Its `name` may be empty.
pub fn opened(name: &str, bytes: Result<Vec<u8>, impl Display>, driver: &mut Driver) -> Result<(), String> {
    let bytes = bytes.map_err(|cause| unreadable(name, cause, &mut driver.app))?;
    let text = decode_text(&bytes).map_err(|error| {
        let headline = if matches!(error, FileError::TooLarge) { text::TOO_LONG } else { text::NOT_TEXT };
        refuse(headline, name, error, &mut driver.app)
    })?;
    deliver(text, name, driver)
}

/// As [`opened`], for a file that a browser has decoded, leaving U+FFFD for what is not text. Decoding it here would
/// add 110 KB of tables to the download.
pub fn opened_as_text(name: &str, text: String, driver: &mut Driver) -> Result<(), String> {
    if text.len() <= MAX_PASTE_BYTES && text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(refuse(text::NOT_TEXT, name, "Nothing was opened.", &mut driver.app));
    }
    deliver(text, name, driver)
}

/// Says that a file could not be read. Returns the line for the log.
pub fn unreadable(name: &str, cause: impl Display, app: &mut App) -> String {
    refuse(text::NOT_OPENED, name, cause, app)
}

/// Shows `headline` and a file's name, which may be empty. Returns the line for the log.
pub fn refuse(headline: Text, name: &str, cause: impl Display, app: &mut App) -> String {
    app.notify(headline, name.to_owned());
    let separator = if name.is_empty() { "" } else { ": " };
    format!("{} {name}{separator}{cause}", headline.get(isocade_engine::Lang::En))
}

fn deliver(text: String, name: &str, driver: &mut Driver) -> Result<(), String> {
    if text.len() > MAX_PASTE_BYTES {
        return Err(refuse(text::TOO_LONG, name, "Nothing was pasted.", &mut driver.app));
    }
    driver.send(Event::Pasted(text));
    Ok(())
}

#[cfg(test)]
mod tests {
    use isocade_engine::Lang;
    use isocade_shell::Launch;
    use isocade_shell::script::Header;
    use isocade_shell::store::MAX_FILE_BYTES;

    use super::*;

    const CAUSE: &str = "Permission denied";

    fn in_french() -> Driver {
        let header = Header { lang: Some(Lang::Fr), ..Header::default() };
        Driver::new(App::new(Launch::new(isocade_registry::GAMES, header)).unwrap(), None)
    }

    fn open(bytes: Vec<u8>, driver: &mut Driver) -> Result<(), String> {
        opened("piste.json", Ok::<_, &str>(bytes), driver)
    }

    #[test]
    fn a_file_arrives_as_a_paste_without_its_byte_order_mark() {
        let text = "\u{feff}première";
        for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            let mut driver = in_french();
            assert_eq!(open(bytes, &mut driver), Ok(()));
            assert_eq!(driver.pending(), [Event::Pasted("première".into())]);
        }
    }

    #[test]
    fn the_screen_gets_a_sentence_and_a_name_and_the_log_gets_the_cause() {
        type Attempt = fn(&mut Driver) -> Result<(), String>;
        let cases: [(Attempt, Text, &str, &str); 8] = [
            (|driver| exported(Err::<&str, _>(CAUSE), &mut driver.app), text::NOT_EXPORTED, "", CAUSE),
            (|driver| copied(Err(CAUSE), &mut driver.app), text::NOT_COPIED, "", CAUSE),
            (|driver| pasted(Err(CAUSE), driver), text::NOT_PASTED, "", CAUSE),
            (
                |driver| pasted(Ok::<_, &str>("x".repeat(MAX_PASTE_BYTES + 1)), driver),
                text::TOO_LONG,
                "",
                "1 MB",
            ),
            (|driver| opened("piste.json", Err(CAUSE), driver), text::NOT_OPENED, "piste.json", CAUSE),
            (|driver| open(b"a\n\xe9t\xe9".into(), driver), text::NOT_TEXT, "piste.json", "line 2"),
            (|driver| open(vec![b' '; MAX_PASTE_BYTES + 1], driver), text::TOO_LONG, "piste.json", "1 MB"),
            (|driver| open(vec![b' '; MAX_FILE_BYTES + 1], driver), text::TOO_LONG, "piste.json", "1 MB"),
        ];
        for (attempt, headline, name, cause) in cases {
            let (mut driver, mut expected) = (in_french(), in_french());
            let line = attempt(&mut driver).unwrap_err();
            assert!(line.contains(cause), "{line}");
            expected.app.notify(headline, name.to_owned());
            assert_eq!(driver.app.report().text, expected.app.report().text);
            assert_eq!(driver.pending(), []);
        }
    }
}
