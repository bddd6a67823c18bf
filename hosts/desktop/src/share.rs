//! The ways in and out for what players make: exported files, the clipboard and dropped files.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use arboard::Clipboard;
use isocade_engine::Share;
use isocade_host::driver::Driver;
use isocade_host::log::warn;
use isocade_host::sharing::{copied, exported, opened, pasted};
use isocade_host::storage::{read_stored, write_file};

#[derive(Default)]
pub struct Sharing {
    /// Opened on first use and then kept: under X11, copied text lasts only as long as it does.
    clipboard: Option<Clipboard>,
}

impl Sharing {
    /// Carries out `share`, and tells the player how it went.
    pub fn perform(
        &mut self,
        share: &Share,
        data_folder: Option<&Path>,
        driver: &mut Driver,
    ) -> Result<(), String> {
        match share {
            Share::File { stem, extension, contents } => {
                let path = export(data_folder, stem, extension, contents);
                exported(path.as_deref().map(Path::display), &mut driver.app)
            }
            Share::Copy(text) | Share::Link(text) => {
                copied(self.clipboard().and_then(|clipboard| clipboard.set_text(text)), &mut driver.app)
            }
            Share::Paste => pasted(self.clipboard().and_then(Clipboard::get_text), driver),
            // Games are told that the window has no file picker. Files are dropped on it.
            Share::Open => Ok(()),
            // The loop makes it a file.
            Share::Clip => Ok(()),
        }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

/// Pastes the text of a file that was dropped on the window.
pub fn paste_file(path: &Path, driver: &mut Driver) {
    opened(&file_name(path), read(path), driver).unwrap_or_else(warn);
}

/// What the player knows a file by.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    Ok(read_stored(path)?.ok_or(ErrorKind::NotFound)?)
}

/// `SUBFOLDER/STEM-N.EXTENSION` in the data folder, with the lowest number that is free.
pub fn free_path(
    data_folder: Option<&Path>,
    subfolder: &str,
    stem: &str,
    extension: &str,
) -> io::Result<PathBuf> {
    let folder = data_folder.ok_or_else(|| io::Error::other("There is no data folder."))?.join(subfolder);
    fs::create_dir_all(&folder)?;
    let mut paths = (1..=u32::MAX).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
    Ok(paths.find(|path| path.symlink_metadata().is_err()).ok_or(ErrorKind::StorageFull)?)
}

fn export(data_folder: Option<&Path>, stem: &str, extension: &str, contents: &[u8]) -> io::Result<PathBuf> {
    let path = free_path(data_folder, "exports", stem, extension)?;
    write_file(&path, contents)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exports_are_numbered_and_read_back() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["première", "second"]
            .map(|text| export(Some(folder.path()), "track", "json", text.as_bytes()).unwrap());
        assert_eq!(paths[1], folder.path().join("exports/track-2.json"));
        assert_eq!(paths.map(|path| read(&path).unwrap()), ["première", "second"].map(str::as_bytes));
        assert_eq!(read(folder.path()).unwrap_err().to_string(), "it is not a file");
    }
}
