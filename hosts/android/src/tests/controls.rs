use isocade_engine::Haptic;
use isocade_engine::glam::{Vec2, vec2};
use isocade_engine::input::{Device, Key};
use isocade_shell::Output;
use isocade_shell::script::Script;

use super::handset::{Handset, button, key};
use crate::controls::key_codes::is_for_the_system;
use crate::controls::key_codes::{
    self, A, BACK, BUTTON_1, BUTTON_A, DPAD_CENTER, DPAD_DOWN, DPAD_UP, ESCAPE, PERIOD, V, Z,
};
use crate::message::{Axes, KeyStroke, Message, Stroke};

/// The device that prompts are shown for.
fn device(handset: &mut Handset) -> Device {
    let script: Script = handset.app().begin_recording().script().parse().unwrap();
    script.header.device.unwrap_or(Device::Keyboard)
}

/// The script steps that the game in play has heard.
fn heard(handset: &mut Handset) -> String {
    handset.app().clip().unwrap().script
}

#[test]
fn back_pauses_then_saves_and_quits_and_leaves_only_from_the_launcher() {
    let mut handset = Handset::playing("snake");
    handset.press(key(BACK));
    assert!(handset.app().is_paused());
    handset.tap("settings");
    handset.press(key(BACK));
    assert!(handset.app().is_paused());
    handset.press(key(BACK));
    assert!(handset.app().is_at_launcher() && handset.app().shelf().has_save("snake"));
    for id in ["settings", "game-snake"] {
        handset.tap(id);
        assert!(!handset.app().is_at_launcher());
        handset.press(key(BACK));
        assert!(handset.app().is_at_launcher() && !handset.android().has_left);
    }
    handset.press(key(BACK));
    assert!(handset.android().has_left);
}

#[test]
fn back_keeps_the_touch_controls_and_does_not_repeat() {
    let mut handset = Handset::playing("snake");
    for stroke in [Stroke::Press, Stroke::Repeat, Stroke::Release] {
        handset.tell(Message::Key(KeyStroke { stroke, ..key(BACK) }));
        handset.run(2);
        assert!(handset.app().is_paused());
        assert_eq!(device(&mut handset), Device::Touch);
    }
}

#[test]
fn pads_take_seats_by_use_and_unplugging_one_pauses() {
    let mut handset = Handset::playing("santa");
    handset.tell(Message::Axes(4, Axes { stick: vec2(0.1, 0.0), ..Axes::default() }));
    handset.press(button(9, BUTTON_A));
    handset.tell(Message::Axes(9, Axes { stick: vec2(0.0, -1.0), hat: Vec2::X, triggers: [1.0, 0.0] }));
    handset.press(button(4, DPAD_UP));
    let heard = heard(&mut handset);
    for step in ["pad South down", "stick 0 -1", "pad Right down", "pad L down", "pad2 Up down"] {
        assert!(heard.contains(step), "no {step} in {heard}");
    }
    for (device, is_paused) in [(77, false), (9, true)] {
        handset.tell(Message::Unplugged(device));
        handset.run(2);
        assert_eq!(handset.app().is_paused(), is_paused);
    }
}

#[test]
fn a_pad_with_unknown_buttons_can_be_taught() {
    let mut handset = Handset::new();
    handset.tell(Message::Key(button(3, BUTTON_1)));
    handset.skip(190);
    handset.tell(Message::Key(KeyStroke { stroke: Stroke::Release, ..button(3, BUTTON_1) }));
    for stick in [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X, Vec2::ZERO] {
        handset.tell(Message::Axes(3, Axes { stick, ..Axes::default() }));
        handset.run(2);
    }
    (BUTTON_1..BUTTON_1 + 8).for_each(|code| handset.press(button(3, code)));
    assert_eq!(handset.app().bindings().pads["0079:0006"].len(), 12);

    (0..2).for_each(|_| handset.press(key(BACK)));
    assert!(handset.app().is_at_launcher());
    handset.press(button(3, BUTTON_1));
    assert!(!handset.app().is_at_launcher(), "its first button now chooses");
}

#[test]
fn vibration_goes_to_what_the_player_holds() {
    let mut handset = Handset::playing("santa");
    handset.phone.main_loop.carry_out(Output::Haptic(Haptic::LONG));
    handset.press(button(9, BUTTON_A));
    handset.phone.main_loop.carry_out(Output::Haptic(Haptic { strength: 0.0, ..Haptic::SHORT }));
    assert_eq!(handset.android().vibrations, [(None, 350, 255), (Some(9), 40, 1)]);
}

#[test]
fn a_french_keyboard_moves_by_position_and_types_by_layout() {
    let mut handset = Handset::playing("santa");
    handset.press(KeyStroke { scan_code: 17, character: Some('z'), ..key(Z) });
    let heard = heard(&mut handset);
    assert!(heard.contains("key W down\ntext \"z\""), "{heard}");
}

#[test]
fn any_character_goes_by_position_and_escape_by_the_systems_remapping() {
    let (w, semicolon, caps_lock) = (17, 39, 58);
    let keys = [(PERIOD, w), (A, semicolon), (ESCAPE, caps_lock), (DPAD_DOWN, w)];
    assert_eq!(
        keys.map(|(code, scan_code)| key_codes::key(code, scan_code)),
        [Some(Key::W), None, Some(Key::Escape), Some(Key::Down)]
    );
}

#[test]
fn ctrl_v_pastes_on_a_russian_keyboard() {
    let mut handset = Handset::playing("santa");
    handset.android().clipboard = Some("code".into());
    handset.press(KeyStroke { scan_code: 47, character: Some('м'), with_control: true, ..key(V) });
    let heard = heard(&mut handset);
    assert!(heard.contains("paste \"code\"") && !heard.contains("key V"), "{heard}");
}

#[test]
fn a_worn_stick_is_not_what_the_player_holds() {
    let mut handset = Handset::playing("santa");
    handset.app().edit_settings(|settings| settings.dead_zone = 60);
    handset.tell(Message::Axes(4, Axes { stick: vec2(0.55, 0.0), ..Axes::default() }));
    handset.phone.main_loop.carry_out(Output::Haptic(Haptic::LONG));
    assert_eq!(handset.android().vibrations, [(None, 350, 255)]);
}

#[test]
fn every_key_has_a_code_and_the_system_keeps_its_own() {
    let keys: Vec<_> = (0..320).filter_map(|code| key_codes::key(code, 0)).collect();
    assert!(Key::ALL.iter().all(|key| keys.contains(key) || *key == Key::Back));
    assert_eq!(
        [A, Z, DPAD_CENTER].map(|code| key_codes::key(code, 0)),
        [Key::A, Key::Z, Key::Enter].map(Some)
    );
    assert!(key_codes::button(DPAD_DOWN, false).is_none(), "a keyboard's arrow takes no seat");

    let is_ours =
        |code| code == BACK || key_codes::key(code, 0).is_some() || key_codes::button(code, true).is_some();
    assert!((0..320).all(|code| !(is_ours(code) && is_for_the_system(code))));
    let (volume_up, volume_down) = (24, 25);
    assert!(is_for_the_system(volume_up) && is_for_the_system(volume_down));
}
