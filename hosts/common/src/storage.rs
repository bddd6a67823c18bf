//! The data folder: one JSON file for each [`Document`], as `docs/formats.md`
//! describes.
//!
//! Everything is read at the start. Changes then go to a thread of their own, so that no frame waits
//! for a disk. Nothing here stops the program: each problem becomes a [`Notice`], and a change that cannot be
//! stored is held until it can.

mod file;
mod folder;
mod keeper;
mod load;
mod merge;
mod notice;
mod queue;
#[cfg(test)]
mod tests;
mod writer;

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use directories::ProjectDirs;
use isocade_shell::store::{Document, Shelf};
use isocade_shell::{App, Games, Output};

pub use self::file::{Replacement, check_writable, read_limited, read_stored, regular_target, write_file};
use self::{keeper::Keeper, notice::Kind, queue::Job, writer::Writer};
pub use self::{merge::Owner, notice::Notice};
use crate::log::warn;

/// Keeps what the shell asks to be kept. Dropping it makes a last try at every change, and prints any notice
/// that nobody has taken.
#[derive(Debug)]
pub struct Storage {
    folder: Option<PathBuf>,
    writer: Option<Writer>,
    notices: Receiver<Notice>,
    /// Whether anything has changed since the player was last seen in the menus.
    has_changes: Cell<bool>,
    receipt: Receipt,
}

/// Outlives a [`Storage`], to say how it ended.
#[derive(Clone, Debug, Default)]
pub struct Receipt(Arc<OnceLock<Notice>>);

impl Receipt {
    /// Once the storage has been dropped, the reason that a change was never stored.
    pub fn check(&self) -> Result<(), Notice> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }
}

impl Storage {
    /// Reads `dir`, or the platform's data folder. If it cannot be written to, or another copy of the
    /// program has it, what it holds is still read, and changes wait until that ends.
    pub fn open(dir: Option<&Path>, games: Games) -> (Self, Shelf) {
        let folder = dir.map(Path::to_owned).or_else(platform_folder);
        let ((sender, notices), (jobs, inbox)) = (mpsc::channel(), mpsc::channel());
        let (keeper, shelf) = Keeper::open(folder.clone(), games, inbox, sender);
        (Self::new(folder, Some(Writer::new(keeper, jobs)), notices), shelf)
    }

    /// What `dir` holds, and what is wrong with it. Nothing there is made, locked or moved.
    pub fn read(dir: &Path, games: Games) -> (Shelf, Vec<Notice>) {
        let notices = RefCell::new(Vec::new());
        let (shelf, _) = load::shelf(dir, None, games, |notice| notices.borrow_mut().push(notice));
        (shelf, notices.into_inner())
    }

    /// A storage that keeps nothing.
    pub fn none() -> Self {
        Self::new(None, None, mpsc::channel().1)
    }

    fn new(folder: Option<PathBuf>, writer: Option<Writer>, notices: Receiver<Notice>) -> Self {
        Self { folder, writer, notices, has_changes: Cell::new(false), receipt: Receipt::default() }
    }

    /// Carries out `output` in the background, if it concerns stored data.
    pub fn apply(&self, output: &Output) {
        if let Some(writer) = &self.writer
            && let Some(job) = Job::of(output)
        {
            writer.send(job);
            self.has_changes.set(true);
        }
    }

    /// Gives `app` what another copy of the program has stored, and shows it any notices, in its language.
    /// Returns those that belong in a log. A host calls this whenever it wakes, straight after carrying out
    /// the app's outputs. It never waits for the disk.
    pub fn serve(&self, app: &mut App) -> Vec<Notice> {
        self.catch_up(app);
        // The menus have no autosaves: a change is one that the player made, or the game that they just left.
        if app.playing().is_none() && self.has_changes.take() {
            self.writer.iter().for_each(Writer::remind);
        }
        let mut notices = self.notices();
        for notice in &notices {
            let show = if notice.kind == Kind::Recovery { App::inform } else { App::notify };
            show(app, notice.headline, notice.explain(app.lang()));
        }
        notices.retain(|notice| notice.kind != Kind::Reminder);
        notices
    }

    /// Gives `owner` what another copy of the program has stored, without waiting for the disk.
    pub fn catch_up(&self, owner: &mut impl Owner) {
        self.writer.iter().for_each(|writer| writer.catch_up(owner));
    }

    /// Stores every change so far before it returns, or says why it cannot.
    pub fn flush(&self, owner: &mut impl Owner) -> Result<(), Notice> {
        self.writer.as_ref().map_or(Ok(()), |writer| writer.keeper().flush(owner))
    }

    /// Waits until every change so far has been tried, but no longer than `patience`: for a system that
    /// ends programs without warning.
    pub fn settle(&self, patience: Duration) {
        self.writer.iter().for_each(|writer| writer.settle(patience));
    }

    /// What will say, once this is dropped, whether every change was stored.
    pub fn receipt(&self) -> Receipt {
        self.receipt.clone()
    }

    /// Whether the folder has a file for `document`.
    pub fn holds(&self, document: Document) -> bool {
        self.folder().is_some_and(|folder| folder.join(document.file_name()).exists())
    }

    /// Takes the problems that the player has not yet been told of.
    pub fn notices(&self) -> Vec<Notice> {
        self.notices.try_iter().collect()
    }

    /// Where the data is.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some(Err(notice)) = self.writer.take().map(Writer::finish) {
            self.receipt.0.get_or_init(|| notice);
        }
        // The receipt has the last word on whether changes were stored.
        self.notices().into_iter().filter(Notice::is_about_files).for_each(warn);
    }
}

/// Where the data is kept unless another folder is named.
pub fn platform_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "Isocade").map(|dirs| dirs.data_dir().to_owned())
}
