//! The strings of the tables in `text/`, and which of them says what.

use isocade_engine::minutes_and_seconds;
use isocade_engine::prelude::*;

use crate::rules::{Outcome, Position};

isocade_engine::text_tables!();

/// How a player on `device` sets the snake going.
pub fn start_prompt(device: Device) -> (Glyph, Text) {
    match device {
        Device::Touch => (Glyph::Swipe, start_by::TOUCH),
        Device::Mouse => (Glyph::Click, start_by::MOUSE),
        Device::Keyboard => (Glyph::ARROWS, start_by::KEYS),
        Device::Pad => (Glyph::DPad, start_by::PAD),
    }
}

pub fn banner(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Crashed => result::GAME_OVER,
        Outcome::Filled => result::WON,
        Outcome::Winner(player) => result::WINNERS[player],
        Outcome::Tie => result::DRAW,
    }
}

pub fn ending(position: &Position, lang: Lang) -> Ending {
    let Some(outcome) = position.outcome() else { return Ending::default() };
    let ending = Ending::new(banner(outcome).get(lang)).detail(detail(position, outcome).get(lang));
    let ending = match &position.snakes[..] {
        [snake] => ending
            .figure(result::APPLES.get(lang), lang.number(snake.meals().into()))
            .figure(result::LENGTH.get(lang), lang.number(snake.body.len() as i64))
            .figure(result::BEST_STREAK.get(lang), lang.number(snake.best_streak.into())),
        both => both.iter().enumerate().fold(ending, |ending, (player, snake)| {
            ending.figure(PLAYERS[player].get(lang), lang.number(snake.points().into()))
        }),
    };
    let seconds = position.steps / position.config.cells_per_second;
    ending.figure(result::TIME.get(lang), minutes_and_seconds(seconds))
}

fn detail(position: &Position, outcome: Outcome) -> Text {
    let snake = &position.snakes[0];
    match (outcome, position.target(snake)) {
        _ if position.food.is_none() => result::FILLED,
        (Outcome::Tie, _) => result::BOTH_CRASHED,
        (Outcome::Winner(_), _) => result::OUTLASTED,
        (_, Some(_)) => result::BIT_TAIL,
        _ if position.config.field.contains(snake.head() + snake.heading.step()) => result::HIT_WALL,
        _ => result::HIT_HEDGE,
    }
}
