//! WAV files.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::SAMPLE_RATE;

/// The mixer's output: 16-bit stereo.
pub const WAV_SPEC: WavSpec =
    WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };

/// A little over six hours. A WAV file counts its bytes in 32 bits: 44 of header, and 4 for each frame.
pub const MAX_WAV_FRAMES: usize = (u32::MAX as usize - 44) / 4;

/// Encodes frames as a WAV file. Any past [`MAX_WAV_FRAMES`] are left out.
pub fn wav(frames: &[[i16; 2]]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut file, WAV_SPEC).and_then(|mut writer| {
        frames.iter().take(MAX_WAV_FRAMES).flatten().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    written.expect("writing to memory cannot fail");
    file.into_inner()
}
