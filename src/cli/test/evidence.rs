//! The pictures and sounds that a test leaves to be looked at. Each test has a folder of its own.

use std::fs;
use std::path::{Component, Path, PathBuf};

use isocade_engine::raster::Image;
use isocade_host::animation::Animation;
use isocade_host::storage::Replacement;
use isocade_shell::golden::{Take, side_by_side};
use isocade_shell::picture::to_quick_png;
use isocade_shell::script::Subject;

use super::outcome::{Evidence, Medium};
use crate::cli::failure::Failure;
use crate::cli::outputs::not_written;
use crate::cli::soundtrack::Soundtrack;
use crate::cli::stream::Stream;

const EXTENSION: &str = "results";

/// Whether `path` is a test's folder, whose pictures are no references.
pub fn is_folder(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == EXTENSION)
}

pub struct Folder<'a> {
    root: &'a Path,
    path: PathBuf,
}

impl<'a> Folder<'a> {
    /// The folder of `test`, without what an earlier run left. It mirrors the test's path, but stays under `root`.
    pub fn emptied(root: &'a Path, test: &Path) -> Self {
        let parts = test.components().filter_map(|part| match part {
            Component::Normal(name) => Some(name),
            Component::ParentDir => Some("_up".as_ref()),
            Component::RootDir => Some("_root".as_ref()),
            Component::CurDir | Component::Prefix(_) => None,
        });
        let path = root.join(parts.collect::<PathBuf>()).with_added_extension(EXTENSION);
        // Usually there is none.
        let _ = fs::remove_dir_all(&path);
        Self { root, path }
    }

    /// The path for a new file, with its folder made.
    fn file(&self, name: &Path) -> Result<PathBuf, Failure> {
        let is_new = !self.root.exists();
        fs::create_dir_all(&self.path).map_err(|error| not_written(&self.path, &error))?;
        if is_new {
            // Only a convenience.
            let _ = fs::write(self.root.join(".gitignore"), "*\n");
        }
        Ok(self.path.join(name))
    }

    /// Keeps `actual`, beside `expected` and their difference if there is one.
    pub fn picture(&self, name: &str, expected: Option<&Image>, actual: &Image) -> Result<Evidence, Failure> {
        let sheet = expected.map(|expected| side_by_side(expected, actual));
        let png = to_quick_png(sheet.as_ref().unwrap_or(actual)).map_err(Failure::system)?;
        let path = self.file(name.as_ref())?;
        fs::write(&path, png).map_err(|error| not_written(&path, &error))?;
        Ok(Evidence { medium: if sheet.is_some() { Medium::Sheet } else { Medium::Frame }, path })
    }

    /// Keeps a copy of `file`, and says where.
    pub fn copy(&self, file: &Path) -> Result<PathBuf, Failure> {
        let path = self.file(file.file_name().unwrap_or_default().as_ref())?;
        fs::copy(file, &path).map_err(|error| not_written(&path, &error))?;
        Ok(path)
    }

    /// Starts to record what the reference called `name` is a hash of.
    pub fn record(&self, name: &str, subject: Subject, take: &mut Take) -> Result<Recording, Failure> {
        let is_sound = subject == Subject::Sound;
        let path = self.file(&Path::new(name).with_extension(if is_sound { "wav" } else { "gif" }))?;
        let track = match is_sound {
            true => Track::Sound(Stream::open(&path, Soundtrack::begin)?),
            false => Track::Clip(Stream::open(&path, |file| Animation::begin(file, take.app().draw(1.0)))?),
        };
        Ok(Recording { path, track })
    }
}

/// A sound or a clip that is being written.
pub struct Recording {
    path: PathBuf,
    track: Track,
}

enum Track {
    Sound(Stream<Soundtrack>),
    Clip(Stream<Animation<Replacement>>),
}

impl Recording {
    pub fn tick(&mut self, take: &mut Take) {
        match &mut self.track {
            Track::Sound(stream) => stream.feed(|soundtrack| soundtrack.add(take.samples())),
            Track::Clip(stream) => stream.feed(|clip| clip.tick(|| take.app().draw(1.0))),
        }
    }

    pub fn finish(self, take: &mut Take) -> Result<Evidence, Failure> {
        let medium = match self.track {
            Track::Sound(stream) => stream.close(Soundtrack::finish).map(|()| Medium::Sound),
            Track::Clip(stream) => {
                stream.close(|clip| clip.finish_on(take.app().draw(1.0))).map(|()| Medium::Clip)
            }
        };
        Ok(Evidence { medium: medium?, path: self.path })
    }
}
