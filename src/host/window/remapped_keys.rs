//! Applies the player's bindings to the keyboard, and offers its presses to the remapping wizard.

use isocade_engine::input::{Event, Pad};
use isocade_shell::Switch;
use isocade_shell::store::Meaning;
use winit::event::KeyEvent;
use winit::keyboard::PhysicalKey;

use crate::host::driver::Driver;

/// What each held, remapped key meant when it went down.
#[derive(Default)]
pub struct RemappedKeys(Vec<(PhysicalKey, Meaning)>);

impl RemappedKeys {
    /// Deals with `event` if it concerns remapping, and says whether it did.
    pub fn take(&mut self, event: &KeyEvent, driver: &mut Driver) -> bool {
        let PhysicalKey::Code(code) = event.physical_key else { return false };
        if let Some(index) = self.0.iter().position(|&(key, _)| key == event.physical_key) {
            if !event.state.is_pressed() {
                driver.send(event_of(self.0.swap_remove(index).1, false));
            }
            return true;
        }
        if !event.state.is_pressed() || event.repeat || driver.is_replay() {
            return false;
        }
        // The variants are named after the W3C's key codes, so these names will last.
        let switch = Switch { pad: None, name: format!("{code:?}") };
        if driver.app.hear_press(&switch) {
            return true;
        }
        // An encoder that stands for a pad has no letters to type.
        let applies = |meaning: &Meaning| !(matches!(meaning, Meaning::Key(_)) && driver.app.is_typing());
        let Some(meaning) = driver.app.bindings().keys.get(&switch.name).copied().filter(applies) else {
            return false;
        };
        self.0.push((event.physical_key, meaning));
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
