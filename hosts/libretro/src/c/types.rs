//! The structures and numbers of `libretro.h` that the core uses.

use std::ffi::{c_char, c_int, c_uint, c_void};

pub type Environment = unsafe extern "C" fn(command: c_uint, data: *mut c_void) -> bool;
pub type Video = unsafe extern "C" fn(pixels: *const c_void, width: c_uint, height: c_uint, pitch: usize);
pub type AudioSample = unsafe extern "C" fn(left: i16, right: i16);
pub type AudioBatch = unsafe extern "C" fn(samples: *const i16, frames: usize) -> usize;
pub type InputPoll = unsafe extern "C" fn();
pub type InputState = unsafe extern "C" fn(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16;
pub type Rumble = unsafe extern "C" fn(port: c_uint, motor: c_uint, strength: u16) -> bool;
pub type Log = unsafe extern "C" fn(level: c_uint, format: *const c_char, ...);
pub type KeyEvent = extern "C" fn(down: bool, key: c_uint, character: u32, modifiers: u16);

pub const JOYPAD: c_uint = 1;
pub const KEYBOARD: c_uint = 3;
pub const ANALOG: c_uint = 5;
pub const POINTER: c_uint = 6;

pub const XRGB8888: c_int = 1;
pub const FRENCH: c_uint = 2;
pub const WARNING: c_uint = 2;

const EXPERIMENTAL: c_uint = 0x10000;
pub const SET_MESSAGE: c_uint = 6;
pub const SHUTDOWN: c_uint = 7;
pub const SET_PIXEL_FORMAT: c_uint = 10;
pub const SET_KEYBOARD_CALLBACK: c_uint = 12;
pub const GET_VARIABLE: c_uint = 15;
pub const SET_VARIABLES: c_uint = 16;
pub const GET_VARIABLE_UPDATE: c_uint = 17;
pub const SET_SUPPORT_NO_GAME: c_uint = 18;
pub const GET_RUMBLE_INTERFACE: c_uint = 23;
pub const GET_LOG_INTERFACE: c_uint = 27;
pub const GET_SAVE_DIRECTORY: c_uint = 31;
pub const SET_GEOMETRY: c_uint = 37;
pub const GET_LANGUAGE: c_uint = 39;
pub const GET_AUDIO_VIDEO_ENABLE: c_uint = 47 | EXPERIMENTAL;
pub const GET_SAVESTATE_CONTEXT: c_uint = 72 | EXPERIMENTAL;

#[repr(C)]
pub struct SystemInfo {
    pub name: *const c_char,
    pub version: *const c_char,
    pub extensions: *const c_char,
    pub needs_path: bool,
    pub blocks_extraction: bool,
}

#[repr(C)]
pub struct Geometry {
    size: [c_uint; 2],
    largest: [c_uint; 2],
    aspect: f32,
}

impl Geometry {
    pub fn new(size: [u32; 2], aspect: f32) -> Self {
        Self { size, largest: [*isocade_engine::FrameSize::LONG.end() as c_uint; 2], aspect }
    }
}

#[repr(C)]
pub struct AvInfo {
    pub geometry: Geometry,
    pub frame_rate: f64,
    pub sample_rate: f64,
}

#[repr(C)]
pub struct Content {
    pub path: *const c_char,
    pub data: *const c_void,
    pub size: usize,
    pub meta: *const c_char,
}

#[repr(C)]
pub struct Variable {
    pub key: *const c_char,
    pub value: *const c_char,
}

#[repr(C)]
pub struct Message {
    pub text: *const c_char,
    pub frames: c_uint,
}
