//! The functions that a front end calls. No panic leaves one, and any may be called before there is a core.

use std::ffi::{c_char, c_uint, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::{ptr, slice};

use isocade_engine::sounds::SAMPLE_RATE;
use isocade_engine::{Lang, TICKS_PER_SECOND};

use super::callbacks::Callbacks;
use super::types::*;
use crate::options::Chosen;
use crate::{Core, FrontEnd, state, text};

struct Running(Option<Core>);

// SAFETY: Every `Rc` in a core is shared only within it, and the mutex lets one thread at a time have the whole.
unsafe impl Send for Running {}

static CORE: Mutex<Running> = Mutex::new(Running(None));
static CALLBACKS: Mutex<Callbacks> = Mutex::new(Callbacks::NONE);

/// It must not be held during a callback, which may set another.
fn callbacks() -> MutexGuard<'static, Callbacks> {
    CALLBACKS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work`, and reports a panic in it. There is no answer then, nor to a call from inside a callback.
fn guarded<R>(work: impl FnOnce(&mut Option<Core>, &mut Callbacks) -> Option<R>) -> Option<R> {
    let mut running = match CORE.try_lock() {
        Ok(running) => running,
        Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
        Err(TryLockError::WouldBlock) => return None,
    };
    let mut front_end = *callbacks();
    catch_unwind(AssertUnwindSafe(|| work(&mut running.0, &mut front_end))).unwrap_or_else(|_| {
        front_end.tell(text::FAULT.get(running.0.as_ref().map_or(front_end.lang(), Core::lang)));
        front_end.warn(text::FAULT.get(Lang::En));
        None
    })
}

fn with_core<R>(work: impl FnOnce(&mut Core, &mut Callbacks) -> R) -> Option<R> {
    guarded(|core, front_end| Some(work(core.as_mut()?, front_end)))
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    1
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(environment: Option<Environment>) {
    callbacks().environment = environment;
    guarded(|_, front_end| {
        front_end.introduce();
        Some(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_video_refresh(video: Option<Video>) {
    callbacks().video = video;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(_: Option<AudioSample>) {}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample_batch(audio: Option<AudioBatch>) {
    callbacks().audio = audio;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_poll(poll: Option<InputPoll>) {
    callbacks().poll = poll;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(input: Option<InputState>) {
    callbacks().input = input;
}

#[unsafe(no_mangle)]
extern "C" fn retro_init() {}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    retro_unload_game();
}

/// # Safety
/// `out` must be null or writable.
#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(out: *mut SystemInfo) {
    let (name, extensions) = (c"Isocade".as_ptr(), c"isocade".as_ptr());
    let version = concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast();
    if !out.is_null() {
        // SAFETY: As the caller promises.
        unsafe {
            out.write(SystemInfo { name, version, extensions, needs_path: false, blocks_extraction: false })
        }
    }
}

/// # Safety
/// `out` must be null or writable.
#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(out: *mut AvInfo) {
    let unstarted = || Chosen::default().geometry(Default::default());
    let (size, aspect) = with_core(|core, _| core.geometry()).unwrap_or_else(unstarted);
    let (frame_rate, sample_rate) = (TICKS_PER_SECOND.into(), SAMPLE_RATE.into());
    if !out.is_null() {
        // SAFETY: As the caller promises.
        unsafe { out.write(AvInfo { geometry: Geometry::new(size, aspect), frame_rate, sample_rate }) }
    }
}

/// Every port is read as a pad, whatever is in it.
#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(_port: c_uint, _device: c_uint) {}

/// # Safety
/// `content` must be null or valid, and its data null or `size` readable bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn retro_load_game(content: *const Content) -> bool {
    // SAFETY: As the caller promises.
    let content = unsafe {
        // Some front ends say "no content" with an empty structure.
        let content = content.as_ref().filter(|it| !it.data.is_null());
        content.map(|it| slice::from_raw_parts(it.data.cast::<u8>(), it.size))
    };
    retro_unload_game();
    let started = guarded(|core, front_end| {
        if !front_end.prepare() {
            front_end.tell(text::BAD_FRONT_END.get(front_end.lang()));
            return None;
        }
        *callbacks() = *front_end;
        *core = Some(Core::start(content, front_end)?);
        Some(())
    });
    started.is_some()
}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_kind: c_uint, _contents: *const Content, _count: usize) -> bool {
    false
}

/// Dropping the core also ends its storage's thread, whose code is about to be unloaded.
#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    guarded(|core, front_end| core.take().map(|mut core| core.close(front_end)));
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    with_core(Core::reset);
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    with_core(Core::run);
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    state::SIZE
}

/// # Safety
/// `out` must be null or `size` writable bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(out: *mut c_void, size: usize) -> bool {
    if out.is_null() {
        return false;
    }
    // SAFETY: As the caller promises. They may be uninitialised, so they are cleared before they are borrowed.
    let out = unsafe {
        out.write_bytes(0, size);
        slice::from_raw_parts_mut(out.cast::<u8>(), size)
    };
    with_core(|core, front_end| core.save(out, front_end)).unwrap_or(false)
}

/// # Safety
/// `state` must be null or `size` readable bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(state: *const c_void, size: usize) -> bool {
    let state = match state.is_null() {
        true => &[],
        // SAFETY: As the caller promises.
        false => unsafe { slice::from_raw_parts(state.cast::<u8>(), size) },
    };
    with_core(|core, front_end| core.load(state, front_end).is_ok()).unwrap_or(false)
}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_set(_index: c_uint, _is_enabled: bool, _code: *const c_char) {}

/// NTSC, which is 60 frames a second.
#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    0
}

/// Progress is in files of its own, so there is no memory for the front end to keep.
#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(_kind: c_uint) -> *mut c_void {
    ptr::null_mut()
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(_kind: c_uint) -> usize {
    0
}
