//! Fills the shelf from the data folder, and moves what cannot be used out of harm's way.

use std::collections::BTreeMap;
use std::path::Path;

use isocade_shell::Games;
use isocade_shell::store::{Shelf, Slot, decode_text};

use super::file::read_stored;
use super::folder::{Folder, backup_name};
use super::notice::{Fault, Notice};

/// The text of each slot that has one.
pub type Texts = BTreeMap<Slot, String>;

/// Reads every slot. Without the `folder`, bad files stay where they are.
pub fn shelf(path: &Path, folder: Option<&Folder>, games: Games, tell: impl Fn(Notice)) -> (Shelf, Texts) {
    let (mut shelf, mut texts) = (Shelf::default(), Texts::new());
    let set_aside = |name: &str| folder?.set_aside(name).ok();
    for slot in Slot::all(games) {
        let mut load = |name: &str| {
            let path = path.join(name);
            let Some(bytes) = read_stored(&path).map_err(|error| Fault::io(&path, &error))? else {
                return Ok(false);
            };
            let text =
                decode_text(&bytes).and_then(|text| shelf.load_text(games, slot, &text).map(|()| text));
            texts.insert(slot, text.map_err(|error| Fault::contents(&path, &error))?);
            Ok(true)
        };
        let name = slot.file_name();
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
