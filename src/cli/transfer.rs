//! `isocade export` and `isocade import`.

use std::path::PathBuf;

use clap::Args;
use isocade_host::storage::Storage;
use isocade_registry::GAMES;
use isocade_shell::store::decode_text;
use isocade_shell::{App, Launch};

use super::failure::Failure;
use super::shared::Shared;
use super::{console, outputs, start};

#[derive(Debug, Args)]
pub struct Export {
    /// The file to write
    file: PathBuf,
}

#[derive(Debug, Args)]
pub struct Import {
    /// A file that `export` or Settings wrote; - reads standard input
    file: PathBuf,
}

impl Export {
    /// It only reads the data folder, so it can be used while the program runs.
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let folder = shared.data_folder()?;
        let in_folder =
            |path: &PathBuf| std::fs::canonicalize(path).ok().zip(std::fs::canonicalize(&folder).ok());
        if in_folder(&self.file).is_some_and(|(file, folder)| file.parent() == Some(&folder)) {
            return Err(Failure::bad_input(format_args!(
                "{} is in the data folder; name another file",
                self.file.display()
            )));
        }
        outputs::check(&[], &[("FILE", &Some(self.file.clone()))])?;
        let (shelf, notices) = Storage::read(&folder, GAMES);
        notices.into_iter().for_each(console::warn);
        outputs::write(&self.file, shelf.export(GAMES).as_bytes())
    }
}

impl Import {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let refuse = |error| Failure::bad_input(format_args!("{}: {error}", start::name_of(&self.file)));
        let text = decode_text(&start::read(&self.file)?).map_err(refuse)?;
        // First into nothing, so that a bad file does not even make the folder.
        isocade_shell::store::Shelf::default().import(GAMES, &text).map_err(refuse)?;
        let (storage, shelf) = Storage::open(shared.data_dir.as_deref(), GAMES);
        storage.notices().into_iter().for_each(console::warn);
        let mut app =
            App::new(Launch { shelf, ..Launch::new(GAMES, Default::default()) }).map_err(Failure::system)?;
        let imported = app.import(&text).map_err(refuse)?;
        app.outputs().for_each(|output| storage.apply(&output));
        storage.flush(&mut app).map_err(Failure::system)?;
        if imported.plays_left_out > 0 {
            let count = imported.plays_left_out;
            console::warn(format_args!(
                "there was no room for {count} of its saved games; keep the file to have them"
            ));
        }
        Ok(())
    }
}
