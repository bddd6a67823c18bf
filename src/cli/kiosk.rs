//! `isocade kiosk`.

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::Args;
use isocade_host::storage::{Storage, read_limited};
use isocade_registry::GAMES;
use isocade_shell::{App, Launch};

use super::failure::Failure;
use super::shared::Shared;
use super::start::Start;
use super::window;

#[derive(Debug, Args)]
pub struct Kiosk {
    /// The configuration; by default kiosk.json in the data folder, if it is there
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Kiosk {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let start = Start::new(None, shared)?;
        if start.header.game.is_some() {
            return Err(Failure::bad_input("a kiosk cannot start from a save"));
        }
        App::new(start.launch()).map_err(|error| start.launch_failure(&error))?;
        let (storage, shelf) = Storage::open(shared.data_dir.as_deref(), GAMES);
        let usual = storage.folder().map(|folder| folder.join("kiosk.json")).filter(|path| path.exists());
        let kiosk = self.config.or(usual).map(|path| read_config(&path)).transpose()?.unwrap_or_default();
        // Its status ignores what could not be stored: the service restarts a kiosk that fails.
        window::open(
            Launch { shelf, kiosk: Some(kiosk), ..start.launch_for_player() },
            storage,
            None,
            None,
            shared,
        )
    }
}

fn read_config(path: &Path) -> Result<isocade_shell::Kiosk, Failure> {
    let name = path.display();
    let bytes = File::open(path).and_then(read_limited);
    let bytes = bytes.map_err(|error| Failure::BadInput(format!("cannot read {name}: {error}")))?;
    isocade_shell::Kiosk::parse(&bytes, GAMES).map_err(|error| Failure::BadInput(format!("{name}: {error}")))
}
