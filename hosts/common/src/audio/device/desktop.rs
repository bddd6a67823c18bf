//! The output of a desktop or a Raspberry Pi, which rodio opens.

use std::error::Error;

use rodio::cpal::{self, BufferSize};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate};

use crate::audio::source::{CHANNELS, RATE};

/// 11 and 21 ms. rodio's own choice, the last resort, lags by about 50.
const BUFFER_SIZES: [BufferSize; 2] = [BufferSize::Fixed(512), BufferSize::Fixed(1024)];
/// On macOS, cpal switches the device itself to the format that is asked for, under every other program.
const KEEPS_DEVICE_FORMAT: bool = cfg!(target_os = "macos");

pub struct Sink(MixerDeviceSink);

impl Sink {
    pub fn open(on_error: impl Fn(cpal::Error) + Clone + Send + 'static) -> Result<Self, String> {
        // ALSA otherwise prints a page of its own for each attempt. The handler holds for this thread only.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();

        let mut sink = open_best(on_error).map_err(|error| error.source().unwrap_or(&error).to_string())?;
        sink.log_on_drop(false);
        Ok(Self(sink))
    }

    pub fn mixer(&self) -> &Mixer {
        self.0.mixer()
    }

    pub fn sample_rate(&self) -> SampleRate {
        self.0.config().sample_rate()
    }
}

fn open_best(
    on_error: impl Fn(cpal::Error) + Clone + Send + 'static,
) -> Result<MixerDeviceSink, DeviceSinkError> {
    let builder =
        || DeviceSinkBuilder::from_default_device().map(|it| it.with_error_callback(on_error.clone()));
    let resampling: &[bool] = if KEEPS_DEVICE_FORMAT { &[true] } else { &[false, true] };
    for &is_resampled in resampling {
        for size in BUFFER_SIZES {
            let native = builder()?.with_buffer_size(size);
            let wanted =
                if is_resampled { native } else { native.with_channels(CHANNELS).with_sample_rate(RATE) };
            if let Ok(sink) = wanted.open_stream() {
                return Ok(sink);
            }
        }
    }
    if KEEPS_DEVICE_FORMAT {
        builder()?.with_buffer_size(BufferSize::Default).open_stream()
    } else {
        builder()?.open_sink_or_fallback()
    }
}
