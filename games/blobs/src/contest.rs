//! A match as people play it: who the opponent is, what help was taken, and what it is worth.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{self, Event, Match, Move, Position, Refusal, Side, Size};
use crate::search::{Level, Search};

const POINTS_PER_BLOB: u32 = 10;
const POINTS_PER_WIN: u32 = 500;
/// What a win earns for each cell left empty, so that a swift wipe-out beats filling the board.
const POINTS_PER_SPARE_CELL: u32 = 15;
/// In the order of [`Level::ALL`].
const LEVEL_MULTIPLIERS: [u32; 4] = [1, 2, 3, 5];
/// The conversions in one move that earn the silver medal.
const BIG_CATCH: u32 = 6;

/// The lasting part of a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "match")]
    game: Match,
    /// Whether a hint or an undo was used.
    helped: bool,
}

/// A match and its players. A person always has red.
#[derive(Debug)]
pub struct Contest {
    record: Record,
    computer: Option<Level>,
    seed: u64,
    best_catch: u32,
}

impl Contest {
    pub fn new(setup: &Setup) -> Self {
        let size = Size::from_width(setup.options.number("size") as u8).unwrap_or_default();
        let layout = rules::Layout::from_name(setup.options.get("holes")).unwrap_or_default();
        Self::resume(setup, Record { game: Match::new(Position::start(size, layout)), helped: false })
    }

    pub fn resume(setup: &Setup, record: Record) -> Self {
        let level = Level::from_name(setup.options.get("level")).unwrap_or_default();
        let computer = (setup.options.number("players") == 1).then_some(level);
        Self { best_catch: best_catch(&record.game), record, computer, seed: setup.seed }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> &Position {
        self.record.game.position()
    }

    /// The last clone or jump.
    pub fn last_move(&self) -> Option<Move> {
        self.record.game.moves().iter().copied().rfind(|&mv| mv != Move::Pass)
    }

    /// The level that plays blue, unless a second person does.
    pub fn computer(&self) -> Option<Level> {
        self.computer
    }

    /// The side that the controls act for.
    pub fn person(&self) -> Side {
        if self.computer.is_some() { Side::Red } else { self.position().turn() }
    }

    pub fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    pub fn awaits_person(&self) -> bool {
        !self.is_over() && self.position().turn() == self.person()
    }

    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && self.position().turn() != self.person()
    }

    /// The computer's search on its turn, and otherwise the search for a hint.
    pub fn search(&self) -> Search {
        match self.computer.filter(|_| self.awaits_computer()) {
            Some(level) => Search::new(self.position(), level.limits(), self.seed),
            None => Search::hint(self.position()),
        }
    }

    pub fn play(&mut self, mv: Move) -> Result<Vec<Event>, Refusal> {
        let before = *self.position();
        let events = self.record.game.play(mv)?;
        self.best_catch = self.best_catch.max(red_catch(&before, mv));
        Ok(events)
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.record.game.can_undo(self.side_to_undo())
    }

    /// Takes back a person's last move, with the computer's replies.
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.record.game.undo(self.side_to_undo())?;
        self.best_catch = best_catch(&self.record.game);
        self.note_help();
        Some(undone)
    }

    fn side_to_undo(&self) -> Side {
        self.record.game.last_mover().filter(|_| self.computer.is_none()).unwrap_or(Side::Red)
    }

    pub fn note_help(&mut self) {
        self.record.helped = true;
    }

    /// How many turns red has had, passes included.
    pub fn red_moves(&self) -> u32 {
        let game = &self.record.game;
        (game.moves().len() as u32 + u32::from(game.start().turn() == Side::Red)) / 2
    }

    /// The most blobs that red has converted in one move.
    pub fn best_catch(&self) -> u32 {
        self.best_catch
    }

    /// Between two people, somebody wins unless it is a draw.
    pub fn status(&self) -> Status {
        match self.position().outcome().map(|outcome| outcome.winner) {
            None => Status::Playing,
            Some(None) => Status::Draw,
            Some(Some(Side::Blue)) if self.computer.is_some() => Status::Lost,
            Some(Some(_)) => Status::Won,
        }
    }

    /// Red's score against the computer, or the leader's between two people.
    pub fn score(&self) -> u32 {
        let position = self.position();
        let [red, blue] = [Side::Red, Side::Blue].map(|side| position.count(side));
        let (blobs, multiplier) =
            self.computer.map_or((red.max(blue), 1), |level| (red, LEVEL_MULTIPLIERS[level as usize]));
        let prize = POINTS_PER_WIN + POINTS_PER_SPARE_CELL * position.empty().len();
        multiplier * (POINTS_PER_BLOB * blobs + if self.status() == Status::Won { prize } else { 0 })
    }

    pub fn ranking(&self) -> Ranking {
        match (self.computer, self.record.helped) {
            (None, _) => Ranking::Unranked,
            (Some(_), true) => Ranking::Marked,
            (Some(_), false) => Ranking::Ranked,
        }
    }

    pub fn medals(&self) -> [bool; 3] {
        let Some(level) = self.computer else { return [false; 3] };
        let has_won = self.status() == Status::Won;
        [has_won, self.best_catch >= BIG_CATCH, has_won && level == Level::Master && !self.record.helped]
    }
}

fn red_catch(position: &Position, mv: Move) -> u32 {
    match mv {
        Move::Blob { to, .. } if position.turn() == Side::Red => position.conversions(to).len(),
        _ => 0,
    }
}

fn best_catch(game: &Match) -> u32 {
    let step =
        |(position, best): (Position, u32), &mv| (position.after(mv), best.max(red_catch(&position, mv)));
    game.moves().iter().fold((*game.start(), 0), step).1
}
