//! A file that is written as a run goes.

use std::io;
use std::path::{Path, PathBuf};

use isocade_host::storage::Replacement;

use super::failure::Failure;
use super::outputs;

/// The first error abandons the file, and is kept for the end of the run.
pub struct Stream<Encoder> {
    path: PathBuf,
    encoder: io::Result<Encoder>,
}

impl<Encoder> Stream<Encoder> {
    pub fn open(
        path: &Path,
        begin: impl FnOnce(Replacement) -> io::Result<Encoder>,
    ) -> Result<Self, Failure> {
        let encoder = Replacement::create(path).and_then(begin);
        Ok(Self {
            path: path.to_owned(),
            encoder: Ok(encoder.map_err(|error| outputs::not_written(path, &error))?),
        })
    }

    pub fn feed(&mut self, write: impl FnOnce(&mut Encoder) -> io::Result<()>) {
        if let Ok(Err(error)) = self.encoder.as_mut().map(write) {
            self.encoder = Err(error);
        }
    }

    pub fn close(self, finish: impl FnOnce(Encoder) -> io::Result<Replacement>) -> Result<(), Failure> {
        let committed = self.encoder.and_then(finish).and_then(Replacement::commit);
        committed.map_err(|error| outputs::not_written(&self.path, &error))
    }
}
