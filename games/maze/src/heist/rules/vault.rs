//! The floor plans. Each is mirrored both ways, so no corner is better than another.

use std::sync::OnceLock;

use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;

use crate::rules::{Cell, Distances, Grid, Symbol};

pub const SIZE: IVec2 = ivec2(9, 7);
pub const CENTER: Cell = ivec2(SIZE.x / 2, SIZE.y / 2);
/// Each seat's jetty, in its own corner of a shared touch screen.
pub const HOMES: [Cell; SEATS] =
    [ivec2(0, SIZE.y - 1), ivec2(SIZE.x - 1, SIZE.y - 1), ivec2(0, 0), ivec2(SIZE.x - 1, 0)];
/// Where monsters come in.
pub const GATES: [Cell; 2] = [ivec2(CENTER.x, 0), ivec2(CENTER.x, SIZE.y - 1)];
pub const VAULTS: usize = 6;

/// Top left quarters, with the middle row and column. The cell inside each corner is open, so that no shortest way
/// crosses a jetty.
const QUARTERS: [[&str; 4]; VAULTS] = [
    [".....", "..##.", ".....", "#.#.."],
    ["..#..", ".....", ".#.#.", ".#..."],
    [".....", "..#.#", ".##..", "....."],
    ["..#..", "..#..", "....#", ".##.."],
    [".....", "...##", ".#...", ".#.#."],
    [".....", "..#..", "#.#.#", "#...."],
];

pub struct Vault {
    pub grid: Grid,
    /// The open cells, less the jetties.
    pub floor: Vec<Cell>,
    /// From each cell, in reading order.
    distances: Vec<Distances>,
}

impl Vault {
    pub fn of(index: u8) -> &'static Self {
        static ALL: [OnceLock<Vault>; VAULTS] = [const { OnceLock::new() }; VAULTS];
        ALL[usize::from(index)].get_or_init(|| Self::new(QUARTERS[usize::from(index)]))
    }

    fn new(quarter: [&str; 4]) -> Self {
        let mut grid = Grid::solid(SIZE);
        for cell in grid.cells() {
            let folded = cell.min(SIZE - 1 - cell);
            if quarter[folded.y as usize].as_bytes()[folded.x as usize] == b'.' {
                grid.set(cell, if HOMES.contains(&cell) { Symbol::Exit } else { Symbol::Floor });
            }
        }
        let distances = grid.cells().map(|cell| grid.distances(cell, |_| true)).collect();
        Self { floor: grid.find(Symbol::Floor).collect(), distances, grid }
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.grid.at(cell) == Symbol::Floor
    }

    /// The walk between two open cells.
    pub fn steps(&self, from: Cell, to: Cell) -> u32 {
        self.distances[(from.y * SIZE.x + from.x) as usize].to(to)
    }
}
