//! The three challenges of each day. They follow from the date alone, so every device has the same.

use isocade_engine::Options;
use isocade_engine::prelude::*;
use jiff::civil::{Date, date};

use crate::cartridge::{Cartridge, Games};
pub use crate::store::{A_DAY, Attempt};

/// How long an attempt may last.
pub const LIMIT_TICKS: u32 = seconds(170.0);
/// The day that the rotation counts from, and today for a script that names no date.
pub const FIRST_DAY: Date = date(2027, 1, 1);

/// A start, and a score to reach from it in time.
#[derive(Clone, Debug)]
pub struct Challenge {
    /// The game.
    pub game: &'static Cartridge,
    /// The seed and the options.
    pub setup: Setup,
    /// The score.
    pub goal: u32,
}

impl Challenge {
    /// Reads a line of a game's [list](isocade_engine::Extras::dailies).
    pub fn parse(game: &'static Cartridge, line: &str) -> Option<Self> {
        let (mut words, mut options) = (line.split(' '), Options::new(game.info.options));
        let (seed, goal) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        for setting in words {
            let (key, value) = setting.split_once('=')?;
            options.set(key, value).ok()?;
        }
        Some(Self { game, setup: Setup { seed, options }, goal })
    }

    /// That of the mode that it is played in.
    pub fn info(&self) -> &'static GameInfo {
        self.game.edition(self.setup.options.mode().id).info
    }
}

fn with_lists(games: Games) -> impl Iterator<Item = &'static Cartridge> + Clone {
    games.iter().filter(|game| !game.info.extras.dailies.is_empty())
}

/// Whether `games` are enough for a day's challenges to be in different ones.
pub fn has_dailies(games: Games) -> bool {
    with_lists(games).count() >= A_DAY
}

/// The challenges of `date`. The games take turns, and each goes round its own list.
pub fn challenges(games: Games, date: Date) -> Vec<Challenge> {
    let count = with_lists(games).count().max(1) as i64;
    let day = date.duration_since(FIRST_DAY).as_hours() / 24;
    let challenge = |turn: i64| {
        let game = with_lists(games).nth(turn.rem_euclid(count) as usize)?;
        let mut lines = game.info.extras.dailies.lines();
        let place = turn.div_euclid(count).rem_euclid(lines.clone().count() as i64);
        Challenge::parse(game, lines.nth(place as usize)?)
    };
    (0..A_DAY as i64).filter_map(|number| challenge(day * A_DAY as i64 + number)).collect()
}
