//! `isocade play`, and the launcher.

use std::path::PathBuf;

use clap::Args;
use isocade_host::storage::Storage;
use isocade_registry::GAMES;
use isocade_shell::{App, Conversation, Launch};

use super::failure::Failure;
use super::shared::Shared;
use super::start::Start;
use super::{outputs, window};

#[derive(Debug, Args)]
pub struct Play {
    /// The game's id (see `isocade list`)
    #[arg(required = true)]
    game: Option<String>,
    /// Write the play as a script
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play maze, cafe or dune on standard input and output
    #[arg(long, conflicts_with = "record")]
    terminal: bool,
}

impl Play {
    /// What the program does when given no command.
    pub fn launcher() -> Self {
        Self { game: None, record: None, terminal: false }
    }

    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let start = Start::new(self.game.as_deref(), shared)?;
        let launch = start.launch_for_player();
        App::new(launch.clone()).map_err(|error| start.launch_failure(&error))?;
        if self.terminal {
            return converse(launch, shared);
        }
        outputs::check(&[("--load", &shared.load)], &[("--record", &self.record)])?;

        let (storage, shelf) = Storage::open(shared.data_dir.as_deref(), GAMES);
        let receipt = storage.receipt();
        window::open(Launch { shelf, ..launch }, storage, None, self.record, shared)?;
        receipt.check().map_err(Failure::system)
    }
}

fn converse(mut launch: Launch, shared: &Shared) -> Result<(), Failure> {
    launch.header.date.get_or_insert_with(|| isocade_host::launch::local_time().date);
    let game = launch.game().map_err(Failure::bad_input)?;
    let game = game.ok_or_else(|| Failure::bad_input("the launcher has no terminal mode"))?;
    let (storage, shelf) = Storage::open(shared.data_dir.as_deref(), GAMES);
    let reader = isocade_terminal::reader();
    let (conversation, first) =
        Conversation::open(Launch { shelf, ..launch }, game, reader, isocade_terminal::columns(reader))
            .map_err(Failure::bad_input)?;
    isocade_terminal::play(conversation, first, reader, &storage).map_err(|error| match error {
        isocade_terminal::Error::NotText(_) => Failure::bad_input(error),
        isocade_terminal::Error::Io(_) | isocade_terminal::Error::NotSaved(_) => Failure::system(error),
    })
}
