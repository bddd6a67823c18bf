//! The strings of the table `puzzles`, and which of them says what.

use std::fmt::Display;

use isocade_engine::EndingAction;
use isocade_engine::prelude::*;
use isocade_engine::stages::MAX_STARS;

use super::rules::{ALL_STARS, Chapter, Fate, Position};
pub use crate::text::puzzles::*;

pub fn goal(moves: u8, lang: Lang) -> impl Display {
    let count = u32::from(moves);
    fill!(GOAL.of(count, lang), lang, count)
}

/// What stands under the island: the rules at first, and then the chapter's idea.
pub fn advice(Position { stage, records, .. }: &Position) -> Text {
    if !records.can_improve(*stage) && records.stars.stars_at(*stage) < MAX_STARS {
        return SETTLED;
    }
    LESSONS.get(stage.index()).copied().unwrap_or(IDEAS[stage.chapter() as usize])
}

pub fn verdict(fate: Fate) -> Text {
    match fate {
        Fate::Solved => SOLVED,
        Fate::Lost => LOST,
        Fate::Drawn => DRAWN,
        Fate::OutOfMoves => OUT_OF_MOVES,
    }
}

pub const CHAPTER_STARS: usize = Chapter::PUZZLES * MAX_STARS as usize;

/// The result of an outing, with a way on whose target is `onward`.
pub fn ending(
    Position { stage, records, outing, .. }: &Position,
    onward: &'static str,
    lang: Lang,
) -> Ending {
    let (chapter, stars) = (stage.chapter(), &records.stars);
    let label = if stage.next().is_some() { NEXT_CHAPTER } else { MAP };
    Ending::new(CHAPTERS[chapter as usize].get(lang))
        .figure(SOLVED_HERE.get(lang), outing.finished())
        .figure(STARS_HERE.get(lang), format_args!("{}/{CHAPTER_STARS}", stars.stars_of(chapter.stages())))
        .figure(STARS_IN_ALL.get(lang), format_args!("{}/{ALL_STARS}", stars.stars()))
        .action(EndingAction { id: onward, label: label.get(lang).to_owned(), letter: None })
}
