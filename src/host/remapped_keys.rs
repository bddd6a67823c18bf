//! Applies the player's bindings to the keyboard, and offers its presses to the remapping wizard.

use isocade_engine::input::{Event, Pad};
use isocade_shell::Switch;
use isocade_shell::store::Meaning;

use super::driver::Driver;

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It went down.
    Press,
    /// It is still down, and the system says so again.
    Repeat,
    /// It came up.
    Release,
}

/// What each held, remapped key meant when it went down.
#[derive(Default)]
pub struct RemappedKeys(Vec<(String, Meaning)>);

impl RemappedKeys {
    /// Deals with `stroke` if it concerns remapping, and says whether it did. `name` is stored in bindings.
    pub fn take(&mut self, name: String, stroke: Stroke, driver: &mut Driver) -> bool {
        if let Some(index) = self.0.iter().position(|(held, _)| *held == name) {
            if stroke == Stroke::Release {
                driver.send(event_of(self.0.swap_remove(index).1, false));
            }
            return true;
        }
        if stroke != Stroke::Press || driver.is_replay() {
            return false;
        }
        let switch = Switch { pad: None, name };
        if driver.app.hear_press(&switch) {
            return true;
        }
        // An encoder that stands for a pad has no letters to type.
        let applies = |meaning: &Meaning| !(matches!(meaning, Meaning::Key(_)) && driver.app.is_typing());
        let Some(meaning) = driver.app.bindings().keys.get(&switch.name).copied().filter(applies) else {
            return false;
        };
        self.0.push((switch.name, meaning));
        driver.send(event_of(meaning, true));
        true
    }
}

fn event_of(meaning: Meaning, down: bool) -> Event {
    match meaning {
        Meaning::Key(key) => Event::Key { key, down },
        Meaning::Pad(button) => Event::Button { pad: Pad::First, button, down },
        Meaning::Pad2(button) => Event::Button { pad: Pad::Second, button, down },
    }
}
