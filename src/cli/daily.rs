//! `isocade daily`.

use std::collections::BTreeMap;

use clap::Args;
use isocade_registry::GAMES;
use isocade_shell::daily;
use serde::Serialize;

use super::console;
use super::failure::Failure;
use super::shared::Shared;

#[derive(Debug, Args)]
pub struct Daily {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    game: &'static str,
    seed: u64,
    options: BTreeMap<String, String>,
    goal: u32,
}

impl Daily {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let date = shared.date.unwrap_or_else(|| isocade_host::launch::local_time().date);
        let listed = Vec::from_iter(daily::challenges(GAMES, date).into_iter().map(|it| {
            let mut options = it.setup.options.values().clone();
            let mode = it.setup.options.mode().id;
            options.retain(|key, _| {
                it.game.info.options.iter().any(|option| option.key == key && option.applies_to(mode))
            });
            Listed { game: it.game.info.id, seed: it.setup.seed, options, goal: it.goal }
        }));
        if self.json {
            return console::print_json(&listed);
        }
        console::print(date)?;
        listed.iter().try_for_each(|Listed { game, seed, options, goal }| {
            let options: String =
                options.iter().map(|(key, value)| format!(" --set {key}={value}")).collect();
            console::print(format_args!("score {goal:<6} in {game} --seed {seed}{options}"))
        })
    }
}
