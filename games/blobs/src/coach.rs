//! Chooses what to teach. It goes by the match so far, so each lesson ends once the player has done the thing.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::contest::Contest;
use crate::rules::{Cell, Side};
use crate::search::Level;

/// The two kinds of tile are explained for this many of red's moves.
const EXPLAINED_MOVES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    /// That this blob can be picked.
    Pick(Cell),
    /// What a clone and a jump are.
    Tiles,
    /// That this enemy can be converted.
    Convert(Cell),
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Coach {
    pub lesson: Option<Lesson>,
    /// In ticks, until its tip is open.
    pub age: u32,
}

impl Coach {
    /// `is_busy` says that a move is still playing out, which no tip should cover.
    pub fn tick(&mut self, contest: &Contest, selected: Option<Cell>, is_busy: bool) {
        let lesson = lesson(contest, selected).filter(|_| !is_busy);
        let age = if lesson == self.lesson { self.age + 1 } else { 0 };
        *self = Self { lesson, age: age.min(Canvas::TIP_OPENING_TICKS + 1) };
    }
}

fn lesson(contest: &Contest, selected: Option<Cell>) -> Option<Lesson> {
    // Whoever picks a strong opponent knows the rules.
    if !contest.awaits_person() || matches!(contest.computer(), Some(Level::Hard | Level::Master)) {
        return None;
    }
    let (position, moves) = (contest.position(), contest.red_moves());
    if selected.is_some() {
        return (moves < EXPLAINED_MOVES).then_some(Lesson::Tiles);
    }
    if position.turn() != Side::Red || contest.best_catch() > 0 {
        return None;
    }
    let (own, enemies) = (position.blobs(Side::Red), position.blobs(Side::Blue));
    let landings = own.grown().grown() & position.empty();
    match moves {
        0 => (own & position.empty().grown().grown()).iter().last().map(Lesson::Pick),
        1 => enemies.iter().last().map(Lesson::Convert),
        _ => (enemies & landings.grown()).first().map(Lesson::Convert),
    }
}
