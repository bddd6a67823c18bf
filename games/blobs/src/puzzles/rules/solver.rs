//! An exact solver: whether red can force a won game within so many plies. It has no evaluation.
//!
//! It works to a budget. A question that runs out can be asked again, and goes on from what was proved meanwhile,
//! so an answer never depends on how the work was sliced.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::rules::{Board, Ply, Side};

/// One tick's share. It is well over what going back down the line costs, so each slice gets further.
pub const VISITS_PER_TICK: u64 = 4_000;

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished;

/// What is proved of a board, in plies.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u8,
    enough: u8,
}

/// Serves one island.
#[derive(Clone, Default)]
pub struct Solver {
    /// How many more boards it may visit.
    pub budget: u64,
    /// Nothing is ever dropped from it, so every slice makes progress.
    proved: HashMap<(u64, u64, bool), Bounds, BuildHasherDefault<Mixer>>,
    /// The plies of each board on the line being searched, with their gains.
    pending: Vec<(u32, Ply)>,
}

/// By how much a ply raises its side's lead at once.
pub fn gain(board: &Board, ply: Ply) -> u32 {
    ply.ends().map_or(0, |(_, to)| 2 * board.conversions(to).len() + u32::from(ply.is_clone()))
}

impl Solver {
    pub fn with_budget(budget: u64) -> Self {
        Self { budget, ..Self::default() }
    }

    /// Whether red wins within `plies`, whatever blue does.
    pub fn wins(&mut self, board: &Board, plies: u8) -> Result<bool, Unfinished> {
        self.budget = self.budget.checked_sub(1).ok_or(Unfinished)?;
        if let Some(outcome) = board.outcome() {
            return Ok(outcome.winner == Some(Side::Red));
        }
        if plies == 0 {
            return Ok(false);
        }
        let is_reds_turn = board.turn == Side::Red;
        let key = (board.blobs(Side::Red).bits(), board.blobs(Side::Blue).bits(), is_reds_turn);
        let mut bounds = self.proved.get(&key).copied().unwrap_or(Bounds { too_few: 0, enough: u8::MAX });
        if plies <= bounds.too_few || plies >= bounds.enough {
            return Ok(plies >= bounds.enough);
        }
        let wins = self.good_ply(board, plies - 1)?.is_some() == is_reds_turn;
        *(if wins { &mut bounds.enough } else { &mut bounds.too_few }) = plies;
        self.proved.insert(key, bounds);
        Ok(wins)
    }

    /// Red's quickest win within `plies`, if it has one.
    pub fn attack(&mut self, board: &Board, plies: u8) -> Result<Option<Ply>, Unfinished> {
        (1..plies).step_by(2).find_map(|rest| self.good_ply(board, rest).transpose()).transpose()
    }

    /// Blue's best reply, with `plies` left: one that stops the win, or else one that puts it off longest.
    pub fn defence(&mut self, board: &Board, plies: u8) -> Result<Option<Ply>, Unfinished> {
        let is_fatal =
            |&ply: &Ply| board.after(ply).outcome().is_some_and(|it| it.winner == Some(Side::Blue));
        if let Some(ply) = board.legal_moves().find(is_fatal) {
            return Ok(Some(ply));
        }
        let longest = (0..plies).rev().step_by(2).find_map(|rest| self.good_ply(board, rest).transpose());
        Ok(longest.transpose()?.or_else(|| board.legal_moves().max_by_key(|&ply| gain(board, ply))))
    }

    /// The greediest ply that gets the side to move its way, in the `rest` plies that follow.
    fn good_ply(&mut self, board: &Board, rest: u8) -> Result<Option<Ply>, Unfinished> {
        let start = self.pending.len();
        board.legal_moves().for_each(|ply| self.pending.push((gain(board, ply), ply)));
        let found = loop {
            let Some(best) = (start..self.pending.len()).max_by_key(|&index| self.pending[index].0) else {
                break Ok(None);
            };
            let (_, ply) = self.pending.swap_remove(best);
            match self.wins(&board.after(ply), rest) {
                Ok(wins) if wins != (board.turn == Side::Red) => {}
                answer => break answer.map(|_| Some(ply)),
            }
        };
        self.pending.truncate(start);
        found
    }
}

/// A multiply a word. The standard hasher would cost more than the rest of a visit.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
