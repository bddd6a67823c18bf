//! Opens the system's default output.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use super::source::{CHANNELS, RATE};

/// 11 and 21 ms. rodio's own choice, the last resort, lags by about 50.
#[cfg(not(target_os = "android"))]
const BUFFER_SIZES: &[BufferSize] = &[BufferSize::Fixed(512), BufferSize::Fixed(1024)];
/// Phones differ too much for a fixed size. Left to choose, cpal lengthens the buffer after each underrun.
#[cfg(target_os = "android")]
const BUFFER_SIZES: &[BufferSize] = &[BufferSize::Default];

/// What wakes the keeper.
pub enum Alarm {
    Lost(cpal::Error),
    Stop,
}

/// The open device, which raises `alarm` once if it fails; or why there is none.
pub(super) fn open(alarm: &SyncSender<Alarm>) -> Result<MixerDeviceSink, String> {
    // ALSA otherwise prints a page of its own for each attempt. The handler holds for this thread only.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();

    let mut sink = open_best(alarm).map_err(|error| error.source().unwrap_or(&error).to_string())?;
    sink.log_on_drop(false);
    Ok(sink)
}

fn open_best(alarm: &SyncSender<Alarm>) -> Result<MixerDeviceSink, DeviceSinkError> {
    let (alarm, has_failed) = (alarm.clone(), Arc::new(AtomicBool::new(false)));
    let on_error = move |error: cpal::Error| {
        let is_passing =
            matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
        if !is_passing && !has_failed.swap(true, Ordering::Relaxed) {
            alarm.try_send(Alarm::Lost(error)).ok();
        }
    };
    let builder =
        || DeviceSinkBuilder::from_default_device().map(|it| it.with_error_callback(on_error.clone()));
    for is_resampled in [false, true] {
        for &size in BUFFER_SIZES {
            let native = builder()?.with_buffer_size(size);
            let wanted =
                if is_resampled { native } else { native.with_channels(CHANNELS).with_sample_rate(RATE) };
            if let Ok(sink) = wanted.open_stream() {
                return Ok(sink);
            }
        }
    }
    builder()?.open_sink_or_fallback()
}
