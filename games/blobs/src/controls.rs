//! Where moves come from: a person's input, and the computer's search.

mod analyst;
mod cursor;
mod review;
mod selection;
mod thinker;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::cursor::line_of;
use self::review::Review;
pub use self::selection::Intent;
use self::selection::Selection;
pub use self::thinker::Thinker;
use crate::layout::{Grid, HINT, UNDO};
use crate::rules::search::Search;
use crate::rules::{Cell, Event, Move, Ply, Position};

/// The computer lets the move before its own play out, however fast it thinks.
const COMPUTER_PAUSE_TICKS: u32 = 48;
/// From then on its chosen blob hops, to draw the eye.
const COMPUTER_TELL_TICKS: u32 = 30;
/// The shortest hop, after a long search.
const COMPUTER_WIND_UP_TICKS: u32 = 6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    pub selection: Selection,
    /// A ply entered during the computer's turn. It is played afterwards, if it is still legal.
    pub queued: Option<Ply>,
    pub hint: Option<Ply>,
    /// Whether a hint has been asked for and not yet given.
    pub wants_hint: bool,
    pub review: Review,
    /// The computer's search on its turn; on a person's, the search for a hint.
    thinker: Option<Thinker>,
    seed: u64,
}

impl Controls {
    pub fn new(position: &Position, seed: u64) -> Self {
        let selection = Selection::new(position);
        Self {
            selection,
            queued: None,
            hint: None,
            wants_hint: false,
            review: Review::default(),
            thinker: None,
            seed,
        }
    }

    /// Makes this tick's moves. Returns what else the person did, for the show to answer.
    ///
    /// `is_busy` says that the last ply is still playing out.
    pub fn read(
        &mut self,
        position: &Position,
        grid: &Grid,
        is_busy: bool,
        tick: &Tick,
        moves: &mut Moves<Move>,
    ) -> Option<Intent> {
        if position.finished().is_some() {
            moves.extend(self.review.read(position, tick));
            return None;
        }
        if tick.activated(UNDO) {
            moves.push(Move::Undo);
            return None;
        }
        if tick.activated(HINT) {
            (self.wants_hint, self.queued) = (true, None);
        }
        // A queued ply waits for the computer's to be seen, unless the player is already going on.
        let is_impatient = !tick.input.gestures().is_empty() || tick.input.pressed(Action::Confirm);
        let queued = self.queued.take_if(|_| position.awaits_person() && (is_impatient || !is_busy));
        moves.extend(queued.map(Move::Play));
        // The press that hurried it on must find the board as that ply leaves it.
        let next = queued.and_then(|ply| position.after(ply));
        let position = next.as_ref().unwrap_or(position);
        if position.is_over() {
            return None;
        }
        self.selection.drop_lost_blob(position);
        let intent = self.selection.read(tick.input, grid, position);
        match intent {
            Some(Intent::Play(ply)) if position.awaits_person() => {
                moves.push(Move::Play(ply));
                return None;
            }
            Some(Intent::Play(ply)) => self.queued = Some(ply),
            Some(Intent::Selected(_) | Intent::Released | Intent::Refused(_)) => self.queued = None,
            Some(Intent::Stepped) | None => {}
        }
        if next.is_none() {
            moves.extend(self.think(position));
        }
        intent
    }

    /// Gives a tick to the computer's search or a hint's, if one is wanted, and returns its move once that is due.
    fn think(&mut self, position: &Position) -> Option<Move> {
        if let Some(level) = position.computer.filter(|_| position.awaits_computer()) {
            let thinker = self.thinker.get_or_insert_default();
            thinker.tick(|| Search::new(position.board(), level.limits(), self.seed));
            let is_due = thinker.ticks >= COMPUTER_PAUSE_TICKS;
            thinker.answer_after(COMPUTER_WIND_UP_TICKS).filter(|_| is_due).map(Move::Play)
        } else if self.wants_hint {
            let thinker = self.thinker.get_or_insert_default();
            thinker.tick(|| Search::hint(position.board()));
            thinker.answer_after(0).map(Move::TakeHint)
        } else {
            None
        }
    }

    /// Catches up with what the rules made of this tick's moves.
    pub fn follow(&mut self, position: &Position, events: &[Event]) {
        let mut has_person_moved = false;
        for &event in events {
            match event {
                Event::Cloned { side, .. } | Event::Jumped { side, .. } => {
                    has_person_moved = position.computer.is_none() || side == position.person();
                    (self.thinker, self.hint) = (None, None);
                    self.wants_hint &= !has_person_moved && !position.is_over();
                    self.selection.drop_lost_blob(position);
                }
                Event::Undone(Ply::Blob { from, .. }) => {
                    (self.thinker, self.hint, self.queued, self.wants_hint) = (None, None, None, false);
                    self.selection.blob = None;
                    self.selection.cursor = from;
                }
                Event::Browsed => (self.queued, self.selection.pointed) = (None, None),
                Event::Retried => *self = Self::new(position, self.seed),
                Event::Hinted(ply @ Ply::Blob { from, to }) => {
                    (self.thinker, self.hint, self.wants_hint) = (None, Some(ply), false);
                    self.selection.blob = Some(from);
                    self.selection.cursor = to;
                }
                _ => {}
            }
        }
        if has_person_moved {
            // The computer's time runs from this tick. No reply is due so soon.
            self.think(position);
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.thinker.is_some()
    }

    /// The blob that the computer is about to move.
    pub fn computer_choice(&self) -> Option<Cell> {
        let thinker = self.thinker.as_ref().filter(|thinker| thinker.ticks >= COMPUTER_TELL_TICKS)?;
        thinker.answer_after(0)?.ends().map(|(from, _)| from)
    }
}
