//! Reading and writing single files, so that no input is endless and no failure leaves half a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use isocade_shell::store::MAX_FILE_BYTES;

/// Reads one byte past the size limit at most, which is enough for the shell to refuse the file.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a regular file, if it is there.
pub fn read_stored(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let bytes = fs::metadata(path).and_then(|found| match found.is_file() {
        true => read_limited(File::open(path)?),
        // Opening a pipe could wait for ever.
        false => Err(io::Error::new(ErrorKind::IsADirectory, "it is not a file")),
    });
    match bytes {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

/// Writes a whole file. If that fails, what `path` held is still there.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut replacement = Replacement::create(path)?;
    replacement.write_all(bytes)?;
    replacement.commit()
}

/// Finds out, without changing it, whether `path` could be written.
pub fn check_writable(path: &Path) -> io::Result<()> {
    // A pipe is not tried: closing it would tell its reader that the file had ended.
    regular_target(path)?.map_or(Ok(()), |_| Replacement::create(path).map(drop))
}

/// The one true name of the regular file that `path` is or would become; `None` for a pipe or a device.
pub fn regular_target(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) => found.is_file().then(|| path.canonicalize()).transpose(),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        Err(error) if path.to_string_lossy().ends_with(std::path::is_separator) => Err(error),
        Err(error) => {
            let path = std::path::absolute(path)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
            Ok(Some(folder.canonicalize()?.join(name)))
        }
    }
}

/// Makes the renames in `folder` survive a power cut.
pub(super) fn sync_folder(folder: &Path) {
    // Windows and some file systems cannot do this, and the rename has happened either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// New contents for a file, which take its place only on [`commit`](Self::commit). A pipe or a device has
/// no contents to protect, and is written directly.
#[derive(Debug)]
pub struct Replacement {
    file: File,
    draft: Option<Draft>,
}

/// A temporary file, removed unless it has been renamed.
#[derive(Debug)]
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Replacement {
    /// Starts to replace `path`, or the file that it links to.
    pub fn create(path: &Path) -> io::Result<Self> {
        static DRAFTS: AtomicU32 = AtomicU32::new(0);
        let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
        Self::create_as(path, &format!(".isocade-{}-{number}.tmp", std::process::id()))
    }

    /// The same, with the name of the temporary file, which nothing else may be using.
    pub fn create_as(path: &Path, draft_name: &str) -> io::Result<Self> {
        let Some(target) = regular_target(path)? else {
            return Ok(Self { file: File::create(path)?, draft: None });
        };
        let permissions = fs::metadata(&target).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let draft = Draft { path: target.with_file_name(draft_name), target };
        // A killed run may have left one.
        let _ = fs::remove_file(&draft.path);
        let file = File::create_new(&draft.path)?;
        // FAT has no permissions to carry over.
        let _ = permissions.map(|permissions| file.set_permissions(permissions));
        Ok(Self { file, draft: Some(draft) })
    }

    /// The file being written, if it is one that can be gone back over.
    pub fn seekable(&mut self) -> Option<&mut File> {
        self.draft.is_some().then_some(&mut self.file)
    }

    /// Puts the new contents in place.
    pub fn commit(self) -> io::Result<()> {
        self.commit_after(|_| Ok(()))
    }

    /// The same, calling `last_look` with the old file once the new contents are safely on disk.
    pub(super) fn commit_after(self, last_look: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        let Self { file, draft: Some(draft) } = self else { return Ok(()) };
        file.sync_all()?;
        drop(file);
        last_look(&draft.target)?;
        fs::rename(&draft.path, &draft.target)?;
        draft.target.parent().into_iter().for_each(sync_folder);
        Ok(())
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
