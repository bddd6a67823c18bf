//! Fills the shelf from the data folder, and moves what cannot be used out of harm's way.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use isocade_shell::Games;
use isocade_shell::store::{Shelf, Slot};

use super::folder::{Folder, backup_name};
use super::{Notice, read_limited};

enum Found {
    Nothing,
    Loaded,
    Unusable(String),
}

/// Reads every slot. If a bad file cannot be moved, `folder` is given up, so that it is never overwritten.
pub fn shelf(path: &Path, folder: &mut Option<Folder>, games: Games, tell: impl Fn(Notice)) -> Shelf {
    let mut shelf = Shelf::default();
    let mut repair = |change: &dyn Fn(&Folder) -> io::Result<String>| {
        let result = change(folder.as_ref()?);
        folder.take_if(|_| result.is_err());
        result.map_err(|error| tell(Notice::read_only(path, &error))).ok()
    };
    for slot in Slot::all(games) {
        let name = slot.file_name();
        let Found::Unusable(cause) = load(&path.join(&name), slot, games, &mut shelf) else { continue };
        let backup = backup_name(&name);
        let found = load(&path.join(&backup), slot, games, &mut shelf);
        let has_backup = matches!(found, Found::Loaded);
        let aside = repair(&|folder| {
            let aside = folder.set_aside(&name)?;
            if has_backup {
                folder.promote_backup(&name)?;
            }
            Ok(aside)
        });
        tell(Notice::unusable(&name, &cause, aside.as_deref(), has_backup));
        if let Found::Unusable(cause) = found {
            let aside = repair(&|folder| folder.set_aside(&backup));
            tell(Notice::unusable(&backup, &cause, aside.as_deref(), false));
        }
    }
    shelf
}

fn load(path: &Path, slot: Slot, games: Games, shelf: &mut Shelf) -> Found {
    let bytes = fs::metadata(path).and_then(|found| match found.is_file() {
        true => read_limited(File::open(path)?),
        // Opening a pipe could wait for ever.
        false => Err(io::Error::other("it is not a file")),
    });
    match bytes.map(|bytes| shelf.load(games, slot, &bytes)) {
        Ok(Ok(())) => Found::Loaded,
        Ok(Err(error)) => Found::Unusable(error.to_string()),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Found::Nothing
        }
        Err(error) => Found::Unusable(error.to_string()),
    }
}
