//! The strings of the tables in `text/`, and which of them says what.

use std::fmt::Display;

use isocade_engine::EndingAction;
use isocade_engine::prelude::*;

use crate::rules::{Cause, Outcome, Position, Side};

isocade_engine::text_tables!();

/// What the bar says.
pub fn free_cells(count: u32, lang: Lang) -> impl Display {
    fill!(if count == 0 { ISLAND_FULL } else { FREE_CELLS.of(count, lang) }, lang, count)
}

/// What stands under a side's score.
pub fn name(side: Side) -> Text {
    SIDES[side as usize]
}

/// Who plays `side`, against the computer.
pub fn player(position: &Position, side: Side) -> Option<Text> {
    let level = position.computer?;
    Some(if side == Side::Red { YOU } else { LEVELS[level as usize] })
}

/// Whose turn it is.
pub fn turn(position: &Position) -> Text {
    match (position.computer, position.board().turn) {
        (Some(_), Side::Red) => status::YOUR_TURN,
        (Some(_), Side::Blue) => status::COMPUTERS_TURN,
        (None, side) => status::TURNS[side as usize],
    }
}

/// That `side` had no move.
pub fn pass(position: &Position, side: Side) -> Text {
    match (position.computer, side) {
        (Some(_), Side::Red) => status::YOU_PASS,
        _ => status::PASSES[side as usize],
    }
}

/// Who won.
pub fn verdict(position: &Position, outcome: Outcome) -> Text {
    match (position.computer, outcome.winner) {
        (_, None) => result::DRAW,
        (Some(_), Some(Side::Red)) => result::WON,
        (Some(_), Some(Side::Blue)) => result::LOST,
        (None, Some(side)) => result::WINNERS[side as usize],
    }
}

/// The result, with a way to the review whose target is `review`.
pub fn ending(position: &Position, review: &'static str, lang: Lang) -> Ending {
    let Some(outcome) = position.board().outcome() else { return Ending::default() };
    let detail = match outcome.cause {
        _ if position.is_practice => review::PRACTICE,
        Cause::WipedOut => result::WIPED_OUT,
        Cause::BoardFull => result::BOARD_FULL,
        Cause::Blocked => result::BLOCKED,
        Cause::NoClones => result::NO_CLONES,
    };
    let review = || EndingAction { id: review, label: review::OPEN.get(lang).to_owned(), letter: Some('v') };
    let ending = Ending::new(verdict(position, outcome).get(lang))
        .action(position.choices().next().map(|_| review()))
        .detail(detail.get(lang))
        .figure(name(Side::Red).get(lang), position.board().count(Side::Red))
        .figure(name(Side::Blue).get(lang), position.board().count(Side::Blue));
    if position.computer.is_none() {
        return ending;
    }
    ending
        .figure(result::MOVES.get(lang), position.red_moves())
        .figure(result::BEST_CATCH.get(lang), position.best_catch)
}
