//! What the player is told when storage goes wrong.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use isocade_engine::{Lang, Text};
use isocade_shell::store::FileError;

const NOT_STORING: Text = Text::new(
    "Progress cannot be saved for now.",
    "La progression ne peut pas être enregistrée pour l’instant.",
);
const NOT_WRITTEN: Text =
    Text::new("Progress could not be saved.", "La progression n’a pas pu être enregistrée.");
const STORING_AGAIN: Text =
    Text::new("Progress is being saved again.", "La progression est de nouveau enregistrée.");
const REMADE: Text = Text::new(
    "The data folder had gone. Your games, records and settings were written again.",
    "Le dossier des données avait disparu. Vos parties, records et réglages ont été réécrits.",
);
const RESTORED: Text = Text::new(
    "A file could not be used, so its backup was loaded.",
    "Un fichier est inutilisable\u{a0}; sa copie de secours a été chargée.",
);
const UNUSABLE: Text = Text::new("A file could not be used.", "Un fichier est inutilisable.");
const DISPLACED: Text = Text::new(
    "Two copies of Isocade changed the same file, and both versions were kept.",
    "Deux copies d’Isocade ont modifié le même fichier\u{a0}; les deux versions sont conservées.",
);

const IN_USE: Text = Text::new(
    "Isocade is already running, and this copy can save once the other has closed",
    "Isocade est déjà ouvert, et cette copie pourra enregistrer une fois l’autre fermée",
);
const NO_HOME: Text = Text::new("there is no home folder", "il n’y a pas de dossier personnel");
const CHANGED: Text = Text::new("another program is changing it", "un autre programme le modifie");
const THEIRS: Text = Text::new("this is the other copy’s version", "c’est la version de l’autre copie");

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
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Text::new("the disk is full", "le disque est plein")
            }
            ErrorKind::PermissionDenied => Text::new("permission was refused", "l’accès est refusé"),
            ErrorKind::ReadOnlyFilesystem => {
                Text::new("the disk is read-only", "le disque est en lecture seule")
            }
            ErrorKind::NotFound => Text::new("it cannot be found", "il est introuvable"),
            ErrorKind::NotADirectory | ErrorKind::IsADirectory | ErrorKind::AlreadyExists => {
                Text::new("a file or folder is in the way", "un fichier ou un dossier fait obstacle")
            }
            _ => Text::new("the system reported an error", "le système a signalé une erreur"),
        };
        Self::new(path, cause, error)
    }

    pub(super) fn contents(path: &Path, error: &FileError) -> Self {
        Self::new(path, error.summary(), error)
    }

    pub(super) fn in_use(folder: &Path) -> Self {
        Self::new(folder, IN_USE, IN_USE.get(Lang::En))
    }

    pub(super) fn changed(path: &Path) -> Self {
        Self::new(path, CHANGED, CHANGED.get(Lang::En))
    }

    pub(super) fn no_folder() -> Self {
        Self::new(Path::new("Isocade"), NO_HOME, "there is no home folder; use --data-dir")
    }

    fn name(&self) -> impl Display {
        self.path.file_name().unwrap_or(self.path.as_os_str()).display()
    }

    fn explain(&self, lang: Lang) -> String {
        // The folder's name would tell the player nothing.
        if self.cause == IN_USE {
            return format!("{}.", IN_USE.get(lang));
        }
        Text::new("{}: {}.", "{}\u{a0}: {}.").fill(lang, [&self.name(), &self.cause.get(lang)]).to_string()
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
        Self::of(Kind::Failure, NOT_STORING, fault)
    }

    pub(super) fn not_written(kind: Kind, fault: &Fault) -> Self {
        Self::of(kind, NOT_WRITTEN, fault)
    }

    pub(super) fn storing_again() -> Self {
        Self::plain(Kind::Recovery, STORING_AGAIN)
    }

    pub(super) fn remade(folder: &Path) -> Self {
        Self { detail: folder.display().to_string(), ..Self::plain(Kind::Files, REMADE) }
    }

    /// A file could not be used. It is now called `aside`, if it could be moved.
    pub(super) fn unusable(fault: &Fault, aside: Option<String>, has_backup: bool) -> Self {
        let fate = aside.as_ref().map_or("left as it is".to_owned(), |aside| format!("set aside as {aside}"));
        let detail = format!("{} was {fate}: {}", fault.name(), fault.message);
        Self { detail, aside, ..Self::of(Kind::Files, if has_backup { RESTORED } else { UNUSABLE }, fault) }
    }

    /// Another copy's version of a file is now at `aside`.
    pub(super) fn displaced(aside: &Path) -> Self {
        Self::of(Kind::Files, DISPLACED, &Fault::new(aside, THEIRS, THEIRS.get(Lang::En)))
    }

    /// The file's name and the cause, for a screen.
    pub fn explain(&self, lang: Lang) -> String {
        let fate = Text::new("It was set aside as {}.", "Il a été mis de côté sous le nom {}.");
        let fate = self.aside.iter().map(|aside| fate.fill(lang, [aside]).to_string());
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
