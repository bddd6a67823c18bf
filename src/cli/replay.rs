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
        start.require_game()?;
        App::new(start.launch()).map_err(|error| start.launch_failure(&error))?;
        window::open(start.launch(), Storage::none(), Some(script), None, shared)
    }
}
