//! `isocade saves`. It only reads, so it can be used while the program runs.

use std::path::Path;

use clap::Args;
use isocade_engine::{TICKS_PER_SECOND, minutes_and_seconds};
use isocade_host::storage::Storage;
use isocade_registry::GAMES;
use isocade_shell::store::{Shelf, Slot, StoredPlay};
use serde::Serialize;

use super::console;
use super::failure::Failure;
use super::shared::Shared;

#[derive(Debug, Args)]
pub struct Saves {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    game: &'static str,
    mode: &'static str,
    kind: &'static str,
    file: String,
    tick: u64,
    score: Option<u32>,
}

impl Saves {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let folder = shared.data_folder()?;
        let (shelf, notices) = Storage::read(&folder, GAMES);
        notices.into_iter().for_each(console::warn);
        let mut plays = Vec::new();
        for game in isocade_shell::with_cup(GAMES).map(|game| game.info) {
            plays.extend(shelf.plays_of(game).into_iter().map(|play| listed(game.id, play, &shelf, &folder)));
        }
        if self.json {
            return console::print_json(&plays);
        }
        for Listed { game, mode, kind, file, tick, score } in &plays {
            let seconds = u32::try_from(tick / u64::from(TICKS_PER_SECOND)).unwrap_or(u32::MAX);
            let time = minutes_and_seconds(seconds).to_string();
            let score = score.map_or_else(String::new, |score| format!("score {score}"));
            console::print(format_args!("{game:<10} {mode:<9} {kind:<9} {time:>6}  {score:<12} {file}"))?;
        }
        console::print(match plays.is_empty() {
            true => format!("No game is stored in {}.", folder.display()),
            false => "To take one up: isocade play GAME --load FILE".to_owned(),
        })
    }
}

fn listed(game: &'static str, play: StoredPlay, shelf: &Shelf, folder: &Path) -> Listed {
    let kind = if matches!(play.slot, Slot::PutAway(..)) { "put-away" } else { "current" };
    let file = folder.join(shelf.own(play.slot).file_name());
    let file = std::path::absolute(&file).unwrap_or(file).display().to_string();
    Listed { game, mode: play.mode, kind, file, tick: play.ticks, score: play.score }
}
