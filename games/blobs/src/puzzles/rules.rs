//! The rules of an outing: the player goes from puzzle to puzzle, until they leave a chapter by its last.

mod chapter;
mod profile;
mod puzzle;
mod solver;
mod stage;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use chapter::{Chapter, main_line};
pub use profile::{ALL_STARS, Profile, Solved, Stars};
pub use puzzle::{MAX_DEPTH, Puzzle};
pub use solver::{Solver, Unfinished, VISITS_PER_TICK, gain};
pub use stage::Stage;

use crate::rules::search::Level;
use crate::rules::{self as classic, Board, Ply, Side};

const BRONZE_PUZZLES: usize = 15;
const SILVER_STARS: u32 = 240;
const GOLD_STARS: u32 = 300;
/// For each star, and each move of the puzzle's depth.
const POINTS: u32 = 10;
/// The solver plays blue. This only tells the classic match that a person does not, and that it needs no tips.
const DEFENDER: Option<Level> = Some(Level::Master);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// By the side whose turn it is.
    Play(Ply),
    /// Accepts the advice to play this, which leaves one star.
    TakeHint(Ply),
    Retry,
    /// Goes on from a puzzle that has been solved.
    Next,
    ShowMap,
    /// Begins a puzzle from the map.
    Open(Stage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A puzzle has been set up, for the first time or again.
    SetUp,
    Board(classic::Event),
    Ended(Fate),
    /// The records have changed.
    Recorded,
    Refused,
}

/// How a try ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Solved,
    Lost,
    Drawn,
    OutOfMoves,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    /// The puzzle in play, or on the map the one to offer.
    pub stage: Stage,
    /// The try at it.
    pub attempt: classic::Position,
    pub is_on_map: bool,
    /// Of all time. They open puzzles and earn medals.
    pub records: Profile,
    /// What this outing has solved, which makes its score.
    pub outing: Stars,
    pub is_over: bool,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        // A newcomer has nothing to choose between.
        let first = (profile.stars.finished() == 0).then_some(Stage::FIRST);
        let opened = Stage::try_from(setup.options.number("stage")).ok().or(first);
        Self::at(opened.unwrap_or_else(|| profile.frontier()), opened.is_none(), profile)
    }

    fn restart(&self, setup: &Setup, profile: &Profile) -> Self {
        if self.is_over { Self::new(setup, profile) } else { Self::at(self.stage, self.is_on_map, profile) }
    }

    fn validated(mut self, _: &Setup, profile: &Profile) -> Result<Self, Invalid> {
        let (puzzle, game) = (self.stage.puzzle(), self.attempt.game());
        Invalid::unless(*game.start() == puzzle.board, "the match does not start from its puzzle")?;
        Invalid::unless(self.attempt.reviewed().is_none(), "a puzzle has no review")?;
        let last_ply = game.moves().iter().rposition(|&ply| ply != Ply::Pass).map_or(0, |index| index + 1);
        Invalid::range("the number of plies", last_ply, 0, puzzle.plies().into())?;
        let is_solved = self.fate() == Some(Fate::Solved);
        Invalid::unless(!self.is_over || is_solved, "the outing is over, but its last puzzle is not solved")?;
        self.attempt.computer = DEFENDER;
        self.records.absorb(profile);
        Ok(self)
    }

    fn play(&mut self, seat: Seat, mv: Move, events: &mut Vec<Event>) {
        match mv {
            _ if self.is_over => events.push(Event::Refused),
            Move::Play(ply) if self.turn().is_some() && self.board().check(ply).is_ok() => {
                self.play_ply(seat, ply, events);
            }
            Move::TakeHint(ply) if self.turn() == Some(Side::Red) && self.board().check(ply).is_ok() => {
                self.records.count_hint(self.stage);
                events.extend([Event::Board(classic::Event::Hinted(ply)), Event::Recorded]);
            }
            Move::Retry if !self.is_on_map => self.set_up(self.stage, events),
            Move::Next if self.fate() == Some(Fate::Solved) => {
                match self.stage.next().filter(|next| next.chapter() == self.stage.chapter()) {
                    Some(next) => self.set_up(next, events),
                    None => self.is_over = true,
                }
            }
            Move::ShowMap => {
                self.set_up(self.stage, events);
                self.is_on_map = true;
            }
            Move::Open(stage) if self.is_on_map && self.is_open(stage) => self.set_up(stage, events),
            _ => events.push(Event::Refused),
        }
    }

    fn pinned_option(&self) -> Option<(&'static str, String)> {
        let first = self.outing.iter().next().map_or(self.stage, |(stage, _)| stage);
        Some(("stage", first.number().to_string()))
    }

    fn standing(&self) -> Standing {
        let (status, stake) =
            if self.is_over { (Status::Won, Stake::Nothing) } else { (Status::Playing, Stake::Run) };
        let (solved, stars) = (self.records.stars.finished(), self.records.stars.stars());
        let medals = [solved >= BRONZE_PUZZLES, stars >= SILVER_STARS, stars >= GOLD_STARS];
        Standing { stake, ..Standing::new(status, self.score(), medals) }
    }
}

