//! WAV files.

use crate::SAMPLE_RATE;

const BYTES_PER_FRAME: u32 = 4;
const HEADER_BYTES: u32 = 44;

/// Encodes frames as a 16-bit stereo WAV file. The format holds six hours; any more is left out.
pub fn wav(frames: &[[i16; 2]]) -> Vec<u8> {
    const MAX_FRAMES: u32 = (u32::MAX - HEADER_BYTES) / BYTES_PER_FRAME;
    const FORMAT_BYTES: u32 = 16;
    const PCM: u16 = 1;
    const CHANNELS: u16 = 2;
    const BITS: u16 = 16;

    let frames = &frames[..frames.len().min(MAX_FRAMES as usize)];
    let data_bytes = frames.len() as u32 * BYTES_PER_FRAME;
    let mut file = Vec::with_capacity((HEADER_BYTES + data_bytes) as usize);
    file.extend(b"RIFF");
    file.extend((HEADER_BYTES - 8 + data_bytes).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(FORMAT_BYTES.to_le_bytes());
    file.extend(PCM.to_le_bytes());
    file.extend(CHANNELS.to_le_bytes());
    file.extend(SAMPLE_RATE.to_le_bytes());
    file.extend((SAMPLE_RATE * BYTES_PER_FRAME).to_le_bytes());
    file.extend((BYTES_PER_FRAME as u16).to_le_bytes());
    file.extend(BITS.to_le_bytes());
    file.extend(b"data");
    file.extend(data_bytes.to_le_bytes());
    file.extend(frames.as_flattened().iter().flat_map(|sample| sample.to_le_bytes()));
    file
}
