//! What the player is told when storage goes wrong.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use isocade_engine::{Lang, Text, fill};
use isocade_shell::store::FileError;

use crate::text;

/// What went wrong with one file or folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    path: PathBuf,
    pub(super) cause: Text,
    /// The cause in full, in English.
    message: String,
}

impl Fault {
    fn new(path: &Path, cause: Text, message: impl Display) -> Self {
        Self { path: path.to_owned(), cause, message: message.to_string() }
    }

    pub(super) fn io(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => text::DISK_FULL,
            ErrorKind::PermissionDenied => text::PERMISSION_REFUSED,
            ErrorKind::ReadOnlyFilesystem => text::DISK_READ_ONLY,
            ErrorKind::NotFound => text::NOT_FOUND,
            ErrorKind::NotADirectory | ErrorKind::IsADirectory | ErrorKind::AlreadyExists => text::IN_THE_WAY,
            _ => text::SYSTEM_ERROR,
        };
        Self::new(path, cause, error)
    }

    pub(super) fn contents(path: &Path, error: &FileError) -> Self {
        Self::new(path, error.summary(), error)
    }

    /// A fault whose cause says all that is known.
    pub(super) fn plain(path: &Path, cause: Text) -> Self {
        Self::new(path, cause, cause.get(Lang::En))
    }

    pub(super) fn no_folder() -> Self {
        Self::new(Path::new("Isocade"), text::NO_HOME, "there is no home folder; use --data-dir")
    }

    fn name(&self) -> impl Display {
        self.path.file_name().unwrap_or(self.path.as_os_str()).display()
    }

    fn explain(&self, lang: Lang) -> String {
        // The folder's name would tell the player nothing.
        if self.cause == text::FOLDER_IN_USE {
            return format!("{}.", text::FOLDER_IN_USE.get(lang));
        }
        fill!(text::FILE_AND_CAUSE, lang, file = self.name(), cause = self.cause.get(lang)).to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Changes cannot be stored.
    Failure,
    /// They still cannot.
    Reminder,
    /// They can again.
    Recovery,
    /// A file was found wanting, moved or written again.
    Files,
}

/// Something that the program carries on from. It displays as one line of English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// What it means for the player.
    pub headline: Text,
    /// The path and the precise cause, in English.
    pub detail: String,
    pub(super) kind: Kind,
    fault: Option<Box<Fault>>,
    /// What the file at fault is now called.
    aside: Option<String>,
}

impl Notice {
    fn plain(kind: Kind, headline: Text) -> Self {
        Self { headline, detail: String::new(), kind, fault: None, aside: None }
    }

    fn of(kind: Kind, headline: Text, fault: &Fault) -> Self {
        let detail = format!("{}: {}", fault.path.display(), fault.message);
        Self { detail, fault: Some(Box::new(fault.clone())), ..Self::plain(kind, headline) }
    }

    /// No change has been lost yet.
    pub(super) fn not_storing(fault: &Fault) -> Self {
        Self::of(Kind::Failure, text::NOT_STORING, fault)
    }

    pub(super) fn not_written(kind: Kind, fault: &Fault) -> Self {
        Self::of(kind, text::NOT_WRITTEN, fault)
    }

    pub(super) fn storing_again() -> Self {
        Self::plain(Kind::Recovery, text::STORING_AGAIN)
    }

    pub(super) fn remade(folder: &Path) -> Self {
        Self { detail: folder.display().to_string(), ..Self::plain(Kind::Files, text::FOLDER_REMADE) }
    }

    /// A file could not be used. It is now called `aside`, if it could be moved.
    pub(super) fn unusable(fault: &Fault, aside: Option<String>, has_backup: bool) -> Self {
        let fate = aside.as_ref().map_or("left as it is".to_owned(), |aside| format!("set aside as {aside}"));
        let detail = format!("{} was {fate}: {}", fault.name(), fault.message);
        let headline = if has_backup { text::BACKUP_LOADED } else { text::FILE_UNUSABLE };
        Self { detail, aside, ..Self::of(Kind::Files, headline, fault) }
    }

    /// Another copy's version of a file is now at `aside`.
    pub(super) fn displaced(aside: &Path) -> Self {
        Self::of(Kind::Files, text::BOTH_VERSIONS_KEPT, &Fault::plain(aside, text::OTHER_COPYS_VERSION))
    }

    /// The file's name and the cause, for a screen.
    pub fn explain(&self, lang: Lang) -> String {
        let fate = self.aside.iter().map(|name| fill!(text::SET_ASIDE_AS, lang, name).to_string());
        self.fault.iter().map(|fault| fault.explain(lang)).chain(fate).collect::<Vec<_>>().join(" ")
    }

    /// Whether it tells what became of a file, and not whether changes can be stored.
    pub fn is_about_files(&self) -> bool {
        self.kind == Kind::Files
    }
}

impl Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = format!("{} {}", self.headline.get(Lang::En), self.detail.replace(char::is_control, " "));
        out.write_str(line.trim_end())
    }
}
