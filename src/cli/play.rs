//! `isocade play`, and the launcher.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::SystemTime;

use clap::Args;
use isocade_shell::{App, Conversation, Entry, Launch};

use super::shared::system_lang;
use super::start::Start;
use super::{Failure, Shared, outputs, window};
use crate::storage::Storage;
use crate::{GAMES, terminal};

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
        let launch = attended(&start);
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

/// How `start` opens for a person.
pub fn attended(start: &Start) -> Launch {
    let mut launch = start.launch();
    launch.header.countdown = true;
    Launch { entry: Entry::TitleCard, system_lang: system_lang(), fresh_seed: fresh_seed(), ..launch }
}

fn converse(launch: Launch, shared: &Shared) -> Result<(), Failure> {
    let game = launch.game().map_err(Failure::bad_input)?;
    let game = game.ok_or_else(|| Failure::bad_input("the launcher has no terminal mode"))?;
    let (storage, shelf) = Storage::open(shared.data_dir.as_deref(), GAMES);
    let reader = terminal::reader();
    let (conversation, first) =
        Conversation::open(Launch { shelf, ..launch }, game, reader, terminal::columns(reader))
            .map_err(Failure::bad_input)?;
    terminal::play(conversation, first, reader, &storage).map_err(|error| match error {
        terminal::Error::NotText(_) => Failure::bad_input(error),
        terminal::Error::Io(_) | terminal::Error::NotSaved(_) => Failure::system(error),
    })
}

/// 32 bits, so that it can be read out and typed. Std seeds its hash keys from the system.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) >> 32
}
