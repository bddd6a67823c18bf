//! The player's hands: touches, keys, pads and Back in; vibration out.

mod gamepads;
pub mod key_codes;

use isocade::host::driver::Driver;
use isocade::host::pads::Change;
use isocade::host::remapped_keys::{RemappedKeys, Stroke};
use isocade::host::sharing;
use isocade_engine::Haptic;
use isocade_engine::glam::Vec2;
use isocade_engine::input::{Device, Event, Phase};

use self::gamepads::Gamepads;
pub use self::key_codes::is_for_the_system;
use crate::{Axes, KeyStroke, System};

pub struct Controls {
    gamepads: Gamepads,
    remapped_keys: RemappedKeys,
    last_used: Device,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            gamepads: Gamepads::default(),
            remapped_keys: RemappedKeys::default(),
            last_used: Device::Touch,
        }
    }
}

impl Controls {
    /// `position` is in frame pixels.
    pub fn touch(&mut self, finger: u32, phase: Phase, position: Vec2, driver: &mut Driver) {
        self.last_used = Device::Touch;
        driver.send(Event::Touch { finger, phase, position });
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
            None if self.remapped_keys.take(format!("Android{}", key.code), key.stroke, driver) => {}
            None if down && key.with_control && key.code == key_codes::V => {
                sharing::pasted(system.paste(), driver)
            }
            None => {
                let pressed = key_codes::key(key.code, key.scan_code).map(|key| Event::Key { key, down });
                let typed =
                    key.character.filter(|character| down && !key.with_control && !character.is_control());
                for event in pressed.into_iter().chain(typed.map(Event::Typed)) {
                    self.last_used = Device::Keyboard;
                    driver.send(event);
                }
            }
        }
    }

    pub fn tilt(&mut self, device: i32, axes: Axes, driver: &mut Driver, system: &mut impl System) {
        if self.gamepads.tilt(device, axes, driver, system) {
            self.last_used = Device::Pad;
        }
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
