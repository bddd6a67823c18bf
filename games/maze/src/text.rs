//! The strings of the tables in `text/`, and which of them says what.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;
use isocade_engine::{EndingAction, words};

use crate::rules::{LAST_LEVEL, Phase, Position, Symbol};

isocade_engine::text_tables!();

/// The target id of the result screen's way back into the level.
pub const RETRY: &str = "retry";

pub const LEGEND: [(Symbol, Text); 6] = [
    (Symbol::Hero, symbol::HERO),
    (Symbol::Exit, symbol::EXIT),
    (Symbol::Enemy, symbol::ENEMY),
    (Symbol::Trap, symbol::TRAP),
    (Symbol::Star, symbol::STAR),
    (Symbol::Wall, symbol::WALL),
];

/// What is said when a level is over. A question names its letters only to someone who can type them.
pub fn prompt(position: &Position, device: Device, lang: Lang) -> Option<impl Display> {
    let text = match (position.phase(), matches!(device, Device::Keyboard | Device::Mouse)) {
        (Phase::Exploring, _) => return None,
        (Phase::Caught, false) => verdict::CAUGHT,
        (Phase::Caught, true) => verdict::CAUGHT_KEYS,
        (Phase::Cleared, false) => verdict::CLEARED,
        (Phase::Cleared, true) => verdict::CLEARED_KEYS,
        (Phase::Won, _) => verdict::WON,
    };
    Some(fill!(text, lang, turns = position.turns))
}

/// How a level that is cleared came by its points.
pub fn tally(position: &Position, lang: Lang) -> impl Display {
    let (turns, par, points) = (position.level_turns, position.grid.par(), position.par_left());
    fill!(verdict::TALLY, lang, turns, par, points)
}

/// `2/3`, or `2` where there is no last level.
pub fn level(position: &Position) -> impl Display {
    fmt::from_fn(|out| match position.config.is_endless {
        true => write!(out, "{}", position.level),
        false => write!(out, "{}/{LAST_LEVEL}", position.level),
    })
}

pub fn ending(position: &Position, device: Device, lang: Lang) -> Ending {
    let is_caught = position.phase() == Phase::Caught;
    let retry = is_caught.then(|| EndingAction {
        id: RETRY,
        label: result::RETRY.get(lang).to_owned(),
        letter: Some(words::yes_letter(lang)),
    });
    prompt(position, device, lang)
        .map_or_else(Ending::default, Ending::new)
        .detail(if is_caught { result::CAUGHT } else { result::WON }.get(lang))
        .figure(LEVEL.get(lang), level(position))
        .figure(TURNS.get(lang), position.turns)
        .figure(result::KILLS.get(lang), position.kills)
        .figure(result::RETRIES.get(lang), position.retries)
        .action(retry)
}
