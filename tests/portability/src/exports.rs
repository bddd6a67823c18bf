//! What `repeat.mjs` calls. Text crosses in one buffer, in the module's memory.

#![expect(unsafe_code, reason = "exports need fixed names")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer `length` bytes, and returns its address.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn trial_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Repeats the trial in the buffer, leaves any complaint there, and returns the length of that.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn trial_repeat() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::repeat(buffer).err().unwrap_or_default().into_bytes();
        buffer.len()
    })
}
