//! A run's sound as a WAV file, written as it is mixed.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use hound::WavWriter;
use isocade_engine::sounds::{MAX_WAV_FRAMES, WAV_SPEC};
use isocade_host::storage::Replacement;

use super::console;

const BUFFER_BYTES: usize = 1 << 16;

pub struct Soundtrack {
    /// None for a pipe, since a `WavWriter` goes back to fill in the length.
    writer: Option<WavWriter<BufWriter<File>>>,
    file: BufWriter<Replacement>,
    frames: usize,
}

impl Soundtrack {
    pub fn begin(file: Replacement) -> io::Result<Self> {
        let mut file = BufWriter::with_capacity(BUFFER_BYTES, file);
        let writer = if let Some(file) = file.get_mut().seekable() {
            let file = BufWriter::with_capacity(BUFFER_BYTES, file.try_clone()?);
            Some(WavWriter::new(file, WAV_SPEC).map_err(io::Error::other)?)
        } else {
            file.write_all(&WAV_SPEC.into_header_for_infinite_file())?;
            None
        };
        Ok(Self { writer, file, frames: 0 })
    }

    pub fn add(&mut self, frames: &[[i16; 2]]) -> io::Result<()> {
        let frames = &frames[..frames.len().min(MAX_WAV_FRAMES - self.frames)];
        self.frames += frames.len();
        let mut samples = frames.as_flattened().iter().copied();
        match &mut self.writer {
            Some(writer) => {
                samples.try_for_each(|sample| writer.write_sample(sample)).map_err(io::Error::other)
            }
            None => samples.try_for_each(|sample| self.file.write_all(&sample.to_le_bytes())),
        }
    }

    pub fn finish(self) -> io::Result<Replacement> {
        if self.frames == MAX_WAV_FRAMES {
            console::warn("the sound stops after 6 hours 12 minutes, at the 4 GB limit of a WAV file");
        }
        self.writer.map_or(Ok(()), WavWriter::finalize).map_err(io::Error::other)?;
        Ok(self.file.into_inner()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sound_stops_where_the_format_does() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("long.wav");
        let mut soundtrack = Soundtrack::begin(Replacement::create(&path).unwrap()).unwrap();
        soundtrack.frames = MAX_WAV_FRAMES - 10;
        (0..3).for_each(|_| soundtrack.add(&[[1, -1]; 8]).unwrap());
        soundtrack.finish().unwrap().commit().unwrap();
        assert_eq!(std::fs::read(path).unwrap().len(), 44 + 10 * 4);
    }
}
