//! The player's hands: touches, keys, pads and Back in; vibration out.

mod gamepads;
pub mod key_codes;

use isocade::host::driver::Driver;
use isocade::host::fingers::Fingers;
use isocade::host::keyboard::{Keyboard, Press};
use isocade::host::pads::Change;
use isocade::host::{sharing, warn};
use isocade_engine::Haptic;
use isocade_engine::glam::Vec2;
use isocade_engine::input::{Device, Event, Phase};

use self::gamepads::Gamepads;
pub use self::key_codes::is_for_the_system;
use crate::{Axes, KeyStroke, Stroke, System};

pub struct Controls {
    gamepads: Gamepads,
    keyboard: Keyboard,
    fingers: Fingers,
    last_used: Device,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            gamepads: Gamepads::default(),
            keyboard: Keyboard::default(),
            fingers: Fingers::default(),
            last_used: Device::Touch,
        }
    }
}

impl Controls {
    /// `position` is in frame pixels.
    pub fn touch(&mut self, id: u64, phase: Phase, position: Vec2, driver: &mut Driver) {
        self.last_used = Device::Touch;
        if let Some(finger) = self.fingers.number(id, phase) {
            driver.send(Event::Touch { finger, phase, position });
        }
    }

    pub fn key(&mut self, key: KeyStroke, driver: &mut Driver, system: &mut impl System) {
        let down = key.stroke != Stroke::Release;
        match key_codes::button(key.code, key.is_from_pad) {
            _ if key.code == key_codes::BACK && key.stroke == Stroke::Press => {
                match driver.app.is_at_launcher() {
                    true => system.leave(),
                    false => driver.go_back(),
                }
            }
            _ if key.code == key_codes::BACK || key.stroke == Stroke::Repeat => {}
            Some(button) => {
                self.last_used = Device::Pad;
                self.gamepads.report(key.device, key.code, Change::Button(button, down), driver, system);
            }
            None => self.keyboard_key(key, driver, system),
        }
    }

    fn keyboard_key(&mut self, stroke: KeyStroke, driver: &mut Driver, system: &mut impl System) {
        let name = &format!("Android{}", stroke.code);
        if stroke.stroke == Stroke::Release {
            return self.keyboard.release(name, driver);
        }
        self.last_used = Device::Keyboard;
        let key = key_codes::key(stroke.code, stroke.scan_code);
        let text = &stroke.character.filter(|_| !stroke.with_control).map(String::from).unwrap_or_default();
        // A layout of another script leaves the keys their Latin codes.
        let is_reserved = stroke.with_control && stroke.code == key_codes::V;
        if self.keyboard.press(Press { name, key, text, is_reserved }, driver) {
            sharing::pasted(system.paste(), driver).unwrap_or_else(warn);
        }
    }

    /// Forgets the keys and fingers that are down, whose releases may go to another app.
    pub fn let_go(&mut self) {
        (self.keyboard, self.fingers) = Default::default();
    }

    /// Says whether a player moved the axes, and not the drift of a worn stick.
    pub fn tilt(&mut self, device: i32, axes: Axes, driver: &mut Driver, system: &mut impl System) -> bool {
        let is_used = self.gamepads.tilt(device, axes, driver, system);
        if is_used {
            self.last_used = Device::Pad;
        }
        is_used
    }

    pub fn unplug(&mut self, device: i32, driver: &mut Driver, system: &mut impl System) {
        self.gamepads.unplug(device, driver, system);
    }

    /// Shakes what the player is holding.
    pub fn vibrate(&self, haptic: Haptic, system: &mut impl System) {
        let amplitude = ((haptic.strength * f32::from(u8::MAX)) as u8).max(1);
        if self.last_used == Device::Pad {
            self.gamepads.seated().for_each(|pad| system.vibrate(Some(pad), haptic.milliseconds, amplitude));
        } else {
            system.vibrate(None, haptic.milliseconds, amplitude);
        }
    }
}
