//! The board, with four colours on it.

use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Cell, CellSet};

/// How a blob gets to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arrival {
    Clone(Cell),
    Jump(Cell),
    /// From the sky, for a colour that has no other move. So nobody is ever out.
    Drop,
}

/// It is stored as 64 characters from `a1` to `h8`: a seat's number from 1, or a dot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Island {
    pub blobs: [CellSet; SEATS],
}

impl Island {
    /// Two blobs each, side by side near a corner. The corners are drawn by lot.
    pub fn new(random: &mut Random) -> Self {
        let mut corners = [(1, 1, 2, 1), (6, 1, 6, 2), (6, 6, 5, 6), (1, 6, 1, 5)];
        random.shuffle(&mut corners);
        Self {
            blobs: corners
                .map(|(a, b, c, d)| [Cell::new(a, b), Cell::new(c, d)].into_iter().flatten().collect()),
        }
    }

    pub fn owner(&self, cell: Cell) -> Option<usize> {
        self.blobs.iter().position(|blobs| blobs.contains(cell))
    }

    pub fn free(&self) -> CellSet {
        self.blobs.into_iter().fold(CellSet::ALL, |free, blobs| free - blobs)
    }

    /// Where `seat` can land.
    pub fn targets(&self, seat: usize) -> CellSet {
        let in_reach = self.blobs[seat].grown().grown() & self.free();
        if in_reach.is_empty() { self.free() } else { in_reach }
    }

    /// It clones if it can. Otherwise the loneliest blob in range jumps, since that leaves the least behind.
    pub fn arrival(&self, seat: usize, to: Cell) -> Arrival {
        let own = self.blobs[seat];
        let jumper =
            || (CellSet::two_from(to) & own).iter().min_by_key(|&it| (CellSet::around(it) & own).len());
        (CellSet::around(to) & own)
            .first()
            .map(Arrival::Clone)
            .or_else(|| jumper().map(Arrival::Jump))
            .unwrap_or(Arrival::Drop)
    }

    /// The blobs that `seat` would convert by landing on `to`.
    pub fn catch(&self, seat: usize, to: Cell) -> CellSet {
        CellSet::around(to) - self.free() - self.blobs[seat]
    }

    /// How many more blobs `seat` would have.
    pub fn gain(&self, seat: usize, to: Cell) -> u32 {
        self.catch(seat, to).len() + u32::from(!matches!(self.arrival(seat, to), Arrival::Jump(_)))
    }

    pub fn land(&mut self, seat: usize, to: Cell) -> (Arrival, CellSet) {
        let (arrival, caught) = (self.arrival(seat, to), self.catch(seat, to));
        self.blobs = self.blobs.map(|blobs| blobs - caught);
        self.blobs[seat] = self.blobs[seat] | caught | CellSet::of(to);
        if let Arrival::Jump(from) = arrival {
            self.blobs[seat] = self.blobs[seat] - CellSet::of(from);
        }
        (arrival, caught)
    }

    /// Removes a blob of the largest colour, and says whose it was and where.
    pub fn pop(&mut self, random: &mut Random) -> (usize, Cell) {
        let most = self.blobs.iter().map(|blobs| blobs.len()).max();
        let largest = self.blobs.iter().enumerate().filter(|(_, blobs)| Some(blobs.len()) == most);
        let all =
            Vec::from_iter(largest.flat_map(|(seat, blobs)| blobs.iter().map(move |cell| (seat, cell))));
        let (seat, cell) = *random.pick(&all).expect("a crowded island has blobs");
        self.blobs[seat] = self.blobs[seat] - CellSet::of(cell);
        (seat, cell)
    }
}

impl From<Island> for String {
    fn from(island: Island) -> Self {
        CellSet::ALL
            .iter()
            .map(|cell| island.owner(cell).map_or('.', |seat| char::from(b'1' + seat as u8)))
            .collect()
    }
}

impl TryFrom<String> for Island {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        let is_sound = text.len() == 64 && text.bytes().all(|mark| b".1234".contains(&mark));
        Invalid::unless(is_sound, "an island is 64 characters, each a dot or a seat from 1 to 4")?;
        let of =
            |mark: u8| CellSet::ALL.iter().filter(|cell| text.as_bytes()[cell.index()] == mark).collect();
        Ok(Self { blobs: b"1234".map(of) })
    }
}