impl Position {
    fn at(stage: Stage, is_on_map: bool, profile: &Profile) -> Self {
        let attempt = classic::Position::from_board(stage.puzzle().board, DEFENDER);
        Self { stage, attempt, is_on_map, records: profile.clone(), outing: Stars::default(), is_over: false }
    }

    pub fn board(&self) -> &Board {
        self.attempt.board()
    }

    /// Whether the map offers `stage`.
    pub fn is_open(&self, stage: Stage) -> bool {
        stage == self.stage || self.records.stars.opens(stage)
    }

    pub fn has_begun(&self) -> bool {
        !self.attempt.game().moves().is_empty()
    }

    /// For both sides together. A pass uses one.
    pub fn plies_left(&self) -> u8 {
        self.stage.puzzle().plies().saturating_sub(self.attempt.game().moves().len() as u8)
    }

    pub fn moves_left(&self) -> u8 {
        self.plies_left() / 2
    }

    /// The side to move, while a try goes on.
    pub fn turn(&self) -> Option<Side> {
        (!self.is_on_map && self.fate().is_none()).then_some(self.board().turn)
    }

    pub fn fate(&self) -> Option<Fate> {
        match self.board().outcome().map(|outcome| outcome.winner) {
            Some(Some(Side::Red)) => Some(Fate::Solved),
            Some(Some(Side::Blue)) => Some(Fate::Lost),
            Some(None) => Some(Fate::Drawn),
            None => (self.plies_left() == 0).then_some(Fate::OutOfMoves),
        }
    }

    /// What the puzzle has earned or, until then, what solving it would: at this try, or after a failure the next.
    pub fn stars(&self) -> u8 {
        match self.fate() {
            Some(Fate::Solved) => self.records.stars.stars_at(self.stage).max(1),
            fate => self.records.on_offer(self.stage, fate.is_some() || !self.has_begun()),
        }
    }

    /// Whether taking a hint now would lower [`stars`](Self::stars).
    pub fn hint_costs_stars(&self) -> bool {
        self.stars() > self.records.stars.stars_at(self.stage).max(1)
    }

    fn set_up(&mut self, stage: Stage, events: &mut Vec<Event>) {
        (self.stage, self.is_on_map) = (stage, false);
        self.attempt = classic::Position::from_board(stage.puzzle().board, DEFENDER);
        events.push(Event::SetUp);
    }

    /// A try counts from its first move, so that leaving it half way saves nothing.
    fn play_ply(&mut self, seat: Seat, ply: Ply, events: &mut Vec<Event>) {
        if !self.has_begun() {
            self.records.count_try(self.stage);
            events.push(Event::Recorded);
        }
        let mut played = Vec::new();
        self.attempt.play(seat, classic::Move::Play(ply), &mut played);
        events.extend(played.into_iter().map(Event::Board).chain(self.fate().map(Event::Ended)));
        if self.fate() == Some(Fate::Solved) {
            let solved = self.records.solve(self.stage);
            self.outing.enter(self.stage, solved);
            events.push(Event::Recorded);
        }
    }

    /// That of the best chapter, so that wandering through them all by the map gains nothing.
    fn score(&self) -> u32 {
        let mut points = [0; Chapter::ALL.len()];
        for (stage, Solved(stars)) in self.outing.iter() {
            points[stage.chapter() as usize] += POINTS * u32::from(stars * stage.puzzle().depth);
        }
        points.into_iter().max().unwrap_or(0)
    }
}
