//! The changes that are made to the data folder. Each is safe to interrupt at any point.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::file::{Replacement, sync_folder};
use super::notice::Fault;
use crate::text;

const LOCK: &str = "isocade.lock";
/// One name is enough, since one thread of one program writes; and killed runs cannot pile up litter.
const DRAFT: &str = "isocade.tmp";

pub fn backup_name(name: &str) -> String {
    format!("{name}.bak")
}

/// The sole right to change a data folder.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The system unlocks it when the program ends, however it ends.
    lock: File,
    /// Whether no copy of the program had used the folder before.
    pub is_new: bool,
}

impl Folder {
    /// Creates the folder if need be, and locks it.
    pub fn claim(path: &Path) -> Result<Self, Fault> {
        let is_new = !path.join(LOCK).exists();
        let open_lock = || File::options().append(true).read(true).create(true).open(path.join(LOCK));
        let created = if path.exists() { Ok(()) } else { fs::create_dir_all(path) };
        let lock = created.and_then(|()| open_lock()).map_err(|error| Fault::io(path, &error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Fault::plain(path, text::FOLDER_IN_USE)),
            // Some network file systems have no locks, which is no reason never to save.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path: path.to_owned(), lock, is_new }),
        }
    }

    /// Whether the locked file is still the folder's. It is not if the folder was removed, emptied or replaced.
    pub fn is_held(&self) -> bool {
        let files = self.lock.metadata().ok().zip(fs::metadata(self.join(LOCK)).ok());
        files.is_some_and(|(locked, named)| is_same_file(&locked, &named))
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Replaces a file, whose old contents become its backup.
    pub fn store(&self, name: &str, text: &str) -> io::Result<()> {
        let backup = self.join(&backup_name(name));
        self.draft(name, text)?.commit_after(|old| {
            if !old.exists() {
                return Ok(());
            }
            unless_missing(fs::remove_file(&backup))?;
            // Not a rename: the file must never be absent, as that means that it was removed.
            fs::hard_link(old, &backup).or_else(|_| fs::copy(old, &backup).map(drop))
        })
    }

    /// Replaces a file that needs no backup.
    pub fn overwrite(&self, name: &str, text: &str) -> io::Result<()> {
        self.draft(name, text)?.commit()
    }

    fn draft(&self, name: &str, text: &str) -> io::Result<Replacement> {
        let mut replacement = Replacement::create_as(&self.join(name), DRAFT)?;
        replacement.write_all(text.as_bytes())?;
        Ok(replacement)
    }

    /// Removes a file and its backup.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.join(&backup_name(name))))?;
        unless_missing(fs::remove_file(self.join(name)))?;
        sync_folder(&self.path);
        Ok(())
    }

    /// Moves a file to the first free name of the form `NAME.aside-N`, and returns that name.
    pub fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1_u64..).map(|number| format!("{name}.aside-{number}"));
        let free = names.find(|aside| self.join(aside).symlink_metadata().is_err()).unwrap_or_default();
        unless_missing(fs::rename(self.join(name), self.join(&free)))?;
        sync_folder(&self.path);
        Ok(free)
    }

    /// Puts the backup, if there is one, in the place of a file that has been set aside.
    pub fn promote_backup(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::rename(self.join(&backup_name(name)), self.join(name)))?;
        sync_folder(&self.path);
        Ok(())
    }
}

#[cfg(unix)]
fn is_same_file(a: &fs::Metadata, b: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;

    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

#[cfg(not(unix))]
fn is_same_file(a: &fs::Metadata, b: &fs::Metadata) -> bool {
    a.created().ok() == b.created().ok()
}

fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
