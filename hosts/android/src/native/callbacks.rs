//! The `native` methods of `MainActivity.java`. A test holds the two sides to the same names and types.

#![expect(unsafe_code, reason = "Java finds these functions by name")]

use jni::EnvUnowned;
use jni::errors::{Error, LogErrorAndDefault};
use jni::objects::{JByteArray, JClass, JString};
use jni::sys::{jfloat, jint};

use super::inbox;
use crate::audio_focus::AudioFocus;
use crate::message::Message;
use crate::window::Window;

// SAFETY: here and below, the name is unique by its Java class, and the types are those declared there.
#[unsafe(no_mangle)]
extern "system" fn Java_isocade_app_MainActivity_windowChanged(
    _: EnvUnowned,
    _: JClass,
    width: jint,
    height: jint,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
    hertz: jfloat,
) {
    let pixels = |length: jint| length.max(0) as u32;
    inbox::post(Message::Window(Window {
        size: [width, height].map(pixels).into(),
        covered: [left, top, right, bottom].map(pixels),
        millihertz: (hertz * 1000.0).round() as u32,
    }));
}

#[unsafe(no_mangle)]
extern "system" fn Java_isocade_app_MainActivity_deviceRemoved(_: EnvUnowned, _: JClass, device: jint) {
    inbox::post(Message::Unplugged(device));
}

#[unsafe(no_mangle)]
extern "system" fn Java_isocade_app_MainActivity_audioFocusChanged(_: EnvUnowned, _: JClass, code: jint) {
    inbox::post(Message::AudioFocus(AudioFocus::from_code(code)));
}

#[unsafe(no_mangle)]
extern "system" fn Java_isocade_app_MainActivity_exportEnded(mut env: EnvUnowned, _: JClass, error: JString) {
    env.with_env(|env| {
        let outcome = if error.is_null() { Ok(()) } else { Err(error.try_to_string(env)?) };
        inbox::post(Message::Exported(outcome));
        Ok::<_, Error>(())
    })
    .resolve::<LogErrorAndDefault>();
}

#[unsafe(no_mangle)]
extern "system" fn Java_isocade_app_MainActivity_importEnded(
    mut env: EnvUnowned,
    _: JClass,
    contents: JByteArray,
    error: JString,
) {
    env.with_env(|env| {
        let outcome = if error.is_null() {
            Ok(env.convert_byte_array(&contents)?)
        } else {
            Err(error.try_to_string(env)?)
        };
        inbox::post(Message::Opened(outcome));
        Ok::<_, Error>(())
    })
    .resolve::<LogErrorAndDefault>();
}
