//! Turns any host's key presses into events, through the player's bindings and the remapping wizard.

mod names;
#[cfg(test)]
mod tests;

use isocade_engine::input::{Direction, Event, Key, Pad};
use isocade_shell::Switch;
use isocade_shell::store::Meaning;

pub use self::names::key_of;
use crate::driver::Driver;

/// A key that went down. Hosts leave out the system's repeats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Press<'a> {
    /// What the key is called in bindings; empty if it has no name.
    pub name: &'a str,
    /// What it means unless the player has remapped it.
    pub key: Option<Key>,
    /// What it types.
    pub text: &'a str,
    /// Whether the host has a use of its own for it, as for Ctrl+V.
    pub is_reserved: bool,
}

/// The keys that are down.
#[derive(Default)]
pub struct Keyboard {
    /// What each meant when it went down, by its name. Two can mean the same, as the Shift keys do.
    held: Vec<(String, Meaning)>,
    /// Whether the last key was put to another use, and so types nothing.
    is_mute: bool,
}

impl Keyboard {
    /// Sends a key and then its text, which the engine pairs within one tick. Returns whether the press is
    /// left to the host: it is reserved, and the player has not remapped it.
    pub fn press(&mut self, press: Press, driver: &mut Driver) -> bool {
        // The system may have kept this key's last release for itself.
        self.release(press.name, driver);
        let switch = Switch { pad: None, name: press.name.to_owned() };
        let can_be_bound = !press.name.is_empty() && !driver.is_replay();
        let is_for_wizard = can_be_bound && driver.app.capture_press(&switch);
        let bound = binding(press, driver).filter(|_| can_be_bound);
        let is_remapped = is_for_wizard || bound.is_some();
        self.is_mute = is_remapped || press.is_reserved;

        let usual = press.key.map(Meaning::Key).filter(|_| !self.is_mute);
        if let Some(meaning) = bound.or(usual).filter(|_| !is_for_wizard) {
            self.send_if_alone(meaning, true, driver);
            self.held.push((switch.name, meaning));
        }
        self.type_text(press.text, driver);
        press.is_reserved && !is_remapped
    }

    /// Lets go of the key `name`, if the app saw it go down.
    pub fn release(&mut self, name: &str, driver: &mut Driver) {
        if let Some(index) = self.held.iter().position(|(held, _)| held == name) {
            let (_, meaning) = self.held.swap_remove(index);
            self.send_if_alone(meaning, false, driver);
        }
    }

    /// Types what the last keys came to, such as an accent that the system has composed.
    pub fn type_text(&self, text: &str, driver: &mut Driver) {
        for character in text.chars().filter(|character| !character.is_control()) {
            driver.app.watch_typing(character);
            if !self.is_mute {
                driver.send(Event::Typed(character));
            }
        }
    }

    fn send_if_alone(&self, meaning: Meaning, down: bool, driver: &mut Driver) {
        if self.held.iter().all(|&(_, held)| held != meaning) {
            driver.send(match meaning {
                Meaning::Key(key) => Event::Key { key, down },
                Meaning::Pad(button) => Event::Button { pad: Pad::First, button, down },
                Meaning::Pad2(button) => Event::Button { pad: Pad::Second, button, down },
            });
        }
    }
}

/// Whether Ctrl with this key pastes. `symbol` is its letter in the layout, which may have no V.
pub fn pastes(key: Option<Key>, symbol: &str) -> bool {
    symbol.eq_ignore_ascii_case("v") || (key == Some(Key::V) && !symbol.is_ascii())
}

/// What the player has made of a key, if that applies now.
fn binding(press: Press, driver: &Driver) -> Option<Meaning> {
    let meaning = *driver.app.bindings().keys.get(press.name)?;
    // Two players need both WASD and the arrows, whatever one player has made of them.
    let steers =
        Direction::ALL.iter().any(|way| [way.key(), way.letter_key()].map(Some).contains(&press.key));
    let is_needed = driver.app.is_typing() || (steers && driver.app.shares_keyboard());
    // An encoder that stands for a pad has no letters to type, and a seat of its own.
    (!is_needed || !matches!(meaning, Meaning::Key(_))).then_some(meaning)
}
