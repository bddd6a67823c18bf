//! Passes winit's keys on, and picks out the window's own shortcuts.

use isocade_engine::input::Key;
use winit::event::KeyEvent;
use winit::keyboard::{self, ModifiersState, PhysicalKey};

use crate::host::driver::Driver;
use crate::host::keyboard::{Keyboard, Press, key_of, pastes};

/// A key press that is meant for the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    ToggleFullscreen,
    Paste,
    Screenshot,
    Clip,
    EndReplay,
}

#[derive(Default)]
pub struct Keys {
    pub modifiers: ModifiersState,
    pub keyboard: Keyboard,
}

impl Keys {
    /// Sends what `event` means to the app, or returns what it means to the window.
    pub fn take(&mut self, event: &KeyEvent, driver: &mut Driver) -> Option<Shortcut> {
        // winit's variants have the W3C's names, so the names in bindings will last.
        let name = match event.physical_key {
            PhysicalKey::Code(code) => format!("{code:?}"),
            PhysicalKey::Unidentified(_) => String::new(),
        };
        let symbol = match &event.logical_key {
            keyboard::Key::Named(named) => format!("{named:?}"),
            other => other.to_text().unwrap_or_default().to_owned(),
        };
        if !event.state.is_pressed() {
            self.keyboard.release(&name, driver);
        } else if !event.repeat {
            return self.press(&name, &symbol, event.text.as_deref().unwrap_or_default(), driver);
        }
        None
    }

    fn press(&mut self, name: &str, symbol: &str, text: &str, driver: &mut Driver) -> Option<Shortcut> {
        let is_command = self.modifiers.control_key() || self.modifiers.super_key();
        let key = key_of(name, symbol);
        let shortcut = match (name, key) {
            ("F11", _) => Some(Shortcut::ToggleFullscreen),
            ("F12", _) => Some(Shortcut::Screenshot),
            ("F9", _) => Some(Shortcut::Clip),
            _ if is_command && pastes(key, symbol) => Some(Shortcut::Paste),
            (_, Some(Key::Enter)) if self.modifiers.alt_key() => Some(Shortcut::ToggleFullscreen),
            (_, Some(Key::Escape)) if driver.is_replay() => Some(Shortcut::EndReplay),
            _ => None,
        };
        let is_reserved = shortcut.is_some() || (key == Some(Key::Tab) && self.modifiers.alt_key());
        let text = if is_command { "" } else { text };
        let is_ours = self.keyboard.press(Press { name, key, text, is_reserved }, driver);
        shortcut.filter(|_| is_ours)
    }
}

#[cfg(test)]
mod tests {
    use isocade_engine::input::Event;
    use isocade_shell::{App, Launch};

    use super::*;

    #[test]
    fn shortcuts_and_commands_type_nothing() {
        let driver = &mut Driver::new(App::new(Launch::new(crate::GAMES, Default::default())).unwrap(), None);
        let mut keys = Keys { modifiers: ModifiersState::CONTROL, ..Keys::default() };
        assert_eq!(keys.press("KeyR", "r", "r", driver), None);
        assert_eq!(keys.press("KeyV", "v", "v", driver), Some(Shortcut::Paste));
        assert_eq!(keys.press("KeyV", "м", "м", driver), Some(Shortcut::Paste));
        keys.modifiers = ModifiersState::ALT;
        assert_eq!(keys.press("Enter", "Enter", "\r", driver), Some(Shortcut::ToggleFullscreen));
        assert_eq!(keys.press("Tab", "Tab", "\t", driver), None);
        assert_eq!(driver.waiting(), [Event::Key { key: Key::R, down: true }]);
    }
}
