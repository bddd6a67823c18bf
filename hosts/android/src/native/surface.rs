//! Draws straight into the surface's memory.
//!
//! softbuffer would allocate and copy a whole buffer for each frame, and the `ndk` crate's lock panics if the
//! surface is lost while it is held.

#![expect(unsafe_code, reason = "the buffer comes from a C interface")]

use std::io;

use android_activity::ndk::hardware_buffer_format::HardwareBufferFormat;
use android_activity::ndk::native_window::NativeWindow;
use android_activity::ndk_sys::{ANativeWindow_Buffer, ANativeWindow_lock, ANativeWindow_unlockAndPost};
use isocade_engine::glam::{IVec2, ivec2};

use crate::system::Buffer;

const FORMAT: HardwareBufferFormat = HardwareBufferFormat::R8G8B8X8_UNORM;

pub fn present(window: &NativeWindow, size: IVec2, paint: impl FnOnce(Buffer)) -> io::Result<()> {
    // Every time, as a new surface starts without it. An unchanged geometry costs nothing.
    window.set_buffers_geometry(size.x, size.y, Some(FORMAT))?;
    let mut buffer = ANativeWindow_Buffer {
        width: 0,
        height: 0,
        stride: 0,
        format: 0,
        bits: std::ptr::null_mut(),
        reserved: [0; 6],
    };
    // SAFETY: `window` holds a reference to the surface, and no dirty rectangle means the whole of it.
    checked(unsafe { ANativeWindow_lock(window.ptr().as_ptr(), &mut buffer, std::ptr::null_mut()) })?;

    let ANativeWindow_Buffer { width, height, stride, format, bits, .. } = buffer;
    let bits = bits.cast::<u32>();
    let has_four_bytes = matches!(format.into(), FORMAT | HardwareBufferFormat::R8G8B8A8_UNORM);
    let is_as_asked = has_four_bytes && ivec2(width, height) == size && stride >= width;
    let painted = if is_as_asked && !bits.is_null() && bits.is_aligned() {
        // SAFETY: until it is unlocked, the buffer is mapped memory of `height` rows of `stride` four-byte
        // pixels, for this thread alone; and any bits make a `u32`.
        let pixels = unsafe { std::slice::from_raw_parts_mut(bits, stride as usize * height as usize) };
        paint(Buffer { pixels, stride });
        Ok(())
    } else {
        Err(io::Error::other(format!("asked for {size}, and got {width}x{height} in format {format}")))
    };
    // SAFETY: it was locked above, and its pixels are no longer borrowed.
    checked(unsafe { ANativeWindow_unlockAndPost(window.ptr().as_ptr()) }).and(painted)
}

fn checked(status: i32) -> io::Result<()> {
    if status < 0 { Err(io::Error::from_raw_os_error(status.saturating_neg())) } else { Ok(()) }
}
