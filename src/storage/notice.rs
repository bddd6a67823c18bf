//! What the player is told when storage goes wrong.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use isocade_engine::{Lang, Text};

const NOT_STORING: Text =
    Text::new("Progress will not be saved this time.", "La progression ne sera pas enregistrée cette fois.");
const SECOND_COPY: Text = Text::new(
    "Isocade is already running, so this copy will save nothing.",
    "Isocade est déjà ouvert ; cette copie n’enregistrera rien.",
);
const NOT_WRITTEN: Text = Text::new(
    "Progress could not be saved; what was saved before is safe.",
    "Enregistrement impossible ; les données précédentes sont intactes.",
);
const RESTORED: Text = Text::new(
    "A file could not be used, so its backup was loaded.",
    "Un fichier est inutilisable ; sa copie de secours a été chargée.",
);
const UNUSABLE: Text = Text::new("A file could not be used.", "Un fichier est inutilisable.");

/// A problem that the program carries on from. It displays as one line of English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// What it means for the player.
    pub headline: Text,
    /// The file and the cause.
    pub detail: String,
}

impl Notice {
    pub(super) fn no_folder() -> Self {
        Self { headline: NOT_STORING, detail: "There is no home folder; use --data-dir.".to_owned() }
    }

    pub(super) fn read_only(path: &Path, error: &io::Error) -> Self {
        Self { headline: NOT_STORING, detail: format!("{}: {error}", path.display()) }
    }

    pub(super) fn second_copy(folder: &Path) -> Self {
        Self { headline: SECOND_COPY, detail: format!("{} is in use.", folder.display()) }
    }

    pub(super) fn not_written(path: &Path, error: &io::Error) -> Self {
        Self { headline: NOT_WRITTEN, detail: format!("{}: {error}", path.display()) }
    }

    /// The file `name` could not be used. It is now called `aside`, if it could be moved.
    pub(super) fn unusable(name: &str, cause: &str, aside: Option<&str>, has_backup: bool) -> Self {
        let fate = aside.map_or("left as it is".to_owned(), |aside| format!("set aside as {aside}"));
        let detail = format!("{name} was {fate}: {cause}");
        Self { headline: if has_backup { RESTORED } else { UNUSABLE }, detail }
    }
}

impl Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.headline.get(Lang::En), self.detail.replace(char::is_control, " "))
    }
}
