//! A level as it starts, and the distances within it.

use std::collections::VecDeque;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::config::{FIRST_SIZE, LARGEST_SIZE, MOST_ENEMIES};

/// A column and a row, from the top left corner.
pub type Cell = IVec2;

pub const START: Cell = ivec2(1, 1);
const PAR_TURNS_PER_STEP: u32 = 2;

/// The steps from one cell to another if no wall stood between.
pub fn steps_between(from: Cell, to: Cell) -> i32 {
    (from - to).abs().element_sum()
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Hero,
    Exit,
    Enemy,
    Trap,
    Star,
    Wall,
    Floor,
}

impl Symbol {
    pub const ALL: [Self; 7] =
        [Self::Hero, Self::Exit, Self::Enemy, Self::Trap, Self::Star, Self::Wall, Self::Floor];

    pub fn letter(self) -> char {
        ['@', '>', 'E', 'T', '*', '#', '.'][self as usize]
    }
}

/// A walled rectangle, saved as rows of text. The hero is not in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Grid {
    size: IVec2,
    cells: Vec<Symbol>,
    /// Steps in the shortest way out that crosses no trap.
    route_steps: u32,
}

/// Steps from one cell to each of the others.
pub struct Distances {
    width: i32,
    steps: Vec<u32>,
}

impl Distances {
    pub const UNREACHABLE: u32 = u32::MAX;

    pub fn to(&self, cell: Cell) -> u32 {
        self.steps[(cell.y * self.width + cell.x) as usize]
    }
}

impl Grid {
    /// Solid rock.
    pub fn solid(size: IVec2) -> Self {
        Self { size, cells: vec![Symbol::Wall; size.element_product() as usize], route_steps: 0 }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn exit(&self) -> Cell {
        self.size - 2
    }

    pub fn par(&self) -> u32 {
        self.route_steps * PAR_TURNS_PER_STEP
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.x >= 0 && cell.y >= 0 && cell.x < self.size.x && cell.y < self.size.y
    }

    /// A cell's place in reading order.
    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// All that lies outside is wall.
    pub fn at(&self, cell: Cell) -> Symbol {
        if self.contains(cell) { self.cells[self.index(cell)] } else { Symbol::Wall }
    }

    pub fn set(&mut self, cell: Cell, symbol: Symbol) {
        let index = self.index(cell);
        self.cells[index] = symbol;
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.at(cell) != Symbol::Wall
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }

    pub fn find(&self, symbol: Symbol) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.at(cell) == symbol)
    }

    /// The open cells one step from `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().map(move |way| cell + way.step()).filter(|&next| self.is_open(next))
    }

    /// Whether a walk of at most `steps` joins two cells. It tries every walk, so keep `steps` small.
    pub fn is_within(&self, from: Cell, to: Cell, steps: u32) -> bool {
        let is_in_range = || steps_between(from, to) as u32 <= steps;
        from == to || (is_in_range() && self.neighbours(from).any(|next| self.is_within(next, to, steps - 1)))
    }

    /// Distances from the open cell `from`, over the symbols that are `passable`.
    pub fn distances(&self, from: Cell, passable: impl Fn(Symbol) -> bool) -> Distances {
        self.weighted_distances(from, |cell| passable(self.at(cell)).then_some(1))
    }

    /// The same, where entering a cell costs its `toll` of one step or more. A cell without one is shut.
    pub fn weighted_distances(&self, from: Cell, toll: impl Fn(Cell) -> Option<u32>) -> Distances {
        let mut steps = vec![Distances::UNREACHABLE; self.cells.len()];
        steps[self.index(from)] = 0;
        let mut frontier = VecDeque::from([from]);
        while let Some(cell) = frontier.pop_front() {
            let so_far = steps[self.index(cell)];
            for next in self.neighbours(cell) {
                if let Some(toll) = toll(next).filter(|toll| so_far + toll < steps[self.index(next)]) {
                    steps[self.index(next)] = so_far + toll;
                    frontier.push_back(next);
                }
            }
        }
        Distances { width: self.size.x, steps }
    }

    /// Measures the way out, which sets the par, and returns the distances to the exit that avoid traps.
    /// If there is no such way, it changes nothing.
    pub(super) fn survey(&mut self) -> Option<Distances> {
        let distances = self.distances(self.exit(), |symbol| symbol != Symbol::Trap);
        self.route_steps = Some(distances.to(START)).filter(|&steps| steps != Distances::UNREACHABLE)?;
        Some(distances)
    }

    /// Rows of the letters that `symbol_at` gives.
    pub fn rows(&self, symbol_at: impl Fn(Cell) -> Symbol) -> Vec<String> {
        let row = |y| (0..self.size.x).map(|x| symbol_at(ivec2(x, y)).letter()).collect();
        (0..self.size.y).map(row).collect()
    }
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        grid.rows(|cell| grid.at(cell))
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = Invalid;

    fn try_from(rows: Vec<String>) -> Result<Self, Invalid> {
        let width = rows.first().map_or(0, String::len);
        Invalid::range("the height", rows.len(), FIRST_SIZE.y as usize, LARGEST_SIZE.y as usize)?;
        Invalid::range("the width", width, FIRST_SIZE.x as usize, LARGEST_SIZE.x as usize)?;
        Invalid::unless(rows.iter().all(|row| row.chars().count() == width), "the rows differ in length")?;

        let mut grid = Self::solid(ivec2(width as i32, rows.len() as i32));
        for (cell, letter) in grid.cells().zip(rows.iter().flat_map(|row| row.chars())) {
            let symbol = Symbol::ALL.into_iter().find(|&it| it != Symbol::Hero && it.letter() == letter);
            let symbol = symbol.ok_or_else(|| Invalid::because(format_args!("{letter:?} is not a tile")))?;
            let is_inside = cell.cmpge(START).all() && cell.cmple(grid.exit()).all();
            let cause = format_args!("the border is open at {cell}");
            Invalid::unless(is_inside || symbol == Symbol::Wall, cause)?;
            grid.set(cell, symbol);
        }
        let exit = grid.exit();
        Invalid::unless(grid.at(START) == Symbol::Floor, "the start is not bare floor")?;
        Invalid::unless(grid.find(Symbol::Exit).eq([exit]), format_args!("the one exit must be at {exit}"))?;
        Invalid::range("the number of enemies", grid.find(Symbol::Enemy).count(), 0, MOST_ENEMIES as usize)?;
        Invalid::unless(grid.survey().is_some(), "no way without a trap leads to the exit")?;
        Ok(grid)
    }
}
