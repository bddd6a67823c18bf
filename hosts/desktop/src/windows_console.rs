//! Keeps a console from standing behind the window on Windows.
//!
//! Isocade is a console program, because a shell neither waits for the other kind nor gives it the keyboard:
//! with `AttachConsole`, output would follow the next prompt, and `play --terminal` would fight the shell for
//! keys. From Windows 11 24H2, the released program's manifest tells Explorer to make no console for it.
//! Anywhere else one is made, and closed here.

#![expect(unsafe_code, reason = "the console has only a C interface")]

use std::io::{IsTerminal, stderr, stdin, stdout};

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Closes a console that was made for this program. One that is shared with a shell stays, and so do streams
/// that go to a file or a pipe.
pub fn close_if_ours() {
    let mut process = 0;
    // SAFETY: the list has room for the one id stated. With more, only their number is returned.
    if unsafe { GetConsoleProcessList(&raw mut process, 1) } != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, stdout().is_terminal()),
        (STD_ERROR_HANDLE, stderr().is_terminal()),
    ];
    // Windows reuses the numbers of closed handles, so a later warning could otherwise land in a save.
    for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
        // SAFETY: std looks the handle up at each use, and takes a null one for an absent stream.
        unsafe { SetStdHandle(stream, std::ptr::null_mut()) };
    }
    // SAFETY: nothing refers to the console any longer.
    unsafe { FreeConsole() };
}
