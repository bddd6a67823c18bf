use isocade_registry::GAMES;
use isocade_shell::script::Header;
use isocade_shell::store::{Shelf, Slot};
use isocade_shell::{App, Entry, Kiosk, Launch};
use serde_json::{Value, json};

use super::*;

/// A launch for a person who has these `keys` in their stored bindings.
fn launch(keys: Value, header: Header) -> Launch {
    let (mut shelf, controls) = (Shelf::default(), json!({"version": 1, "keys": keys}).to_string());
    shelf.load(GAMES, Slot::Controls.into(), controls.as_bytes()).unwrap();
    Launch { shelf, entry: Entry::TitleCard, ..Launch::new(GAMES, Header { countdown: true, ..header }) }
}

fn driver(launch: Launch) -> Driver {
    Driver::new(App::new(launch).unwrap(), None)
}

fn press<'a>(name: &'a str, text: &'a str) -> Press<'a> {
    Press { name, key: key_of(name, text), text, is_reserved: false }
}

/// Presses a key and lets it go. Returns the events of the press.
fn strike(name: &str, text: &str, driver: &mut Driver) -> Vec<Event> {
    let mut keyboard = Keyboard::default();
    keyboard.press(press(name, text), driver);
    let events = driver.pending().to_vec();
    driver.tick().unwrap();
    keyboard.release(name, driver);
    driver.tick().unwrap();
    events
}

fn down(key: Key) -> Event {
    Event::Key { key, down: true }
}

#[test]
fn keys_go_by_position_except_on_the_keypad() {
    for (code, symbol, key) in [
        ("KeyW", "z", Some(Key::W)),
        ("KeyW", "ц", Some(Key::W)),
        ("Digit9", "ç", Some(Key::Digit9)),
        ("ArrowLeft", "ArrowLeft", Some(Key::Left)),
        ("PageDown", "PageDown", Some(Key::PageDown)),
        ("ShiftRight", "Shift", Some(Key::Shift)),
        ("Numpad8", "8", Some(Key::Digit8)),
        ("Numpad8", "ArrowUp", Some(Key::Up)),
        ("Numpad5", "Clear", Some(Key::Digit5)),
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

#[test]
fn escape_backspace_and_the_arrows_follow_the_system() {
    for (code, symbol, key) in [
        ("CapsLock", "Escape", Some(Key::Escape)),
        ("CapsLock", "Backspace", Some(Key::Backspace)),
        ("KeyE", "ArrowUp", Some(Key::Up)),
        ("Escape", "CapsLock", None),
        ("Backspace", "\\", None),
        ("Escape", "Unidentified", Some(Key::Escape)),
    ] {
        assert_eq!(key_of(code, symbol), key, "{code} {symbol}");
    }
}

#[test]
fn paste_is_on_the_letter_v_or_else_at_its_place() {
    let keys = [("KeyV", "v"), ("KeyV", "V"), ("KeyV", "м"), ("Period", "v"), ("KeyV", "k"), ("KeyC", "с")];
    let verdicts = keys.map(|(code, symbol)| pastes(key_of(code, symbol), symbol));
    assert_eq!(verdicts, [true, true, true, true, false, false]);
}

#[test]
fn a_key_comes_just_before_its_text_unless_it_is_remapped() {
    let driver = &mut driver(launch(json!({"KeyI": {"key": "Up"}}), Header::default()));
    assert_eq!(strike("KeyW", "z", driver), [down(Key::W), Event::Typed('z')]);
    assert_eq!(strike("BracketLeft", "", driver), []);
    assert_eq!(strike("KeyI", "i", driver), [down(Key::Up)]);
    assert_eq!(strike("Tab", "\t", driver), [down(Key::Tab)]);
}

#[test]
fn a_reserved_key_is_the_hosts_unless_it_is_remapped() {
    let driver = &mut driver(launch(json!({"F9": {"key": "Up"}}), Header::default()));
    let mut keyboard = Keyboard::default();
    assert!(keyboard.press(Press { is_reserved: true, ..press("Enter", "") }, driver));
    keyboard.release("Enter", driver);
    assert!(!keyboard.press(Press { is_reserved: true, ..press("F9", "") }, driver));
    assert_eq!(driver.pending(), [down(Key::Up)]);
}

#[test]
fn twin_keys_are_held_until_both_are_up() {
    let driver = &mut driver(launch(json!({"KeyI": {"key": "Up"}}), Header::default()));
    let mut keyboard = Keyboard::default();
    keyboard.press(press("KeyI", "i"), driver);
    keyboard.press(press("ArrowUp", ""), driver);
    keyboard.release("KeyI", driver);
    assert_eq!(driver.pending(), [down(Key::Up)]);
    keyboard.release("ArrowUp", driver);
    assert_eq!(driver.pending()[1..], [Event::Key { key: Key::Up, down: false }]);
}

#[test]
fn a_kiosk_hears_its_exit_code_from_remapped_keys() {
    let kiosk = Some(Kiosk::parse(br#"{"exit_code": "1991"}"#, GAMES).unwrap());
    let driver = &mut driver(Launch { kiosk, ..launch(json!({"Digit1": {"pad": "L"}}), Header::default()) });
    let opens = ["1", "9", "9", "1"].map(|digit| {
        strike(&format!("Digit{digit}"), digit, driver);
        driver.tick().unwrap();
        driver.app.report_without_drawing().state["screen"] == "owner"
    });
    assert_eq!(opens, [false, false, false, true]);
}

#[test]
fn both_players_of_a_duel_keep_their_keys_whatever_is_remapped() {
    let steering = ["KeyW", "KeyS", "KeyA", "KeyD", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
    for [up, down_key, left, right, cancel] in
        [["KeyW", "KeyS", "KeyA", "KeyD", "KeyQ"], ["KeyE", "KeyD", "KeyS", "KeyF", "ArrowLeft"]]
    {
        let keys = json!({
            up: {"key": "Up"}, down_key: {"key": "Down"}, left: {"key": "Left"}, right: {"key": "Right"},
            cancel: {"key": "Backspace"}, "KeyP": {"key": "Escape"},
        });
        let playing = |players: &str| {
            let options = vec![("players".to_owned(), players.to_owned())];
            let header = Header { game: Some("snake".to_owned()), options, ..Header::default() };
            let mut driver = driver(launch(keys.clone(), header));
            strike("Enter", "", &mut driver);
            assert!(driver.app.playing().is_some());
            driver
        };
        assert_eq!(strike(left, "", &mut playing("1")), [down(Key::Left)]);

        let duel = &mut playing("2");
        assert!(duel.app.is_paused());
        for name in steering {
            assert_eq!(strike(name, "", duel), [down(key_of(name, "").unwrap())], "{name}");
        }
        assert!(!duel.app.is_paused(), "both have joined");
        assert_eq!(strike("KeyP", "p", duel), [down(Key::Escape)]);
    }
}
