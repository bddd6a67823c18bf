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
        return press(
            [&name, &symbol, event.text.as_deref().unwrap_or_default()],
            modifiers,
            keyboard,
            driver,
        );
    }
    None
}

fn press(
    [name, symbol, text]: [&str; 3],
    modifiers: ModifiersState,
    keyboard: &mut Keyboard,
    driver: &mut Driver,
) -> Option<Shortcut> {
    let is_command = modifiers.control_key() || modifiers.super_key();
    let key = key_of(name, symbol);
    let shortcut = match (name, key) {
        ("F11", _) => Some(Shortcut::ToggleFullscreen),
        ("F12", _) => Some(Shortcut::Screenshot),
        ("F9", _) => Some(Shortcut::Clip),
        _ if is_command && pastes(key, symbol) => Some(Shortcut::Paste),
        (_, Some(Key::Enter)) if modifiers.alt_key() => Some(Shortcut::ToggleFullscreen),
        (_, Some(Key::Escape)) if driver.is_replay() => Some(Shortcut::EndReplay),
        _ => None,
    };
    let is_reserved = shortcut.is_some() || (key == Some(Key::Tab) && modifiers.alt_key());
    let text = if is_command { "" } else { text };
    let is_ours = keyboard.press(Press { name, key, text, is_reserved }, driver);
    shortcut.filter(|_| is_ours)
}

#[cfg(test)]
mod tests {
    use isocade_engine::input::Event;
    use isocade_shell::{App, Launch};

    use super::*;

    #[test]
    fn shortcuts_and_commands_type_nothing() {
        let driver = &mut Driver::new(App::new(Launch::new(&[], Default::default())).unwrap(), None);
        let (keyboard, control, alt) =
            (&mut Keyboard::default(), ModifiersState::CONTROL, ModifiersState::ALT);
        assert_eq!(press(["KeyR", "r", "r"], control, keyboard, driver), None);
        assert_eq!(press(["KeyV", "v", "v"], control, keyboard, driver), Some(Shortcut::Paste));
        assert_eq!(press(["KeyV", "м", "м"], control, keyboard, driver), Some(Shortcut::Paste));
        assert_eq!(press(["Enter", "Enter", "\r"], alt, keyboard, driver), Some(Shortcut::ToggleFullscreen));
        assert_eq!(press(["Tab", "Tab", "\t"], alt, keyboard, driver), None);
        assert_eq!(driver.pending(), [Event::Key { key: Key::R, down: true }]);
    }
}
