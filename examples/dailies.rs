//! Rewrites each game's list of daily challenges: `cargo run --example dailies [GAME...]`.
//!
//! A challenge is kept if the game's bot scores on it in time, in each language. Its goal is a share of that score.

use isocade::GAMES;
use isocade_engine::{Lang, Random};
use isocade_shell::Launch;
use isocade_shell::daily::LIMIT_TICKS;
use isocade_shell::run::Runner;
use isocade_shell::script::Header;

/// At three challenges a day from ten games, a list comes round again after four months.
const LINES: usize = 37;
const MOST_TRIES: usize = 10 * LINES;

/// For each game: the goal's share of the bot's score in hundredths, and the options that it takes in turn. `N` stands
/// for a number up to the one after it.
const RECIPES: [(&str, u32, &[&str]); 10] = [
    ("billiards", 50, &["table=N8", "mode=fuses"]),
    ("marbles", 30, &["mode=machines stage=N12"]),
    (
        "blobs",
        60,
        &["size=6 level=easy", "size=6 level=easy holes=well", "size=6 level=normal holes=notches"],
    ),
    ("santa", 35, &["mode=classic", "mode=deliveries"]),
    ("burger", 60, &["mode=franchise stage=N12"]),
    ("maze", 40, &["mode=classic", "mode=depths"]),
    ("cafe", 70, &["mode=proprietor"]),
    ("snake", 45, &["field=20x15", "field=20x15 arena=wrap speed=fast", "field=20x15 arena=walls"]),
    ("dune", 25, &["origin=surveyor", "origin=conscript", "origin=novice"]),
    ("bac", 45, &["mode=classic", "mode=deck"]),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let wanted = Vec::from_iter(std::env::args().skip(1));
    for (game, share, recipes) in
        RECIPES.into_iter().filter(|(id, ..)| wanted.is_empty() || wanted.iter().any(|it| it == id))
    {
        let (mut random, mut lines) = (Random::new(0, game), Vec::new());
        for _ in 0..MOST_TRIES {
            let (seed, options) =
                (random.below(1_000_000), drawn(recipes[lines.len() % recipes.len()], &mut random));
            let goal = rounded(least_score(game, seed, &options)? * share / 100);
            lines.extend((goal > 0).then(|| format!("{seed} {goal} {options}\n")));
            if lines.len() == LINES {
                break;
            }
        }
        if lines.len() < LINES {
            return Err(format!("the bot scores too seldom in {game}").into());
        }
        std::fs::write(format!("{}/games/{game}/dailies.txt", env!("CARGO_MANIFEST_DIR")), lines.concat())?;
        println!("{game}");
    }
    Ok(())
}

fn drawn(recipe: &str, random: &mut Random) -> String {
    match recipe.split_once('N').and_then(|(start, most)| Some((start, most.parse().ok()?))) {
        Some((start, most)) => format!("{start}{}", 1 + random.below(most)),
        None => recipe.to_owned(),
    }
}

fn least_score(game: &str, seed: u32, options: &str) -> Result<u32, Box<dyn std::error::Error>> {
    let options = options.split(' ').map(Header::parse_option).collect::<Result<_, _>>()?;
    let header =
        Header { game: Some(game.to_owned()), seed: Some(seed.into()), options, ..Header::default() };
    let mut least = u32::MAX;
    for lang in Lang::ALL {
        let mut runner = Runner::new(Launch::new(GAMES, Header { lang: Some(lang), ..header.clone() }))?;
        runner.play_bot(LIMIT_TICKS);
        least = least.min(runner.app.report_without_drawing().score);
    }
    Ok(least)
}

/// Down to two figures.
fn rounded(score: u32) -> u32 {
    let unit = 10_u32.pow(score.checked_ilog10().unwrap_or(0).saturating_sub(1));
    score / unit * unit
}
