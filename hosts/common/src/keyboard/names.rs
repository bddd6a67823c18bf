//! Keys by the W3C's names, which browsers and winit both use.

use isocade_engine::input::Key;

/// People move these in the system's settings, as when Caps Lock becomes Escape.
const MOVABLE: [&str; 6] = ["Escape", "Backspace", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/// The key whose place is `code`, and which the layout makes `symbol`. Either may be empty.
pub fn key_of(code: &str, symbol: &str) -> Option<Key> {
    let is_symbol_known = !["", "Unidentified", "Process"].contains(&symbol);
    match code {
        _ if MOVABLE.contains(&symbol) => named(symbol),
        _ if MOVABLE.contains(&code) && is_symbol_known => None,
        "ShiftLeft" | "ShiftRight" => Some(Key::Shift),
        "NumpadDecimal" | "NumpadComma" if symbol != "Delete" => Some(Key::Period),
        // The keypad follows Num Lock, and a virtual keyboard gives no code.
        _ if code.is_empty() || code.starts_with("Numpad") => named(symbol).or_else(|| named(code)),
        _ => named(code),
    }
}

/// The engine's names are the W3C's, without a prefix.
fn named(name: &str) -> Option<Key> {
    let short = ["Key", "Digit", "Arrow", "Numpad"].into_iter().find_map(|prefix| name.strip_prefix(prefix));
    Key::from_name(short.unwrap_or(name))
}
