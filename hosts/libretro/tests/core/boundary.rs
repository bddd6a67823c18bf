//! The C functions, called out of turn and with nothing to work on.
#![expect(unsafe_code, reason = "the C boundary")]

use std::ffi::{c_uint, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use isocade_libretro::state;

unsafe extern "C" {
    safe fn retro_set_environment(environment: extern "C" fn(c_uint, *mut c_void) -> bool);
    safe fn retro_set_video_refresh(video: extern "C" fn(*const c_void, c_uint, c_uint, usize));
    safe fn retro_run();
    safe fn retro_reset();
    safe fn retro_deinit();
    fn retro_load_game(content: *const c_void) -> bool;
    fn retro_serialize(out: *mut u8, size: usize) -> bool;
    fn retro_unserialize(state: *const u8, size: usize) -> bool;
}

static HAS_COLOUR: AtomicBool = AtomicBool::new(false);
static FRAMES: AtomicU32 = AtomicU32::new(0);

/// It knows no command but that for the pixel format.
extern "C" fn environment(command: c_uint, _: *mut c_void) -> bool {
    command == 10 && HAS_COLOUR.load(Relaxed)
}

extern "C" fn video(pixels: *const c_void, width: c_uint, height: c_uint, pitch: usize) {
    FRAMES.fetch_add((!pixels.is_null() && (width, height, pitch) == (640, 360, 2560)).into(), Relaxed);
    // A call from inside a callback is ignored.
    retro_run();
}

#[test]
fn the_least_of_front_ends_runs_it_and_misuse_is_refused() {
    let (mut first, mut second) = (vec![1; state::SIZE], vec![2; state::SIZE]);
    retro_run();
    retro_reset();
    retro_set_environment(environment);
    retro_set_video_refresh(video);
    // SAFETY: Each pointer is null, or to a state's worth of bytes.
    unsafe {
        assert!(!retro_serialize(first.as_mut_ptr(), state::SIZE) && !retro_load_game(null()));
        HAS_COLOUR.store(true, Relaxed);
        assert!(retro_load_game(null()));
        retro_run();
        assert!(!retro_serialize(null_mut(), state::SIZE) && !retro_unserialize(null(), state::SIZE));
        assert!(retro_serialize(first.as_mut_ptr(), state::SIZE));
        retro_run();
        assert!(
            retro_unserialize(first.as_ptr(), state::SIZE)
                && retro_serialize(second.as_mut_ptr(), state::SIZE)
        );
    }
    retro_deinit();
    retro_run();
    assert!(first == second && FRAMES.load(Relaxed) == 2);
}
