//! A board, its legal plies and how a game ends.

use std::cmp::Ordering;

use super::{Cause, Cell, CellSet, Event, Holes, Outcome, Ply, Refusal, Side, Size};

/// Plies without a clone that make a draw. A pass is a ply.
pub const DRAW_PLIES: u32 = 100;

/// All that a FEN says: `Display` writes one and `FromStr` reads one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    /// The cells that can hold a blob: all but the holes.
    pub floor: CellSet,
    /// Red's, then blue's.
    pub(super) blobs: [CellSet; 2],
    /// The side to move.
    pub turn: Side,
    /// Progress towards [`DRAW_PLIES`].
    pub plies_since_clone: u32,
    pub(super) move_number: u32,
}

impl Board {
    /// The opening board: red, to move, has the top left and bottom right corners.
    pub fn start(size: Size, holes: Holes) -> Self {
        let last = size.width() - 1;
        let corners =
            |pair: [(u8, u8); 2]| size.cells_where(|cell| pair.contains(&(cell.file(), cell.rank())));
        Self {
            size,
            floor: size.cells() - holes.cells(size),
            blobs: [corners([(0, last), (last, 0)]), corners([(0, 0), (last, last)])],
            turn: Side::Red,
            plies_since_clone: 0,
            move_number: 1,
        }
    }

    /// The cells of the board that cannot hold a blob.
    pub fn holes(&self) -> CellSet {
        self.size.cells() - self.floor
    }

    /// The floor with no blob on it.
    pub fn empty(&self) -> CellSet {
        self.floor - self.blobs[0] - self.blobs[1]
    }

    /// Where a side's blobs stand.
    pub fn blobs(&self, side: Side) -> CellSet {
        self.blobs[side as usize]
    }

    /// How many blobs a side has.
    pub fn count(&self, side: Side) -> u32 {
        self.blobs(side).len()
    }

    /// The colour of the blob on a cell.
    pub fn blob_at(&self, cell: Cell) -> Option<Side> {
        [Side::Red, Side::Blue].into_iter().find(|&side| self.blobs(side).contains(cell))
    }

    /// Where a blob on `from` could clone or jump to.
    pub fn targets(&self, from: Cell) -> CellSet {
        (CellSet::around(from) | CellSet::two_from(from)) & self.empty()
    }

    /// A side's blobs that have somewhere to go.
    pub fn movable(&self, side: Side) -> CellSet {
        self.blobs(side) & self.empty().grown().grown()
    }

    /// The enemies that the side to move would convert by landing on `to`.
    pub fn conversions(&self, to: Cell) -> CellSet {
        CellSet::around(to) & self.blobs(self.turn.other())
    }

    /// A clone to `to` by the side to move, from the nearest blob that touches it.
    pub fn clone_to(&self, to: Cell) -> Option<Ply> {
        let parents = CellSet::around(to) & self.blobs(self.turn);
        let from = parents.iter().min_by_key(|from| from.file() != to.file() && from.rank() != to.rank())?;
        Some(Ply::Blob { from, to })
    }

    /// The empty cells on which a side could land.
    pub fn reach(&self, side: Side) -> CellSet {
        self.blobs(side).grown().grown() & self.empty()
    }

    /// Whether the game goes on and the side to move can only pass.
    pub fn must_pass(&self) -> bool {
        self.reach(self.turn).is_empty() && self.outcome().is_none()
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let cause = if self.blobs.contains(&CellSet::EMPTY) {
            Cause::WipedOut
        } else if self.empty().is_empty() {
            Cause::BoardFull
        } else if (self.reach(Side::Red) | self.reach(Side::Blue)).is_empty() {
            Cause::Blocked
        } else if self.plies_since_clone >= DRAW_PLIES {
            return Some(Outcome { winner: None, cause: Cause::NoClones });
        } else {
            return None;
        };
        let winner = match self.count(Side::Red).cmp(&self.count(Side::Blue)) {
            Ordering::Greater => Some(Side::Red),
            Ordering::Less => Some(Side::Blue),
            Ordering::Equal => None,
        };
        Some(Outcome { winner, cause })
    }

    /// Every jump and one clone per landing cell; or a lone pass; or nothing once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Ply> + use<> {
        let board = *self;
        let own = self.blobs(self.turn);
        let targets = if self.outcome().is_none() { self.reach(self.turn) } else { CellSet::EMPTY };
        let moves_to = move |to| {
            let jumps = (CellSet::two_from(to) & own).iter().map(move |from| Ply::Blob { from, to });
            board.clone_to(to).into_iter().chain(jumps)
        };
        targets.iter().flat_map(moves_to).chain(self.must_pass().then_some(Ply::Pass))
    }

    /// Says why a move is illegal, if it is. A clone may come from any blob that touches its landing cell.
    pub fn check(&self, ply: Ply) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let Ply::Blob { from, to } = ply else {
            return if self.must_pass() { Ok(()) } else { Err(Refusal::MustMove) };
        };
        if !self.blobs(self.turn).contains(from) {
            Err(Refusal::NotOwnBlob(from))
        } else if !self.floor.contains(to) {
            Err(if self.holes().contains(to) { Refusal::Hole(to) } else { Refusal::OffBoard(to) })
        } else if !self.empty().contains(to) {
            Err(Refusal::Occupied(to))
        } else if from.distance(to) > 2 {
            Err(Refusal::OutOfReach(to))
        } else {
            Ok(())
        }
    }

    /// Plays one ply. A refused move changes nothing.
    pub fn play(&mut self, ply: Ply) -> Result<Vec<Event>, Refusal> {
        self.check(ply)?;
        let side = self.turn;
        let mut events = vec![match ply {
            Ply::Blob { from, to } if ply.is_clone() => Event::Cloned { side, from, to },
            Ply::Blob { from, to } => Event::Jumped { side, from, to },
            Ply::Pass => Event::Passed(side),
        }];
        if let Ply::Blob { to, .. } = ply {
            let cells = self.conversions(to);
            events.extend((!cells.is_empty()).then_some(Event::Converted { side, by: to, cells }));
        }
        *self = self.after(ply);
        events.extend(self.outcome().map(Event::Ended));
        Ok(events)
    }

    /// The board after a ply that is known to be legal.
    pub fn after(mut self, ply: Ply) -> Self {
        let (own, foe) = (self.turn as usize, self.turn.other() as usize);
        if let Ply::Blob { from, to } = ply {
            let converted = self.conversions(to);
            let vacated = CellSet::of(from) - CellSet::around(to);
            self.blobs[own] = (self.blobs[own] - vacated) | CellSet::of(to) | converted;
            self.blobs[foe] = self.blobs[foe] - converted;
        }
        self.plies_since_clone = if ply.is_clone() { 0 } else { self.plies_since_clone + 1 };
        self.move_number = self.move_number.saturating_add(u32::from(self.turn == Side::Blue));
        self.turn = self.turn.other();
        self
    }

    /// Counts the lines of exactly `depth` plies, to compare these rules with another program's.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().count() as u64,
            _ => self.legal_moves().map(|ply| self.after(ply).perft(depth - 1)).sum(),
        }
    }
}
