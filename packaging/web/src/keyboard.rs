//! Turns a browser's keys into the engine's, through the player's bindings.

use isocade::host::driver::Driver;
use isocade::host::remapped_keys::{RemappedKeys, Stroke};
use isocade_engine::input::{Event, Key};

#[derive(Default)]
pub struct Keyboard {
    remapped: RemappedKeys,
    /// What each held key meant when it went down, by its code. Two can mean the same, as the Shift keys do.
    held: Vec<(String, Key)>,
    /// Whether the last key was remapped, and so types nothing.
    is_mute: bool,
}

impl Keyboard {
    /// `code` is the key's place and `symbol` what the layout makes of it, both as the W3C names them.
    pub fn press(&mut self, code: String, symbol: &str, driver: &mut Driver) {
        // The browser may have kept this key's last release for itself.
        self.release(&code, driver);
        self.is_mute = self.remapped.take(code.clone(), Stroke::Press, driver);
        if let Some(key) = key_of(&code, symbol).filter(|_| !self.is_mute) {
            self.send_if_alone(key, true, driver);
            self.held.push((code, key));
        }
    }

    pub fn release(&mut self, code: &str, driver: &mut Driver) {
        self.remapped.take(code.to_owned(), Stroke::Release, driver);
        if let Some(index) = self.held.iter().position(|(held, _)| held == code) {
            let (_, key) = self.held.swap_remove(index);
            self.send_if_alone(key, false, driver);
        }
    }

    pub fn type_text(&self, text: &str, driver: &mut Driver) {
        let typed = text.chars().filter(|character| !self.is_mute && !character.is_control());
        typed.for_each(|character| driver.send(Event::Typed(character)));
    }

    fn send_if_alone(&self, key: Key, down: bool, driver: &mut Driver) {
        if self.held.iter().all(|&(_, held)| held != key) {
            driver.send(Event::Key { key, down });
        }
    }
}

/// The engine's names are the W3C's, less a prefix.
fn key_of(code: &str, symbol: &str) -> Option<Key> {
    match code {
        "ShiftLeft" | "ShiftRight" => Some(Key::Shift),
        "NumpadDecimal" | "NumpadComma" if symbol != "Delete" => Some(Key::Period),
        // The keypad follows Num Lock, and a virtual keyboard gives no code.
        _ if code.is_empty() || code.starts_with("Numpad") => {
            Key::from_name(symbol.trim_start_matches("Arrow"))
        }
        _ => {
            let short = ["Key", "Digit", "Arrow"].into_iter().find_map(|prefix| code.strip_prefix(prefix));
            Key::from_name(short.unwrap_or(code))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_go_by_position_except_on_the_keypad() {
        for (code, symbol, key) in [
            ("KeyW", "z", Some(Key::W)),
            ("Digit9", "ç", Some(Key::Digit9)),
            ("ArrowLeft", "ArrowLeft", Some(Key::Left)),
            ("PageDown", "PageDown", Some(Key::PageDown)),
            ("ShiftRight", "Shift", Some(Key::Shift)),
            ("Numpad8", "8", Some(Key::Digit8)),
            ("Numpad8", "ArrowUp", Some(Key::Up)),
            ("NumpadEnter", "Enter", Some(Key::Enter)),
            ("NumpadDecimal", ",", Some(Key::Period)),
            ("NumpadDecimal", "Delete", Some(Key::Delete)),
            ("", "Backspace", Some(Key::Backspace)),
            ("BracketLeft", "Dead", None),
            ("F5", "F5", None),
        ] {
            assert_eq!(key_of(code, symbol), key, "{code} {symbol}");
        }
    }
}
