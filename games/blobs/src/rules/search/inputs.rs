//! What the [net](super::net) sees of a position, as rows of its first layer.
//!
//! A cell is described by its surroundings and never by its place, so one net serves every size and pattern
//! of holes, and a position looks the same in a mirror.

use std::array::from_fn;

use super::{eval::best_gain, node::Node};
use crate::rules::{Cell, CellSet};

/// A cell has from 0 to 8 neighbours of a colour.
const COUNTS: u16 = 9;
/// Rows from one [`State`] to the next.
const STATE_ROWS: u16 = COUNTS * COUNTS;
/// Rows from one terrain to the next.
const TERRAIN_ROWS: u16 = 4 * STATE_ROWS;
/// The fewest walls that touch a cell of each terrain. A wall is a hole or the outside. The first three
/// terrains are inland, a step from an edge, and a step from two.
const WALLS: [u16; 8] = [0, 0, 0, 1, 2, 3, 4, 5];
/// Walls take the rows of one more terrain, which hold zeros, so that they need no branch.
const WALL_ROW: u16 = WALLS.len() as u16 * TERRAIN_ROWS;
/// A move gains from 0 to 17.
const GAINS: u16 = 18;
const OWN_GAIN_ROW: u16 = WALL_ROW + STATE_ROWS;
const FOE_GAIN_ROW: u16 = OWN_GAIN_ROW + GAINS;
const ROOM_ROW: u16 = FOE_GAIN_ROW + GAINS;
/// Beyond every row.
pub const ROWS: usize = ROOM_ROW as usize + 65;

/// A number for each cell of a rank. Compilers keep it in one vector register.
type Rank = [u16; 8];

/// For the blobs of a rank, how many lie within `distance` files of each cell.
const fn spread(distance: u32) -> [Rank; 256] {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (blobs, file) = (index / 8, index % 8);
        let window = ((2 << (2 * distance)) - 1) << file >> distance;
        table[blobs][file] = (blobs & window).count_ones() as u16;
        index += 1;
    }
    table
}

static ON: [Rank; 256] = spread(0);
static NEAR: [Rank; 256] = spread(1);

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Nothing, and at most one side can land there.
    Empty,
    Own,
    Foe,
    /// Nothing, and both sides can land there.
    Contested,
}

/// One fact about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// There is a cell like this, touched by so many blobs of each side.
    Cell { terrain: u16, state: State, own: u16, foe: u16 },
    /// What the mover's best move gains.
    OwnGain(u16),
    /// What the opponent's best move would gain.
    FoeGain(u16),
    /// How many cells are empty.
    Room(u16),
}

impl Input {
    /// Every input, in the order of the file of weights.
    pub fn all() -> impl Iterator<Item = Self> {
        let cells = (0..).zip(WALLS).flat_map(|(terrain, walls)| {
            let most = COUNTS - 1 - walls;
            let counts = (0..=most).flat_map(move |foe| (0..=most - foe).map(move |own| (own, foe)));
            [State::Empty, State::Own, State::Foe, State::Contested].into_iter().flat_map(move |state| {
                counts.clone().map(move |(own, foe)| Self::Cell { terrain, state, own, foe })
            })
        });
        cells
            .chain((0..GAINS).map(Self::OwnGain))
            .chain((0..GAINS).map(Self::FoeGain))
            .chain((0..=64).map(Self::Room))
    }

    /// Its row. The rows have gaps, so that a cell's is a plain sum over its neighbours.
    pub const fn row(self) -> u16 {
        match self {
            Self::Cell { terrain, state, own, foe } => {
                terrain * TERRAIN_ROWS + state as u16 * STATE_ROWS + foe * COUNTS + own
            }
            Self::OwnGain(gain) => OWN_GAIN_ROW + gain,
            Self::FoeGain(gain) => FOE_GAIN_ROW + gain,
            Self::Room(cells) => ROOM_ROW + cells,
        }
    }
}

/// The part of each cell's row that no move changes.
#[derive(Clone, Debug)]
pub struct Island {
    terrain_rows: [Rank; 8],
    /// Up to the last that has a floor.
    ranks: usize,
}

impl Island {
    pub fn new(floor: CellSet) -> Self {
        let mut island = Self { terrain_rows: [[WALL_ROW; 8]; 8], ranks: 0 };
        for cell in floor.iter() {
            let rank = usize::from(cell.rank());
            island.terrain_rows[rank][usize::from(cell.file())] = terrain(cell, floor) * TERRAIN_ROWS;
            island.ranks = rank + 1;
        }
        island
    }

    /// Calls `see` with the row of each input that holds, and with some rows of walls.
    #[inline]
    pub fn look(&self, node: &Node, mut see: impl FnMut(u16)) {
        let contested = node.own.grown().grown() & node.foe.grown().grown() & node.empty;
        let [own, foe, contested] = [node.own, node.foe, contested].map(|set| set.bits().to_le_bytes());
        let mut near = [[0; 8]; 10];
        for rank in 0..8 {
            let (own, foe) = (&NEAR[usize::from(own[rank])], &NEAR[usize::from(foe[rank])]);
            near[rank + 1] = from_fn(|file| own[file] + COUNTS * foe[file]);
        }
        let mut rows = self.terrain_rows;
        for (rank, rows) in rows.iter_mut().enumerate() {
            let on = |set: &[u8; 8]| &ON[usize::from(set[rank])];
            let (own, foe, contested) = (on(&own), on(&foe), on(&contested));
            for (file, row) in rows.iter_mut().enumerate() {
                // The three ranks count a blob among its own neighbours, so its state takes that back.
                *row += near[rank][file]
                    + near[rank + 1][file]
                    + near[rank + 2][file]
                    + own[file] * (State::Own as u16 * STATE_ROWS - 1)
                    + foe[file] * (State::Foe as u16 * STATE_ROWS - COUNTS)
                    + contested[file] * (State::Contested as u16 * STATE_ROWS);
            }
        }
        for rank in &rows[..self.ranks] {
            rank.iter().for_each(|&row| see(row));
        }
        see(Input::OwnGain(best_gain(node.own, node.foe, node.empty) as u16).row());
        see(Input::FoeGain(best_gain(node.foe, node.own, node.empty) as u16).row());
        see(Input::Room(node.empty.len() as u16).row());
    }
}

/// An index into [`WALLS`].
fn terrain(cell: Cell, floor: CellSet) -> u16 {
    let touching = 8 - (CellSet::around(cell) & floor).len() as u16;
    match (touching, 16 - (CellSet::two_from(cell) & floor).len()) {
        (0, 0..5) => 0,
        (0, 5..9) => 1,
        (0, _) => 2,
        _ => 2 + touching.min(5),
    }
}
