//! The front end's functions, as a [`FrontEnd`].
//!
//! Every call here relies on libretro's promise that a callback stays valid until it is replaced.

use std::ffi::{CStr, CString, c_char, c_int, c_uint};
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use isocade_engine::raster::Image;
use isocade_engine::{Lang, seconds};

use super::types::*;
use crate::{FrontEnd, Purpose, Source, Wanted, options};

const MESSAGE_FRAMES: c_uint = seconds(5.0);

#[derive(Clone, Copy)]
pub struct Callbacks {
    pub environment: Option<Environment>,
    pub video: Option<Video>,
    pub audio: Option<AudioBatch>,
    pub poll: Option<InputPoll>,
    pub input: Option<InputState>,
    rumble: Option<Rumble>,
    log: Option<Log>,
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', " ")).unwrap_or_default()
}

impl Callbacks {
    pub const NONE: Self = Self {
        environment: None,
        video: None,
        audio: None,
        poll: None,
        input: None,
        rumble: None,
        log: None,
    };

    /// Hands `data` to the front end, and returns it as the front end left it, if it knows the command.
    ///
    /// # Safety
    /// `T` must be the type that libretro gives `command`, and any pointer in `data` must be valid.
    unsafe fn ask<T>(&self, command: c_uint, mut data: T) -> Option<T> {
        // SAFETY: The caller vouches for the type, and `data` outlives the call.
        unsafe { self.environment?(command, (&raw mut data).cast()) }.then_some(data)
    }

    /// Says what must be known before any content is chosen.
    pub fn introduce(&self) {
        let declared =
            options::declarations(self.lang()).map(|(key, value)| (c_string(key), c_string(&value)));
        let variable = |index: usize| match declared.get(index) {
            Some((key, value)) => Variable { key: key.as_ptr(), value: value.as_ptr() },
            None => Variable { key: null(), value: null() },
        };
        // SAFETY: The first takes a bool. The second takes variables up to an empty one, and copies them.
        unsafe {
            self.ask(SET_SUPPORT_NO_GAME, true);
            self.ask(SET_VARIABLES, [0, 1, declared.len()].map(variable));
        }
    }

    /// Asks for what a running core uses. False if the front end cannot show its pixels.
    pub fn prepare(&mut self) -> bool {
        // Keys are polled, so that they are recorded. But RetroArch's automatic Game Focus looks for a callback.
        extern "C" fn ignore(_: bool, _: c_uint, _: u32, _: u16) {}
        // SAFETY: Each of the first three takes a structure of one function pointer, and the last an enum.
        unsafe {
            self.log = self.ask(GET_LOG_INTERFACE, None).flatten();
            self.rumble = self.ask(GET_RUMBLE_INTERFACE, None).flatten();
            self.ask(SET_KEYBOARD_CALLBACK, ignore as KeyEvent);
            self.ask(SET_PIXEL_FORMAT, XRGB8888).is_some()
        }
    }

    /// Bits for the picture, the sound, and states that never reach a disk.
    fn enabled(&self) -> c_int {
        // SAFETY: It takes an int.
        unsafe { self.ask(GET_AUDIO_VIDEO_ENABLE, 0) }.unwrap_or(0b11)
    }
}

impl FrontEnd for Callbacks {
    fn lang(&self) -> Lang {
        // SAFETY: It takes an unsigned.
        if unsafe { self.ask(GET_LANGUAGE, 0) } == Some(FRENCH) { Lang::Fr } else { Lang::En }
    }

    fn save_folder(&self) -> Option<PathBuf> {
        // SAFETY: It takes a pointer, which it leaves null or sets to a string.
        let path = unsafe {
            CStr::from_ptr(self.ask(GET_SAVE_DIRECTORY, null::<c_char>()).filter(|it| !it.is_null())?)
        };
        #[cfg(unix)]
        return Some(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(path.to_bytes()).into());
        #[cfg(not(unix))]
        return path.to_str().ok().map(PathBuf::from);
    }

