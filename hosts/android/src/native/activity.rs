//! The real [`System`].

use std::sync::mpsc::{self, Receiver};

use android_activity::AndroidApp;
use isocade_engine::glam::IVec2;
use isocade_engine::sounds::Command;
use isocade_host::audio::{Audio, Speaker};
use isocade_host::log::warn;

use super::java::Java;
use super::{inbox, surface};
use crate::message::Message;
use crate::system::{Buffer, ScreenMode, System};

/// The sound device, while the app is in the player's hands.
struct Sound {
    _keeper: Audio,
    /// One for each opening: the device is lost whenever headphones come or go.
    speakers: Receiver<Speaker>,
    speaker: Option<Speaker>,
}

impl Sound {
    fn start() -> Self {
        let (sender, speakers) = mpsc::channel();
        let keeper = Audio::start(move |speaker| {
            if sender.send(speaker).is_ok() {
                inbox::post(Message::SoundOpened);
            }
        });
        Self { _keeper: keeper, speakers, speaker: None }
    }

    fn play(&mut self, command: Command) -> bool {
        self.speaker = self.speakers.try_iter().last().or(self.speaker.take());
        self.speaker.as_ref().is_none_or(|speaker| speaker.send(command))
    }
}

pub struct Activity {
    android: AndroidApp,
    java: Java,
    sound: Option<Sound>,
}

impl Activity {
    pub fn new(android: AndroidApp) -> Self {
        Self { java: Java(android.clone()), android, sound: None }
    }
}

impl System for Activity {
    fn present(&mut self, size: IVec2, paint: impl FnOnce(Buffer)) -> Result<(), String> {
        // Never kept, so that nothing can draw to a surface that has been destroyed.
        let window = self.android.native_window().ok_or("there is no surface to draw on")?;
        surface::present(&window, size, paint).map_err(|error| format!("a frame could not be shown: {error}"))
    }

    fn set_sound(&mut self, is_on: bool) {
        self.sound = is_on.then(Sound::start);
    }

    fn play(&mut self, command: Command) -> bool {
        self.sound.as_mut().is_none_or(|sound| sound.play(command))
    }

    fn set_screen_mode(&mut self, screen_mode: ScreenMode) {
        self.java.set_screen_mode(screen_mode).unwrap_or_else(warn);
    }

    fn vibrate(&mut self, pad: Option<i32>, milliseconds: u16, amplitude: u8) {
        self.java.vibrate(pad, milliseconds.into(), amplitude.into()).unwrap_or_else(warn);
    }

    fn pad_model(&mut self, device: i32) -> String {
        self.java.pad_model(device).map_err(warn).unwrap_or_default()
    }

    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.java.copy(text)
    }

    fn paste(&mut self) -> Result<String, String> {
        self.java.paste()
    }

    fn export(&mut self, name: &str, contents: &str) -> Result<(), String> {
        self.java.export(name, contents)
    }

    fn open(&mut self, most_bytes: usize) -> Result<(), String> {
        self.java.open(most_bytes as i32)
    }

    fn reduces_motion(&self) -> bool {
        self.java.reduces_motion().map_err(warn).unwrap_or_default()
    }

    fn leave(&mut self) {
        self.java.leave().unwrap_or_else(warn);
    }
}
