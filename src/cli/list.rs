//! `isocade list`.

use clap::Args;
use isocade_engine::{GameInfo, GameOption, Lang, Orientation, Values};
use isocade_registry::GAMES;
use serde::Serialize;

use super::console;
use super::failure::Failure;
use super::shared::{Shared, system_lang};

#[derive(Debug, Args)]
pub struct List {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListedGame {
    id: &'static str,
    title: &'static str,
    orientation: &'static str,
    options: Vec<ListedOption>,
}

#[derive(Serialize)]
struct ListedOption {
    key: &'static str,
    values: Vec<String>,
    default: &'static str,
}

impl List {
    pub fn execute(self, shared: &Shared) -> Result<(), Failure> {
        let lang = shared.lang.unwrap_or_else(system_lang);
        let games = GAMES.iter().map(|game| game.info);
        if self.json {
            return console::print_json(&games.map(|game| listed(game, lang)).collect::<Vec<_>>());
        }
        for game in games {
            console::print(format_args!("{:<10} {}", game.id, game.title.get(lang)))?;
            for option in GameOption::distinct(game.options) {
                let (key, default) = (option.key, option.default);
                console::print(format_args!("{:<12} {key}={default} ({})", "", allowed(option)))?;
            }
        }
        Ok(())
    }
}

fn listed(game: &GameInfo, lang: Lang) -> ListedGame {
    let orientation = match game.orientation {
        Orientation::Landscape => "landscape",
        Orientation::Any => "any",
    };
    let option = |option: &GameOption| ListedOption {
        key: option.key,
        values: option.all_values(),
        default: option.default,
    };
    let options = GameOption::distinct(game.options).map(option).collect();
    ListedGame { id: game.id, title: game.title.get(lang), orientation, options }
}

fn allowed(option: &GameOption) -> String {
    match option.values {
        Values::Choices(_) | Values::Modes(_) => option.all_values().join(", "),
        Values::Number { min, max, .. } => format!("{min}-{max}"),
    }
}
