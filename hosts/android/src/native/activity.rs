//! The real [`System`], which calls `MainActivity.java`. A test holds the two sides to the same names and signatures.

use android_activity::AndroidApp;
use isocade_engine::glam::IVec2;
use isocade_engine::sounds::Command;
use isocade_host::log::warn;
use jni::errors::Error;
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::{Env, JValueOwned, JavaVM, jni_sig, jni_str};

use super::sound::Sound;
use super::surface;
use crate::audio_focus::AudioFocus;
use crate::system::{Buffer, ScreenMode, System};

/// Calls a method of the activity.
macro_rules! call {
    ($env:ident, $activity:ident, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($activity, jni_str!($name), jni_sig!($signature), &[$($argument.into()),*])
    };
}

pub struct Activity {
    android: AndroidApp,
    sound: Option<Sound>,
}

impl Activity {
    pub fn new(android: AndroidApp) -> Self {
        Self { android, sound: None }
    }

    pub fn language(&self) -> Result<String, String> {
        self.with(|env, activity| {
            let language = call!(env, activity, "language", "()Ljava/lang/String;")?;
            text_of(language, env)
        })
    }

    /// Runs `work` in a frame of its own, which frees its references and catches any exception.
    #[expect(unsafe_code, reason = "android-activity offers the machine and the activity as raw pointers")]
    fn with<T>(&self, work: impl FnOnce(&mut Env, &JObject) -> Result<T, Error>) -> Result<T, String> {
        // SAFETY: this is the process's virtual machine, which outlives every activity.
        let machine = unsafe { JavaVM::from_raw(self.android.vm_as_ptr().cast()) };
        let activity = self.android.activity_as_ptr().cast();
        let outcome = machine.attach_current_thread(|env| {
            // SAFETY: `self.android` owns this global reference and outlives the borrow, which does not delete it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
            work(env, &activity)
        });
        outcome.map_err(|error| match error {
            Error::CaughtJavaException { msg, .. } => msg,
            _ => error.to_string(),
        })
    }
}

impl System for Activity {
    fn present(&mut self, size: IVec2, paint: impl FnOnce(Buffer)) -> Result<(), String> {
        // Never kept, so that nothing can draw to a surface that has been destroyed.
        let window = self.android.native_window().ok_or("there is no surface to draw on")?;
        surface::present(&window, size, paint).map_err(|error| format!("a frame could not be shown: {error}"))
    }

    fn request_audio_focus(&mut self) -> AudioFocus {
        let code = self.with(|env, activity| call!(env, activity, "requestAudioFocus", "()I")?.i());
        code.map_err(warn).map_or(AudioFocus::Lost, AudioFocus::from_code)
    }

    fn abandon_audio_focus(&mut self) {
        self.with(|env, activity| call!(env, activity, "abandonAudioFocus", "()V")?.v()).unwrap_or_else(warn);
    }

    fn set_sound(&mut self, is_on: bool) {
        self.sound = is_on.then(Sound::start);
    }

    fn play(&mut self, command: Command) -> bool {
        self.sound.as_mut().is_none_or(|sound| sound.play(command))
    }

    fn set_screen_mode(&mut self, ScreenMode { is_landscape, is_fullscreen, stays_awake }: ScreenMode) {
        self.with(|env, activity| {
            call!(env, activity, "setScreenMode", "(ZZZ)V", is_landscape, is_fullscreen, stays_awake)?.v()
        })
        .unwrap_or_else(warn);
    }

    fn vibrate(&mut self, pad: Option<i32>, milliseconds: u16, amplitude: u8) {
        let (milliseconds, amplitude) = (i32::from(milliseconds), i32::from(amplitude));
        self.with(|env, activity| match pad {
            Some(pad) => call!(env, activity, "vibratePad", "(III)V", pad, milliseconds, amplitude)?.v(),
            None => call!(env, activity, "vibratePhone", "(II)V", milliseconds, amplitude)?.v(),
        })
        .unwrap_or_else(warn);
    }

    fn pad_model(&mut self, device: i32) -> String {
        let model = self.with(|env, activity| {
            let model = call!(env, activity, "padModel", "(I)Ljava/lang/String;", device)?;
            text_of(model, env)
        });
        model.map_err(warn).unwrap_or_default()
    }

    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.with(|env, activity| {
            let text = &env.new_string(text)?;
            call!(env, activity, "copyText", "(Ljava/lang/String;)V", text)?.v()
        })
    }

    fn paste(&mut self) -> Result<String, String> {
        self.with(|env, activity| {
            let text = call!(env, activity, "pasteText", "()Ljava/lang/String;")?;
            text_of(text, env)
        })
    }

    fn export(&mut self, name: &str, contents: &[u8]) -> Result<(), String> {
        self.with(|env, activity| {
            let (name, contents) = (&env.new_string(name)?, &env.byte_array_from_slice(contents)?);
            call!(env, activity, "exportFile", "(Ljava/lang/String;[B)V", name, contents)?.v()
        })
    }

    fn open(&mut self, most_bytes: usize) -> Result<(), String> {
        self.with(|env, activity| call!(env, activity, "openFile", "(I)V", most_bytes as i32)?.v())
    }

    fn reduces_motion(&self) -> bool {
        let answer = self.with(|env, activity| call!(env, activity, "reducesMotion", "()Z")?.z());
        answer.map_err(warn).unwrap_or_default()
    }

    fn leave(&mut self) {
        self.with(|env, activity| call!(env, activity, "leave", "()V")?.v()).unwrap_or_else(warn);
    }
}

fn text_of(value: JValueOwned, env: &Env) -> Result<String, Error> {
    env.cast_local::<JString>(value.l()?)?.try_to_string(env)
}
