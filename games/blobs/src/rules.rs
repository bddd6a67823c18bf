//! The rules, in three layers.
//!
//! A [`Board`] is a small value in which a pass is a [`Ply`] like any other, as Ataxx programs expect.
//! A [`Match`] passes for its players, takes plies back and can be saved.
//! A [`Position`] adds who the opponent is, what help was taken, and what the game is worth.

mod board;
mod cell;
mod cell_set;
mod event;
mod fen;
mod history;
mod ply;
mod review;
pub mod search;
mod shape;
mod side;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use board::{Board, DRAW_PLIES};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use event::{Cause, Event, Outcome, Refusal};
pub use history::Match;
pub use ply::Ply;
use search::Level;
pub use shape::{Holes, Size};
pub use side::Side;

const POINTS_PER_BLOB: u32 = 10;
const POINTS_PER_WIN: u32 = 500;
/// What a win earns for each cell left empty, so that a swift wipe-out beats filling the board.
const POINTS_PER_SPARE_CELL: u32 = 15;
/// In the order of [`Level::ALL`].
const LEVEL_MULTIPLIERS: [u32; 4] = [1, 2, 3, 5];
/// The conversions in one move that earn the silver medal.
const BIG_CATCH: u32 = 6;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// By the side whose turn it is, be that a person or the computer.
    Play(Ply),
    /// Takes back a person's last ply, with the computer's replies.
    Undo,
    /// Accepts the advice to play this, which marks the score.
    TakeHint(Ply),
    /// Shows a finished match as it stood before the ply at this index.
    Review(usize),
    /// Goes back from a review to the result.
    CloseReview,
    /// Plays on from the move under review, for practice.
    Retry,
}

/// A match and its players. A person always has red.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    #[serde(rename = "match")]
    game: Match,
    /// Whether a hint or an undo was used.
    helped: bool,
    /// The whole match, while `game` is an earlier moment of it that is under review.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reviewed: Option<Match>,
    /// Whether it has been retried. Its first result stands, and it earns nothing more.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_practice: bool,
    /// The level that plays blue, unless a second person does.
    #[serde(skip)]
    pub computer: Option<Level>,
    /// The most blobs that red has converted in one move.
    #[serde(skip)]
    pub best_catch: u32,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        let size = Size::from_width(setup.options.number("size") as u8).unwrap_or_default();
        let holes = Holes::from_name(setup.options.get("holes")).unwrap_or_default();
        Self::from_board(Board::start(size, holes), computer(setup))
    }

    /// A match checks itself as it is read.
    fn validated(self, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        let position = Self { computer: computer(setup), best_catch: best_catch(&self.game), ..self };
        position.check_review().map(|()| position)
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        let result = match mv {
            Move::Review(index) => self.review(index),
            Move::CloseReview => self.close_review(),
            Move::Retry => self.retry(),
            _ if self.reviewed.is_some() => Err(Refusal::GameOver),
            Move::Play(ply) => self.play_ply(ply),
            Move::Undo => self.undo(),
            Move::TakeHint(ply) => self.take_hint(ply),
        };
        events.extend(result.unwrap_or_else(|refusal| vec![Event::Refused(refusal)]));
    }

    fn standing(&self) -> Standing {
        if self.is_practice || self.reviewed.is_some() {
            let stake = if self.reviewed.is_some() { Stake::Nothing } else { Stake::Play };
            let score = self.score(self.status() == Status::Won);
            return Standing {
                ranking: Ranking::Unranked,
                stake,
                ..Standing::new(self.status(), score, [false; 3])
            };
        }
        let ranking = match (self.computer, self.helped) {
            (None, _) => Ranking::Unranked,
            (Some(_), true) => Ranking::Marked,
            (Some(_), false) => Ranking::Ranked,
        };
        let status = self.status();
        let has_won = status == Status::Won;
        Standing { ranking, ..Standing::new(status, self.score(has_won), self.medals(has_won)) }
    }
}

