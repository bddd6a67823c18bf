//! The real program in a real window: Xvfb for a display, xdotool for a player and ALSA's `file` device
//! for a sound card.
//!
//! Nothing here counts on speed. Each step waits for something that can be seen, such as the pixels that
//! the headless shell draws for the same input.

#![cfg(all(feature = "window", target_os = "linux"))]

#[cfg(feature = "blobs")]
mod blobs;
#[cfg(feature = "snake")]
mod extras;
#[cfg(feature = "snake")]
mod habits;
mod mirror;
mod pad;
mod program;
mod sizes;
#[cfg(feature = "snake")]
mod snake;
mod sound;
mod start;
mod xvfb;

use std::thread;
use std::time::{Duration, Instant};

/// The presenters in this build.
const PRESENTERS: &[&str] = &[
    "software",
    #[cfg(feature = "gpu")]
    "gpu",
];

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

/// Tries `look` until it finds something, or gives up.
fn poll<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = look() {
            return Some(found);
        }
        thread::sleep(Duration::from_millis(40));
    }
    None
}

#[track_caller]
fn wait_for<T>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    poll(look).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

#[track_caller]
fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}
