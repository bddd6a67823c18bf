//! Calls to `MainActivity.java`. A test holds the two sides to the same names and signatures.

use android_activity::AndroidApp;
use jni::errors::Error;
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::{Env, JValueOwned, JavaVM, jni_sig, jni_str};

use crate::system::ScreenMode;

/// Calls a method of the activity.
macro_rules! call {
    ($env:ident, $activity:ident, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($activity, jni_str!($name), jni_sig!($signature), &[$($argument.into()),*])
    };
}

pub struct Java(pub AndroidApp);

impl Java {
    pub fn language(&self) -> Result<String, String> {
        self.with(|env, activity| {
            let language = call!(env, activity, "language", "()Ljava/lang/String;")?;
            text_of(language, env)
        })
    }

    pub fn set_screen_mode(
        &self,
        ScreenMode { is_landscape, is_fullscreen, stays_awake }: ScreenMode,
    ) -> Result<(), String> {
        self.with(|env, activity| {
            call!(env, activity, "setScreenMode", "(ZZZ)V", is_landscape, is_fullscreen, stays_awake)?.v()
        })
    }

    pub fn vibrate(&self, pad: Option<i32>, milliseconds: i32, amplitude: i32) -> Result<(), String> {
        self.with(|env, activity| match pad {
            Some(pad) => call!(env, activity, "vibratePad", "(III)V", pad, milliseconds, amplitude)?.v(),
            None => call!(env, activity, "vibratePhone", "(II)V", milliseconds, amplitude)?.v(),
        })
    }

    pub fn pad_model(&self, device: i32) -> Result<String, String> {
        self.with(|env, activity| {
            let model = call!(env, activity, "padModel", "(I)Ljava/lang/String;", device)?;
            text_of(model, env)
        })
    }

    pub fn copy(&self, text: &str) -> Result<(), String> {
        self.with(|env, activity| {
            let text = &env.new_string(text)?;
            call!(env, activity, "copyText", "(Ljava/lang/String;)V", text)?.v()
        })
    }

    pub fn paste(&self) -> Result<String, String> {
        self.with(|env, activity| {
            let text = call!(env, activity, "pasteText", "()Ljava/lang/String;")?;
            text_of(text, env)
        })
    }

    pub fn export(&self, name: &str, contents: &str) -> Result<(), String> {
        self.with(|env, activity| {
            let (name, contents) = (&env.new_string(name)?, &env.new_string(contents)?);
            call!(env, activity, "exportFile", "(Ljava/lang/String;Ljava/lang/String;)V", name, contents)?.v()
        })
    }

    pub fn open(&self, most_bytes: i32) -> Result<(), String> {
        self.with(|env, activity| call!(env, activity, "openFile", "(I)V", most_bytes)?.v())
    }

    pub fn reduces_motion(&self) -> Result<bool, String> {
        self.with(|env, activity| call!(env, activity, "reducesMotion", "()Z")?.z())
    }

    pub fn leave(&self) -> Result<(), String> {
        self.with(|env, activity| call!(env, activity, "leave", "()V")?.v())
    }

    /// Runs `work` in a frame of its own, which frees its references and catches any exception.
    #[expect(unsafe_code, reason = "android-activity offers the machine and the activity as raw pointers")]
    fn with<T>(&self, work: impl FnOnce(&mut Env, &JObject) -> Result<T, Error>) -> Result<T, String> {
        // SAFETY: this is the process's virtual machine, which outlives every activity.
        let machine = unsafe { JavaVM::from_raw(self.0.vm_as_ptr().cast()) };
        let activity = self.0.activity_as_ptr().cast();
        let outcome = machine.attach_current_thread(|env| {
            // SAFETY: `self.0` owns this global reference and outlives the borrow, which does not delete it.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&activity)? };
            work(env, &activity)
        });
        outcome.map_err(|error| match error {
            Error::CaughtJavaException { msg, .. } => msg,
            _ => error.to_string(),
        })
    }
}

fn text_of(value: JValueOwned, env: &Env) -> Result<String, Error> {
    env.cast_local::<JString>(value.l()?)?.try_to_string(env)
}
