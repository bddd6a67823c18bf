//! The data folder: one JSON file for each [`Slot`], as `docs/formats.md`
//! describes.
//!
//! Everything is read once, at the start. Changes then go to a thread of their own, so that no frame waits
//! for a disk. Nothing here stops the program: each problem becomes a [`Notice`], and when in doubt the
//! folder is left as it is.

#[cfg_attr(target_os = "android", expect(dead_code, reason = "parts serve only the command line"))]
mod file;
mod folder;
mod load;
mod notice;
mod queue;
mod writer;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use directories::ProjectDirs;
use isocade_shell::store::{Shelf, Slot};
use isocade_shell::{Games, Output};

pub(crate) use self::file::read_limited;
#[cfg(not(target_os = "android"))]
pub(crate) use self::file::{Replacement, check_writable, regular_target};
pub use self::{file::write_file, notice::Notice};
use self::{folder::Folder, queue::Job, writer::Writer};

/// Keeps what the shell asks to be kept. Dropping it waits for the writes under way, and prints any notice
/// that nobody has taken.
#[derive(Debug)]
pub struct Storage {
    folder: Option<PathBuf>,
    writer: Option<Writer>,
    notices: Receiver<Notice>,
}

impl Storage {
    /// Reads `dir`, or the platform's data folder. If it cannot be written to, or another copy of the
    /// program has it, what it holds is still read, and nothing is stored.
    pub fn open(dir: Option<&Path>, games: Games) -> (Self, Shelf) {
        let (sender, notices) = mpsc::channel();
        let tell = |notice| drop(sender.send(notice));
        let Some(path) = dir.map(Path::to_owned).or_else(platform_folder) else {
            tell(Notice::no_folder());
            return (Self { folder: None, writer: None, notices }, Shelf::default());
        };
        let mut folder = Folder::claim(&path).map_err(tell).ok();
        let shelf = load::shelf(&path, &mut folder, games, tell);
        let writer = folder.map(|folder| Writer::new(folder, sender.clone()));
        (Self { folder: Some(path), writer, notices }, shelf)
    }

    /// A storage that keeps nothing.
    pub fn none() -> Self {
        Self { folder: None, writer: None, notices: mpsc::channel().1 }
    }

    /// Carries out `output` in the background, if it concerns stored data.
    pub fn apply(&self, output: &Output) {
        if let Some(writer) = &self.writer
            && let Some(job) = Job::of(output)
        {
            writer.send(job);
        }
    }

    /// Waits until every change so far has been tried, but no longer than `patience`: for a system that
    /// ends programs without warning.
    pub fn settle(&self, patience: Duration) {
        self.writer.iter().for_each(|writer| writer.settle(patience));
    }

    /// Whether the folder has a file for `slot`.
    pub fn holds(&self, slot: Slot) -> bool {
        self.folder().is_some_and(|folder| folder.join(slot.file_name()).exists())
    }

    /// Takes the problems that the player has not yet been told of.
    pub fn notices(&self) -> Vec<Notice> {
        self.notices.try_iter().collect()
    }

    /// Whether changes are being stored.
    pub fn is_storing(&self) -> bool {
        self.writer.is_some()
    }

    /// Where the data is.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.writer.take().into_iter().for_each(Writer::finish);
        for notice in self.notices() {
            // With standard error gone too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "isocade: warning: {notice}");
        }
    }
}

pub(crate) fn platform_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "Isocade").map(|dirs| dirs.data_dir().to_owned())
}