    fn option(&self, key: &str) -> Option<String> {
        let key = c_string(key);
        // SAFETY: It takes a variable, whose value it leaves null or sets to a string.
        unsafe {
            let Variable { value, .. } =
                self.ask(GET_VARIABLE, Variable { key: key.as_ptr(), value: null() })?;
            (!value.is_null()).then(|| CStr::from_ptr(value).to_string_lossy().into_owned())
        }
    }

    fn have_options_changed(&mut self) -> bool {
        // SAFETY: It takes a bool.
        unsafe { self.ask(GET_VARIABLE_UPDATE, false) }.unwrap_or(false)
    }

    fn poll(&mut self) {
        // SAFETY: It takes nothing.
        self.poll.into_iter().for_each(|poll| unsafe { poll() });
    }

    fn input(&mut self, source: Source) -> i16 {
        let (port, device, index, id) = match source {
            Source::Button { port, id } => (port, JOYPAD, 0, id),
            Source::Stick { port, axis } => (port, ANALOG, 0, axis),
            Source::Key(code) => (0, KEYBOARD, 0, code),
            Source::Pointer { finger, id } => (0, POINTER, finger, id),
        };
        // SAFETY: It takes only numbers.
        self.input.map_or(0, |input| unsafe { input(port, device, index, id) })
    }

    fn wanted(&self) -> Wanted {
        let bits = self.enabled();
        // With no display RetroArch never asks for a picture, and yet takes screenshots.
        static HAS_DISPLAY: AtomicBool = AtomicBool::new(false);
        let is_seen = bits & 1 != 0;
        let has_display = HAS_DISPLAY.fetch_or(is_seen, Ordering::Relaxed);
        Wanted { picture: is_seen || !has_display, sound: bits & 2 != 0 }
    }

    fn purpose(&self) -> Purpose {
        // SAFETY: It takes an int.
        match unsafe { self.ask::<c_int>(GET_SAVESTATE_CONTEXT, 0) } {
            Some(1 | 2) => Purpose::RunAhead,
            Some(3) => Purpose::Netplay,
            // An older front end does not tell the two apart, and netplay is the one that could do harm.
            None if self.enabled() & 4 != 0 => Purpose::Netplay,
            _ => Purpose::Player,
        }
    }

    fn show(&mut self, frame: &Image) {
        let Some(video) = self.video else { return };
        let [width, height] = frame.size().as_uvec2().into();
        // SAFETY: The pixels are `height` rows of `width` words, and outlive the call.
        unsafe { video(frame.pixels().as_ptr().cast(), width, height, size_of_val(frame.row(0))) }
    }

    fn repeat(&mut self, [width, height]: [u32; 2]) {
        // SAFETY: Null stands for the last frame.
        self.video.into_iter().for_each(|video| unsafe { video(null(), width, height, width as usize * 4) });
    }

    fn reshape(&mut self, size: [u32; 2], aspect: f32) {
        // SAFETY: It takes a geometry.
        unsafe { self.ask(SET_GEOMETRY, Geometry::new(size, aspect)) };
    }

    fn play(&mut self, samples: &[[i16; 2]]) {
        // SAFETY: It reads that many pairs.
        self.audio.into_iter().for_each(|audio| _ = unsafe { audio(samples.as_ptr().cast(), samples.len()) });
    }

    fn rumble(&mut self, port: u32, strength: u16) {
        let Some(rumble) = self.rumble else { return };
        // SAFETY: It takes only numbers, and a pad has these two motors.
        (0..2).for_each(|motor| _ = unsafe { rumble(port, motor, strength) });
    }

    fn tell(&mut self, message: &str) {
        let text = c_string(message);
        // SAFETY: It takes a message, and copies its text.
        unsafe { self.ask(SET_MESSAGE, Message { text: text.as_ptr(), frames: MESSAGE_FRAMES }) };
    }

    fn warn(&mut self, line: &str) {
        match self.log {
            // SAFETY: The format takes one string.
            Some(log) => unsafe { log(WARNING, c"[Isocade] %s\n".as_ptr(), c_string(line).as_ptr()) },
            None => isocade_host::log::warn(line),
        }
    }

    fn quit(&mut self) {
        // SAFETY: It takes no data.
        self.environment.into_iter().for_each(|environment| _ = unsafe { environment(SHUTDOWN, null_mut()) });
    }
}
