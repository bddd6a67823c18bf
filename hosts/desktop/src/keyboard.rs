//! Passes winit's keys on, and picks out the window's own shortcuts.

use isocade_engine::input::Key;
use isocade_host::driver::Driver;
use isocade_host::keyboard::{Keyboard, Press, key_of, pastes};
use winit::event::KeyEvent;
use winit::keyboard::{self, ModifiersState, PhysicalKey};

/// A key press that is meant for the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    ToggleFullscreen,
    Paste,
    Screenshot,
    Clip,
    EndReplay,
}

/// Sends what `event` means to the app, or returns what it means to the window.
pub fn take(
    event: &KeyEvent,
    modifiers: ModifiersState,
    keyboard: &mut Keyboard,
    driver: &mut Driver,
) -> Option<Shortcut> {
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
        keyboard.release(&name, driver);
    } else if !event.repeat {
        let (press, shortcut) =
            interpret(&name, &symbol, event.text.as_deref().unwrap_or_default(), modifiers);
        if driver.is_replay() && press.key == Some(Key::Escape) {
            return Some(Shortcut::EndReplay);
        }
        let is_ours = keyboard.press(press, driver);
        return shortcut.filter(|_| is_ours);
    }
    None
}

fn interpret<'a>(
    name: &'a str,
    symbol: &str,
    text: &'a str,
    held: ModifiersState,
) -> (Press<'a>, Option<Shortcut>) {
    let is_command = held.control_key() || held.super_key();
    let key = key_of(name, symbol);
    let shortcut = match (name, key) {
        ("F11", _) => Some(Shortcut::ToggleFullscreen),
        ("F12", _) => Some(Shortcut::Screenshot),
        ("F9", _) => Some(Shortcut::Clip),
        _ if is_command && pastes(key, symbol) => Some(Shortcut::Paste),
        (_, Some(Key::Enter)) if held.alt_key() => Some(Shortcut::ToggleFullscreen),
        _ => None,
    };
    let is_reserved = shortcut.is_some() || (key == Some(Key::Tab) && held.alt_key());
    (Press { name, key, text: if is_command { "" } else { text }, is_reserved }, shortcut)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_are_reserved_and_commands_type_nothing() {
        let (control, alt) = (ModifiersState::CONTROL, ModifiersState::ALT);
        for (name, symbol, held, expected) in [
            ("KeyR", "r", control, (None, false)),
            ("KeyV", "v", control, (Some(Shortcut::Paste), true)),
            ("KeyV", "м", control, (Some(Shortcut::Paste), true)),
            ("Enter", "Enter", alt, (Some(Shortcut::ToggleFullscreen), true)),
            ("Tab", "Tab", alt, (None, true)),
        ] {
            let (press, shortcut) = interpret(name, symbol, symbol, held);
            assert_eq!((shortcut, press.is_reserved), expected, "{symbol}");
            assert!(press.key.is_some() && (press.is_reserved || press.text.is_empty()), "{symbol}");
        }
    }
}
