//! `isocade replay`.

use std::path::PathBuf;

use clap::Args;
use isocade_host::storage::Storage;
use isocade_shell::App;

use super::failure::Failure;
use super::shared::Shared;
use super::start::Start;
use super::window;

#[derive(Debug, Args)]
pub struct Replay {
    /// The script; - is standard input
    file: PathBuf,
}

impl Replay {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let (start, script) = Start::scripted(&self.file, None, shared)?;
        if start.header.game.is_none() {
            let name = self.file.display();
            return Err(Failure::BadInput(format!("{name}: it names no game; start it with `game ID`")));
        }
        App::new(start.launch()).map_err(|error| start.launch_failure(&error))?;
        window::open(start.launch(), Storage::none(), Some(script), None, shared)
    }
}
