//! All that a run keeps as it goes.

use std::path::{Path, PathBuf};

use isocade_engine::input::Event;
use isocade_host::animation::Animation;
use isocade_host::storage::Replacement;
use isocade_host::storage::Storage;
use isocade_shell::run::{Observer, Tape};
use isocade_shell::script::Recorder;
use isocade_shell::{App, Output};

use crate::cli::failure::Failure;
use crate::cli::soundtrack::Soundtrack;
use crate::cli::stream::Stream;
use crate::cli::{console, outputs};

/// The files that a run is asked to write as it goes.
pub struct Paths<'a> {
    pub gif: Option<&'a Path>,
    pub wav: Option<&'a Path>,
    pub record: Option<&'a Path>,
}

pub struct Capture {
    storage: Storage,
    recording: Option<(PathBuf, Recorder)>,
    clip: Option<Stream<Animation<Replacement>>>,
    soundtrack: Option<Stream<Soundtrack>>,
    tape: Tape,
}

impl Capture {
    /// Starts the files, before the first tick.
    pub fn begin(paths: Paths, app: &mut App, storage: Storage) -> Result<Self, Failure> {
        let clip = paths.gif.map(|path| Stream::open(path, |file| Animation::begin(file, app.draw(1.0))));
        Ok(Self {
            storage,
            recording: paths.record.map(|path| (path.to_owned(), app.begin_recording())),
            clip: clip.transpose()?,
            soundtrack: paths.wav.map(|path| Stream::open(path, Soundtrack::begin)).transpose()?,
            tape: Tape::default(),
        })
    }

    /// Closes the app and completes every file that it can. The result is the first failure.
    pub fn finish(self, app: &mut App) -> Result<(), Failure> {
        let clip = self.clip.map(|stream| stream.close(|clip| clip.finish_on(app.draw(1.0))));
        let soundtrack = self.soundtrack.map(|stream| stream.close(Soundtrack::finish));
        let recording = self.recording.map(|(path, recorder)| {
            if recorder.is_full() {
                console::warn("the recording stops at the limit of a script: 16 MB or 24 hours");
            }
            outputs::write(&path, recorder.script().as_bytes())
        });
        app.close();
        app.outputs().for_each(|output| self.storage.apply(&output));
        let receipt = self.storage.receipt();
        drop(self.storage);
        [clip, soundtrack, recording, Some(receipt.check().map_err(Failure::system))]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Observer for Capture {
    fn observe(&mut self, app: &mut App, events: &[Event], outputs: &[Output]) {
        outputs.iter().for_each(|output| self.storage.apply(output));
        if let Some((_, recorder)) = &mut self.recording {
            recorder.tick(events);
        }
        if let Some(stream) = &mut self.clip {
            stream.feed(|clip| clip.tick(|| app.draw(1.0)));
        }
        if let Some(stream) = &mut self.soundtrack {
            self.tape.frames.clear();
            self.tape.observe(app, events, outputs);
            stream.feed(|soundtrack| soundtrack.add(&self.tape.frames));
        }
    }
}
