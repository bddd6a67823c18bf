//! A phone's output. It is opened through cpal, because rodio hides its stream and so cannot stop it.

use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, Device, Stream, StreamConfig};
use rodio::mixer::{Mixer, mixer};
use rodio::{Sample, SampleRate};

use super::stopping::Stopping;
use crate::audio::source::{CHANNELS, RATE};

pub struct Sink {
    mixer: Mixer,
    rate: SampleRate,
    _stream: Stopping<Stream>,
}

impl Sink {
    pub fn open(on_error: impl Fn(cpal::Error) + Clone + Send + 'static) -> Result<Self, String> {
        let device = cpal::default_host().default_output_device().ok_or("there is no output")?;
        let opened = Self::open_at(RATE, &device, on_error.clone()).or_else(|error| {
            let native = SampleRate::new(device.default_output_config()?.sample_rate());
            Self::open_at(native.ok_or(error)?, &device, on_error)
        });
        opened.map_err(|error| error.to_string())
    }

    pub fn mixer(&self) -> &Mixer {
        &self.mixer
    }

    pub fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn open_at(
        rate: SampleRate,
        device: &Device,
        on_error: impl Fn(cpal::Error) + Send + 'static,
    ) -> Result<Self, cpal::Error> {
        // Phones differ too much for a fixed size. Left to choose, cpal lengthens the buffer after each underrun.
        let buffer_size = BufferSize::Default;
        let config = StreamConfig { channels: CHANNELS.get(), sample_rate: rate.get(), buffer_size };
        let (mixer, mut samples) = mixer(CHANNELS, rate);
        let fill =
            move |buffer: &mut [Sample], _: &_| buffer.fill_with(|| samples.next().unwrap_or_default());
        let stream = Stopping(device.build_output_stream(config, fill, on_error, None)?);
        stream.0.play()?;
        Ok(Self { mixer, rate, _stream: stream })
    }
}
