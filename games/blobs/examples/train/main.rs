//! Trains the net of `rules::search::net` on the engine's own games. `docs/games/blobs.md` has the recipe.
//!
//! `cargo run --release -p isocade-blobs --example train -- ARGUMENTS`

mod fit;
mod games;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

use isocade_blobs::rules::search::{Level, Limits};

const USAGE: &str = "expected one of:
  play plain|learned NODES FIRST_SEED GAMES   prints games
  fit WEIGHTS GAMES_FILE...                   writes the file WEIGHTS";

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", kind @ ("plain" | "learned"), nodes, first, games] => {
            play(kind == "learned", nodes, first, games)
        }
        ["fit", weights, ref files @ ..] if !files.is_empty() => fit(weights, files),
        _ => Err(USAGE.into()),
    };
    result.inspect_err(|cause| eprintln!("{cause}")).map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
}

fn play(learned: bool, nodes: &str, first_seed: &str, games: &str) -> Result<(), Box<dyn Error>> {
    let number =
        |word: &str| word.parse::<u32>().map(u64::from).map_err(|_| format!("{word:?} is not a count"));
    let limits = Limits { learned, nodes: number(nodes)?, ..Level::Master.limits() };
    let first_seed = number(first_seed)?;
    for seed in first_seed..first_seed + number(games)? {
        writeln!(io::stdout(), "{}", games::play(limits, seed))?;
    }
    Ok(())
}

fn fit(weights: &str, files: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut lessons = Vec::new();
    for file in files {
        let text = fs::read_to_string(file).map_err(|cause| format!("{file}: {cause}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            lessons.extend(games::lessons(line).map_err(|cause| format!("{file}:{number}: {cause}"))?);
        }
    }
    if lessons.is_empty() {
        return Err("there is no position to learn from".into());
    }
    eprintln!("{} positions", lessons.len());
    Ok(fs::write(weights, fit::fit(&mut lessons)).map_err(|cause| format!("{weights}: {cause}"))?)
}
