//! Fills the shelf from the data folder, and moves what cannot be used out of harm's way.

use std::collections::BTreeMap;
use std::path::Path;

use isocade_shell::Games;
use isocade_shell::store::{Document, Shelf, decode_text};

use super::file::read_stored;
use super::folder::{Folder, backup_name};
use super::notice::{Fault, Notice};

/// The text of each document that has one.
pub type Texts = BTreeMap<Document, String>;

/// Reads every document. Without the `folder`, bad files stay where they are.
pub fn shelf(path: &Path, folder: Option<&Folder>, games: Games, tell: impl Fn(Notice)) -> (Shelf, Texts) {
    let (mut shelf, mut texts) = (Shelf::default(), Texts::new());
    let set_aside = |name: &str| folder?.set_aside(name).ok();
    for document in Document::all(games) {
        if !shelf.knows_owner_of(document) {
            continue;
        }
        let mut load = |name: &str| {
            let path = path.join(name);
            let Some(bytes) = read_stored(&path).map_err(|error| Fault::io(&path, &error))? else {
                return Ok(false);
            };
            let text =
                decode_text(&bytes).and_then(|text| shelf.load_text(games, document, &text).map(|()| text));
            texts.insert(document, text.map_err(|error| Fault::contents(&path, &error))?);
            Ok(true)
        };
        let name = document.file_name();
        let Err(fault) = load(&name) else { continue };
        let backup = backup_name(&name);
        let found = load(&backup);
        let (has_backup, aside) = (found == Ok(true), set_aside(&name));
        if let Some(folder) = folder.filter(|_| has_backup && aside.is_some())
            && let Err(error) = folder.promote_backup(&name)
        {
            tell(Notice::not_storing(&Fault::io(&path.join(&name), &error)));
        }
        tell(Notice::unusable(&fault, aside, has_backup));
        if let Err(fault) = found {
            tell(Notice::unusable(&fault, set_aside(&backup), false));
        }
    }
    (shelf, texts)
}
