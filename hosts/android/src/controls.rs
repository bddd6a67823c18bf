//! Sorts Android's keys into Back, pad buttons and a keyboard's keys.

pub mod gamepads;
pub mod key_codes;

use isocade_engine::Share;
use isocade_host::MainLoop;
use isocade_host::keyboard::Press;
use isocade_host::pads::Change;
use isocade_shell::Output;

use self::gamepads::Gamepads;
use crate::host::AndroidHost;
use crate::message::{KeyStroke, Stroke};
use crate::system::System;

pub fn take_key(key: KeyStroke, gamepads: &mut Gamepads, main_loop: &mut MainLoop<AndroidHost<impl System>>) {
    match key_codes::button(key.code, key.is_from_pad) {
        _ if key.code == key_codes::BACK && key.stroke == Stroke::Press => {
            if !main_loop.driver.app.back() {
                main_loop.host.system.leave();
            }
        }
        _ if key.code == key_codes::BACK || key.stroke == Stroke::Repeat => {}
        Some(button) => {
            let change = Change::Button(button, key.stroke == Stroke::Press);
            gamepads.report(key.device, key.code, change, main_loop);
        }
        None => take_keyboard_key(key, main_loop),
    }
}

fn take_keyboard_key(stroke: KeyStroke, main_loop: &mut MainLoop<AndroidHost<impl System>>) {
    let MainLoop { keyboard, driver, .. } = main_loop;
    let name = &format!("Android{}", stroke.code);
    if stroke.stroke == Stroke::Release {
        return keyboard.release(name, driver);
    }
    let key = key_codes::key(stroke.code, stroke.scan_code);
    let text = &stroke.character.filter(|_| !stroke.with_control).map(String::from).unwrap_or_default();
    // A layout of another script leaves the keys their Latin codes.
    let is_reserved = stroke.with_control && stroke.code == key_codes::V;
    if keyboard.press(Press { name, key, text, is_reserved }, driver) {
        main_loop.carry_out(Output::Share(Share::Paste));
    }
}
