//! Opens the system's default output.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(target_os = "android"))]
mod desktop;
#[cfg(any(target_os = "android", test))]
mod stopping;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;

use rodio::cpal::{self, ErrorKind};

#[cfg(target_os = "android")]
use self::android::Sink;
#[cfg(not(target_os = "android"))]
use self::desktop::Sink;

/// What wakes the keeper.
pub enum Alarm {
    Lost(cpal::Error),
    Stop,
}

/// The open device, which raises `alarm` once if it fails; or why there is none.
pub(super) fn open(alarm: &SyncSender<Alarm>) -> Result<Sink, String> {
    let (alarm, has_failed) = (alarm.clone(), Arc::new(AtomicBool::new(false)));
    Sink::open(move |error: cpal::Error| {
        let is_passing =
            matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
        if !is_passing && !has_failed.swap(true, Ordering::Relaxed) {
            alarm.try_send(Alarm::Lost(error)).ok();
        }
    })
}
