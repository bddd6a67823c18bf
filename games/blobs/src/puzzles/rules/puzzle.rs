//! One puzzle, its notation and its proof.

use std::{fmt, str::FromStr};

use isocade_engine::Invalid;

use super::solver::{Solver, Unfinished};
use crate::rules::{Board, Ply};

pub const MAX_DEPTH: u8 = 7;

/// Red is to move and win. Written as the ranks of a FEN, the depth and the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    /// The moves that red has, and needs. Blue may answer the last of them.
    pub depth: u8,
    /// The only first move that wins.
    pub key: Ply,
}

impl Puzzle {
    /// The puzzle that `board` sets: its quickest win, if only one move begins that. Clones to one cell count once.
    pub fn prove(board: Board, solver: &mut Solver) -> Result<Option<Self>, Unfinished> {
        for depth in 1..=MAX_DEPTH {
            let mut keys = Vec::new();
            for ply in board.legal_moves() {
                if solver.wins(&board.after(ply), 2 * depth - 1)? {
                    keys.push(ply);
                }
            }
            if let Some(&key) = keys.first() {
                return Ok((keys.len() == 1).then_some(Self { board, depth, key }));
            }
        }
        Ok(None)
    }

    pub fn plies(&self) -> u8 {
        2 * self.depth
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fen = self.board.to_string();
        write!(f, "{} {} {}", fen.split(' ').next().unwrap_or_default(), self.depth, self.key)
    }
}

impl FromStr for Puzzle {
    type Err = Invalid;

    fn from_str(line: &str) -> Result<Self, Invalid> {
        let mut words = line.split(' ');
        let mut word = || words.next().unwrap_or_default();
        let board = format!("{} x", word()).parse()?;
        Ok(Self { board, depth: word().parse().map_err(Invalid::because)?, key: word().parse()? })
    }
}
