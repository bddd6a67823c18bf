//! A run's sound as a WAV file, written as it is mixed.

use std::io::{self, BufWriter, Seek, Write};

use isocade_engine::sounds::wav;
use isocade_host::storage::Replacement;
use isocade_shell::run::{Observer, Tape};
use isocade_shell::{App, Output};

use crate::cli::console;

const HEADER_BYTES: u32 = 44;
const FRAME_BYTES: u32 = 4;
/// The format counts bytes in 32 bits, which last a little over six hours.
const MOST_FRAMES: u32 = (u32::MAX - HEADER_BYTES) / FRAME_BYTES;

pub struct Soundtrack {
    file: BufWriter<Replacement>,
    tape: Tape,
    frames: u32,
}

impl Soundtrack {
    pub fn begin(file: Replacement) -> io::Result<Self> {
        let mut file = BufWriter::with_capacity(1 << 16, file);
        // A pipe keeps this length, which players take to mean "until it ends".
        file.write_all(&header(MOST_FRAMES))?;
        Ok(Self { file, tape: Tape::default(), frames: 0 })
    }

    pub fn tick(&mut self, app: &mut App, outputs: &[Output]) -> io::Result<()> {
        let room = MOST_FRAMES - self.frames;
        if room == 0 {
            return Ok(());
        }
        self.tape.observe(app, &[], outputs);
        self.tape.frames.truncate(room as usize);
        self.frames += self.tape.frames.len() as u32;
        self.tape.frames.drain(..).flatten().try_for_each(|sample| self.file.write_all(&sample.to_le_bytes()))
    }

    pub fn finish(self) -> io::Result<Replacement> {
        if self.frames == MOST_FRAMES {
            console::warn("the sound stops after 6 hours 12 minutes, at the 4 GB limit of a WAV file");
        }
        let mut replacement = self.file.into_inner()?;
        if let Some(file) = replacement.seekable() {
            file.rewind()?;
            file.write_all(&header(self.frames))?;
        }
        Ok(replacement)
    }
}

/// The header of an empty file, with its two lengths set for `frames`.
fn header(frames: u32) -> Vec<u8> {
    let (mut header, data_bytes) = (wav(&[]), frames * FRAME_BYTES);
    header[4..8].copy_from_slice(&(HEADER_BYTES - 8 + data_bytes).to_le_bytes());
    header[40..44].copy_from_slice(&data_bytes.to_le_bytes());
    header
}

#[cfg(test)]
mod tests {
    use isocade_shell::Launch;

    use super::*;

    #[test]
    fn the_header_is_that_of_a_file_written_whole() {
        assert_eq!(header(3), wav(&[[0; 2]; 3])[..HEADER_BYTES as usize]);
    }

    #[test]
    fn the_sound_stops_where_the_format_does() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("long.wav");
        let mut app = App::new(Launch::new(crate::GAMES, Default::default())).unwrap();
        let mut soundtrack = Soundtrack::begin(Replacement::create(&path).unwrap()).unwrap();
        soundtrack.frames = MOST_FRAMES - 10;
        (0..3).for_each(|_| soundtrack.tick(&mut app, &[]).unwrap());
        soundtrack.finish().unwrap().commit().unwrap();
        assert_eq!(std::fs::read(path).unwrap().len() as u32, HEADER_BYTES + 10 * FRAME_BYTES);
    }
}