impl Position {
    pub fn from_board(board: Board, computer: Option<Level>) -> Self {
        Self {
            game: Match::new(board),
            helped: false,
            reviewed: None,
            is_practice: false,
            computer,
            best_catch: 0,
        }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// The last clone or jump.
    pub fn last_move(&self) -> Option<Ply> {
        self.game.moves().iter().copied().rfind(|&ply| ply != Ply::Pass)
    }

    /// The side that the controls act for.
    pub fn person(&self) -> Side {
        if self.computer.is_some() { Side::Red } else { self.board().turn }
    }

    pub fn is_over(&self) -> bool {
        self.board().outcome().is_some()
    }

    /// Between two people, the one whose turn it is.
    pub fn seat_to_move(&self) -> Option<Seat> {
        (self.computer.is_none() && !self.is_over()).then(|| Seat::ALL[self.board().turn as usize])
    }

    pub fn awaits_person(&self) -> bool {
        !self.is_over() && self.reviewed.is_none() && self.board().turn == self.person()
    }

    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && self.board().turn != self.person()
    }

    /// The position that `ply` would lead to, if it is legal.
    pub fn after(&self, ply: Ply) -> Option<Self> {
        let mut next = self.clone();
        next.play_ply(ply).is_ok().then_some(next)
    }

    fn play_ply(&mut self, ply: Ply) -> Result<Vec<Event>, Refusal> {
        let before = *self.board();
        let events = self.game.play(ply)?;
        self.best_catch = self.best_catch.max(red_catch(&before, ply));
        Ok(events)
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.game.can_undo(self.side_to_undo())
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let before = *self.board();
        let undone = self.game.undo(self.side_to_undo()).ok_or(Refusal::NothingToUndo)?;
        (self.helped, self.best_catch) = (true, best_catch(&self.game));
        let change = |cell| match (before.blob_at(cell), self.board().blob_at(cell)) {
            (Some(side), None) => Some(Event::Removed(side, cell)),
            (old, new) => (old != new).then_some(Event::Restored(cell)),
        };
        Ok([Event::Undone(undone)].into_iter().chain(before.floor.iter().filter_map(change)).collect())
    }

    fn side_to_undo(&self) -> Side {
        self.game.last_mover().filter(|_| self.computer.is_none()).unwrap_or(Side::Red)
    }

    fn take_hint(&mut self, ply: Ply) -> Result<Vec<Event>, Refusal> {
        self.board().check(ply)?;
        self.helped = true;
        Ok(vec![Event::Hinted(ply)])
    }

    /// How many turns red has had, passes included.
    pub fn red_moves(&self) -> u32 {
        (self.game.moves().len() as u32 + u32::from(self.game.start().turn == Side::Red)) / 2
    }

    /// Between two people, somebody wins unless it is a draw.
    pub fn status(&self) -> Status {
        match self.board().outcome().map(|outcome| outcome.winner) {
            None => Status::Playing,
            Some(None) => Status::Draw,
            Some(Some(Side::Blue)) if self.computer.is_some() => Status::Lost,
            Some(Some(_)) => Status::Won,
        }
    }

    /// Red's score against the computer, or the leader's between two people.
    fn score(&self, has_won: bool) -> u32 {
        let board = self.board();
        let [red, blue] = [Side::Red, Side::Blue].map(|side| board.count(side));
        let (blobs, multiplier) =
            self.computer.map_or((red.max(blue), 1), |level| (red, LEVEL_MULTIPLIERS[level as usize]));
        let prize = POINTS_PER_WIN + POINTS_PER_SPARE_CELL * board.empty().len();
        multiplier * (POINTS_PER_BLOB * blobs + if has_won { prize } else { 0 })
    }

    fn medals(&self, has_won: bool) -> [bool; 3] {
        let Some(level) = self.computer else { return [false; 3] };
        [has_won, self.best_catch >= BIG_CATCH, has_won && level == Level::Master && !self.helped]
    }
}

fn computer(setup: &Setup) -> Option<Level> {
    Level::from_name(setup.options.get("level")).filter(|_| setup.options.number("players") == 1)
}

fn red_catch(board: &Board, ply: Ply) -> u32 {
    match ply {
        Ply::Blob { to, .. } if board.turn == Side::Red => board.conversions(to).len(),
        _ => 0,
    }
}

fn best_catch(game: &Match) -> u32 {
    game.turns().map(|(board, ply)| red_catch(&board, ply)).max().unwrap_or(0)
}
