//! Turns winit's keys into the engine's, and picks out the window's own shortcuts.

use isocade_engine::input::{Event, Key};
use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::host::remapped_keys::Stroke;

/// A key press that is meant for the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    ToggleFullscreen,
    Paste,
    Screenshot,
    Clip,
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// What each held key meant when it went down. Two can mean the same, as the Shift keys do.
    held: Vec<(KeyCode, Key)>,
}

impl Keyboard {
    /// Emits what a press means to the game, or returns what it means to the window.
    pub fn press(
        &mut self,
        code: Option<KeyCode>,
        symbol: &keyboard::Key,
        text: &str,
        mut emit: impl FnMut(Event),
    ) -> Option<Shortcut> {
        let is_command = self.modifiers.control_key() || self.modifiers.super_key();
        let key = code.and_then(|code| key_of(code, symbol));
        match key {
            _ if code == Some(KeyCode::F11) => return Some(Shortcut::ToggleFullscreen),
            _ if code == Some(KeyCode::F12) => return Some(Shortcut::Screenshot),
            _ if code == Some(KeyCode::F9) => return Some(Shortcut::Clip),
            _ if is_command && matches!(symbol.to_text(), Some("v" | "V")) => return Some(Shortcut::Paste),
            Some(Key::Enter) if self.modifiers.alt_key() => return Some(Shortcut::ToggleFullscreen),
            Some(Key::Tab) if self.modifiers.alt_key() => return None,
            _ => {}
        }
        if let Some((code, key)) = code.zip(key) {
            if !self.is_held(key) {
                emit(Event::Key { key, down: true });
            }
            self.held.retain(|&(held, _)| held != code);
            self.held.push((code, key));
        }
        text.chars()
            .filter(|character| !is_command && !character.is_control())
            .map(Event::Typed)
            .for_each(emit);
        None
    }

    /// The event of a release, if the game saw the press.
    pub fn release(&mut self, code: KeyCode) -> Option<Event> {
        let index = self.held.iter().position(|&(held, _)| held == code)?;
        let (_, key) = self.held.swap_remove(index);
        (!self.is_held(key)).then_some(Event::Key { key, down: false })
    }

    /// Forgets the held keys, whose releases will go to another window.
    pub fn forget(&mut self) {
        self.held.clear();
    }

    fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|&(_, held)| held == key)
    }
}

/// The key's name in bindings, and what it did.
pub fn named_stroke(event: &KeyEvent) -> Option<(String, Stroke)> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let stroke = match (event.state.is_pressed(), event.repeat) {
        (true, false) => Stroke::Press,
        (true, true) => Stroke::Repeat,
        (false, _) => Stroke::Release,
    };
    // The variants are named after the W3C's key codes, so these names will last.
    Some((format!("{code:?}"), stroke))
}

fn key_of(code: KeyCode, symbol: &keyboard::Key) -> Option<Key> {
    keypad_key(code).map_or_else(|| main_key(code), |digit| unlocked_keypad_key(symbol).or(Some(digit)))
}

fn main_key(code: KeyCode) -> Option<Key> {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
        KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    const DIGITS: [KeyCode; 10] =
        [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    Some(match code {
        Period => Key::Period,
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        Enter | NumpadEnter => Key::Enter,
        Space => Key::Space,
        Escape => Key::Escape,
        Tab => Key::Tab,
        Backspace | NumpadBackspace => Key::Backspace,
        Delete => Key::Delete,
        Home => Key::Home,
        End => Key::End,
        ShiftLeft | ShiftRight => Key::Shift,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        _ => return in_series(code, &LETTERS, Key::A).or_else(|| in_series(code, &DIGITS, Key::Digit0)),
    })
}

fn keypad_key(code: KeyCode) -> Option<Key> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 10] =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    if matches!(code, NumpadDecimal | NumpadComma) {
        Some(Key::Period)
    } else {
        in_series(code, &DIGITS, Key::Digit0)
    }
}

/// What a keypad key is without Num Lock.
fn unlocked_keypad_key(symbol: &keyboard::Key) -> Option<Key> {
    let keyboard::Key::Named(name) = symbol else { return None };
    Some(match name {
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::Delete => Key::Delete,
        _ => return None,
    })
}

/// The key that lies as far after `first` as `code` does in `series`.
fn in_series(code: KeyCode, series: &[KeyCode], first: Key) -> Option<Key> {
    series.iter().position(|&member| member == code).map(|index| Key::ALL[first as usize + index])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(keyboard: &mut Keyboard, code: KeyCode, text: &str) -> (Vec<Event>, Option<Shortcut>) {
        let mut events = Vec::new();
        let symbol = keyboard::Key::Character(text.into());
        let shortcut = keyboard.press(Some(code), &symbol, text, |event| events.push(event));
        (events, shortcut)
    }

    fn down(key: Key) -> Event {
        Event::Key { key, down: true }
    }

    #[test]
    fn keys_go_by_position_and_text_by_layout() {
        let mut azerty = Keyboard::default();
        assert_eq!(press(&mut azerty, KeyCode::KeyW, "z").0, [down(Key::W), Event::Typed('z')]);
        assert_eq!(press(&mut azerty, KeyCode::BracketLeft, "").0, []);
        assert_eq!(press(&mut azerty, KeyCode::KeyE, "ê").0, [down(Key::E), Event::Typed('ê')]);
        assert_eq!(press(&mut azerty, KeyCode::Digit9, "ç").0, [down(Key::Digit9), Event::Typed('ç')]);
        assert_eq!(press(&mut azerty, KeyCode::Enter, "\r").0, [down(Key::Enter)]);
    }

    #[test]
    fn the_keypad_follows_num_lock() {
        assert_eq!(key_of(KeyCode::Numpad8, &keyboard::Key::Character("8".into())), Some(Key::Digit8));
        assert_eq!(key_of(KeyCode::Numpad8, &NamedKey::ArrowUp.into()), Some(Key::Up));
    }

    #[test]
    fn shortcuts_and_commands_type_nothing() {
        let mut keyboard = Keyboard { modifiers: ModifiersState::CONTROL, ..Keyboard::default() };
        assert_eq!(press(&mut keyboard, KeyCode::KeyR, "r"), (vec![down(Key::R)], None));
        assert_eq!(press(&mut keyboard, KeyCode::KeyV, "v"), (vec![], Some(Shortcut::Paste)));
        keyboard.modifiers = ModifiersState::ALT;
        assert_eq!(press(&mut keyboard, KeyCode::Enter, "\r"), (vec![], Some(Shortcut::ToggleFullscreen)));
        assert_eq!(keyboard.release(KeyCode::Enter), None);
    }

    #[test]
    fn twin_keys_are_held_until_both_are_up() {
        let mut keyboard = Keyboard::default();
        assert_eq!(press(&mut keyboard, KeyCode::ShiftLeft, "").0, [down(Key::Shift)]);
        assert_eq!(press(&mut keyboard, KeyCode::ShiftRight, "").0, []);
        assert_eq!(keyboard.release(KeyCode::ShiftLeft), None);
        assert_eq!(keyboard.release(KeyCode::ShiftRight), Some(Event::Key { key: Key::Shift, down: false }));
    }
}
