//! Ataxx FEN: `x5o/7/7/7/7/7/o5x x 0 1`.
//!
//! The ranks run from the top down, with `x` for red, `o` for blue, `-` for a hole and a digit for a run of
//! empty cells. Then come the side to move, the plies since a clone and the move number; the two
//! numbers may be left out.

use std::{fmt, str::FromStr};

use isocade_engine::Invalid;

use super::{Board, Cell, CellSet, Side, Size};

impl FromStr for Board {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let count = fields.len();
        Invalid::unless(
            (2..=4).contains(&count),
            format_args!("a FEN has a board, a side to move and up to two numbers, not {count} field(s)"),
        )?;
        let ranks = fields[0].split('/').count();
        let size = u8::try_from(ranks).ok().and_then(Size::from_width);
        let size = size.ok_or_else(|| Invalid(format!("a board has 6, 7 or 8 ranks, not {ranks}")))?;
        let counter = |field: usize, default| match fields.get(field) {
            Some(text) => text.parse().map_err(|_| Invalid(format!("{text:?} is not a count of moves"))),
            None => Ok(default),
        };
        let mut board = Self {
            size,
            floor: size.cells(),
            blobs: [CellSet::EMPTY; 2],
            turn: match fields[1] {
                "x" => Side::Red,
                "o" => Side::Blue,
                other => return Err(Invalid(format!("the side to move is x or o, not {other:?}"))),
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

fn read_rank(board: &mut Board, rank: u8, row: &str) -> Result<(), Invalid> {
    let width = board.size.width();
    let wrong_width = || Invalid(format!("rank {} must have {width} cells", rank + 1));
    let mut file = 0;
    for symbol in row.chars() {
        let cell = CellSet::of(Cell::new(file, rank).ok_or_else(wrong_width)?);
        match symbol {
            'x' => board.blobs[0] = board.blobs[0] | cell,
            'o' => board.blobs[1] = board.blobs[1] | cell,
            '-' => board.floor = board.floor - cell,
            '1'..='8' => file += symbol as u8 - b'1',
            _ => return Err(Invalid(format!("{symbol:?} is not x, o, - or a digit from 1 to 8"))),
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
