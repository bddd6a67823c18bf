//! Ataxx FEN: `x5o/7/7/7/7/7/o5x x 0 1`.
//!
//! The ranks run from the top down, with `x` for red, `o` for blue, `-` for a hole and a digit for a run of
//! empty cells. Then come the side to move, the plies since a clone and the move number; the two
//! numbers may be left out.

use std::{fmt, str::FromStr};

use super::{Board, Cell, CellSet, Side, Size};

/// Why a text is not a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    /// Too few or too many fields.
    #[error("a FEN has a board, a side to move and up to two numbers, not {0} field(s)")]
    FieldCount(usize),
    /// No board has this many ranks.
    #[error("a board has 6, 7 or 8 ranks, not {0}")]
    RankCount(usize),
    /// The board is not square.
    #[error("rank {rank} must have {width} cells")]
    RankWidth {
        /// The rank, from 1 at the bottom.
        rank: u8,
        /// The width of the board.
        width: u8,
    },
    /// An unknown character in the board.
    #[error("{0:?} is not x, o, - or a digit from 1 to 8")]
    Symbol(char),
    /// An unknown side to move.
    #[error("the side to move is x or o, not {0:?}")]
    Turn(String),
    /// A counter that is not a number.
    #[error("{0:?} is not a count of moves")]
    Counter(String),
}

impl FromStr for Board {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        if !(2..=4).contains(&fields.len()) {
            return Err(FenError::FieldCount(fields.len()));
        }
        let ranks = fields[0].split('/').count();
        let size = u8::try_from(ranks).ok().and_then(Size::from_width).ok_or(FenError::RankCount(ranks))?;
        let counter = |field: usize, default| match fields.get(field) {
            Some(&text) => text.parse().map_err(|_| FenError::Counter(text.to_owned())),
            None => Ok(default),
        };
        let mut board = Self {
            size,
            floor: size.cells(),
            blobs: [CellSet::EMPTY; 2],
            turn: match fields[1] {
                "x" => Side::Red,
                "o" => Side::Blue,
                other => return Err(FenError::Turn(other.to_owned())),
            },
            plies_since_clone: counter(2, 0)?,
            move_number: counter(3, 1)?,
        };
        for (rank, row) in (0..size.width()).rev().zip(fields[0].split('/')) {
            read_rank(&mut board, rank, row)?;
        }
        Ok(board)
    }
}

fn read_rank(board: &mut Board, rank: u8, row: &str) -> Result<(), FenError> {
    let width = board.size.width();
    let wrong_width = || FenError::RankWidth { rank: rank + 1, width };
    let mut file = 0;
    for symbol in row.chars() {
        let cell = CellSet::of(Cell::new(file, rank).ok_or_else(wrong_width)?);
        match symbol {
            'x' => board.blobs[0] = board.blobs[0] | cell,
            'o' => board.blobs[1] = board.blobs[1] | cell,
            '-' => board.floor = board.floor - cell,
            '1'..='8' => file += symbol as u8 - b'1',
            _ => return Err(FenError::Symbol(symbol)),
        }
        file += 1;
    }
    if file == width { Ok(()) } else { Err(wrong_width()) }
}

fn letter(side: Side) -> char {
    match side {
        Side::Red => 'x',
        Side::Blue => 'o',
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.size.width();
        for rank in (0..width).rev() {
            let mut cells = (0..width).filter_map(|file| Cell::new(file, rank)).peekable();
            while let Some(cell) = cells.next() {
                if self.empty().contains(cell) {
                    let mut run = 1;
                    while cells.next_if(|&next| self.empty().contains(next)).is_some() {
                        run += 1;
                    }
                    write!(f, "{run}")?;
                } else {
                    write!(f, "{}", self.blob_at(cell).map_or('-', letter))?;
                }
            }
            f.write_str(if rank > 0 { "/" } else { " " })?;
        }
        write!(f, "{} {} {}", letter(self.turn), self.plies_since_clone, self.move_number)
    }
}
