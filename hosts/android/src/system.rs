//! What the app asks of Android.

use isocade_engine::glam::IVec2;
use isocade_engine::sounds::Command;

use crate::audio_focus::AudioFocus;

/// How the activity should sit on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenMode {
    /// Whether to stay in landscape, and not follow the phone.
    pub is_landscape: bool,
    /// Whether to hide the system's bars.
    pub is_fullscreen: bool,
    /// Whether to keep the screen from going off.
    pub stays_awake: bool,
}

/// The surface's memory, while it is locked.
pub struct Buffer<'a> {
    /// Whole rows of `0x00BBGGRR`.
    pub pixels: &'a mut [u32],
    /// The length of a row, which may exceed the width.
    pub stride: i32,
}

/// Android, or a stand-in for it. Errors are in English, for the log.
pub trait System {
    /// Has `paint` fill a buffer of `size`, and shows that stretched over the window.
    fn present(&mut self, size: IVec2, paint: impl FnOnce(Buffer)) -> Result<(), String>;

    /// Asks for the right to be heard. `Message::AudioFocus` follows each change, until it is abandoned.
    fn request_audio_focus(&mut self) -> AudioFocus;

    /// Lets other apps be heard again.
    fn abandon_audio_focus(&mut self);

    /// Opens the sound device, or closes it. `Message::SoundOpened` follows each opening.
    fn set_sound(&mut self, is_on: bool);

    /// Hands a command to the mixer, if there is one. Returns false if it had no room.
    fn play(&mut self, command: Command) -> bool;

    /// Changes how the activity sits on the screen.
    fn set_screen_mode(&mut self, screen_mode: ScreenMode);

    /// Vibrates this pad, or else the phone. The amplitude is never 0.
    fn vibrate(&mut self, pad: Option<i32>, milliseconds: u16, amplitude: u8);

    /// A name that all pads of this one's make share.
    fn pad_model(&mut self, device: i32) -> String;

    /// Puts text on the clipboard.
    fn copy(&mut self, text: &str) -> Result<(), String>;

    /// The text on the clipboard.
    fn paste(&mut self) -> Result<String, String>;

    /// Asks the player where to save a file. Unless they cancel, `Message::Exported` follows.
    fn export(&mut self, name: &str, contents: &[u8]) -> Result<(), String>;

    /// Asks the player for a file, and reads no more than `most_bytes` of it. Unless they cancel,
    /// `Message::Opened` follows.
    fn open(&mut self, most_bytes: usize) -> Result<(), String>;

    /// Whether the player has turned the system's animations off.
    fn reduces_motion(&self) -> bool;

    /// Goes to the background, as the Home button does.
    fn leave(&mut self);
}
