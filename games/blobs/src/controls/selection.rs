//! Turns touch, mouse, keys and pad into a selection and then a ply.
//!
//! Input is never locked: it acts on the position as the rules have it, whatever is still being animated.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::cursor;
use crate::layout::{Grid, spot};
use crate::rules::{Board, Cell, CellSet, Ply, Position};

/// After this many steps of the cursor, the player knows which way it goes.
const PRACTICE_STEPS: u8 = 6;
/// This near the middle of a tile, a point means that cell whatever else is about. The edge is at 1.
const BULLSEYE: f32 = 0.3;
/// A miss this near to a useful tile's middle is forgiven.
const NEAR_MISS: f32 = 1.6;

/// What the player did.
#[derive(Clone, Copy, Debug)]
pub enum Intent {
    /// Moved the cursor.
    Stepped,
    Selected(Cell),
    /// Let go of the selected blob.
    Released,
    /// Chose a cell that is of no use.
    Refused(Cell),
    Play(Ply),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Selection {
    pub blob: Option<Cell>,
    /// The cell under the mouse, a finger or the cursor, whichever is in use.
    pub pointed: Option<Cell>,
    pub cursor: Cell,
    steps_taken: u8,
    /// Whether the press in progress made the selection, so that lifting it must not undo that.
    is_grabbing: bool,
}

impl Selection {
    /// With the cursor on one of the person's blobs, or failing that on any cell.
    pub fn new(position: &Position) -> Self {
        let own = position.board().blobs(position.person());
        let cursor = own.iter().last().unwrap_or(Cell::A1);
        Self { blob: None, pointed: None, cursor, steps_taken: 0, is_grabbing: false }
    }

    pub fn is_new_to_steering(&self) -> bool {
        self.steps_taken < PRACTICE_STEPS
    }

    /// Lets go of a blob that the person can no longer move, because it is gone or their turn is.
    pub fn drop_lost_blob(&mut self, position: &Position) {
        let own = position.board().blobs(position.person());
        self.blob.take_if(|cell| !own.contains(*cell) || position.is_over());
    }

    /// Where the selected blob can go.
    pub fn targets(&self, board: &Board) -> CellSet {
        self.blob.map_or(CellSet::EMPTY, |from| board.targets(from))
    }

    /// Reads one tick's input, up to the first move, and returns the last thing that it did.
    pub fn read(&mut self, input: &Input, grid: &Grid, position: &Position) -> Option<Intent> {
        let mut intent = self.steer(input, position);
        for &gesture in input.gestures() {
            if !matches!(intent, Some(Intent::Play(_))) {
                intent = self.gesture(gesture, grid, position).or(intent);
            }
        }
        let pointer = input.contacts().next().map(|contact| contact.position).or(input.hover());
        self.pointed = match input.device() {
            Device::Keyboard | Device::Pad => Some(self.cursor),
            Device::Touch | Device::Mouse => pointer.and_then(|point| self.pick(point, grid, position)),
        };
        intent
    }

    fn steer(&mut self, input: &Input, position: &Position) -> Option<Intent> {
        let before = self.cursor;
        self.cursor = cursor::steered(before, position.board().size, input);
        self.steps_taken = self.steps_taken.saturating_add(u8::from(self.cursor != before));
        if input.repeated(PadButton::R) || input.repeated(Key::Tab) {
            self.cycle(position, 1);
        } else if input.repeated(PadButton::L) {
            self.cycle(position, -1);
        }
        if input.pressed(Action::Confirm) {
            Some(self.choose(self.cursor, position))
        } else if input.pressed(Action::Cancel) {
            self.cursor = self.blob.unwrap_or(self.cursor);
            Some(self.release())
        } else {
            (self.cursor != before).then_some(Intent::Stepped)
        }
    }

    /// Takes the cursor to the next legal cell or, with no selection, the next blob that can move.
    fn cycle(&mut self, position: &Position, way: i32) {
        let board = position.board();
        let stops = match self.blob {
            Some(from) => board.targets(from),
            None => board.movable(position.person()),
        };
        let order = |cell| way * spot(board.size, cell).dot(ivec2(16, 1));
        let here = order(self.cursor);
        if let Some(next) = stops.iter().min_by_key(|&cell| (order(cell) <= here, order(cell))) {
            self.cursor = next;
        }
    }

    /// A blob is selected as soon as it is pressed, so that it can be tapped or dragged to its cell.
    fn gesture(&mut self, gesture: Gesture, grid: &Grid, position: &Position) -> Option<Intent> {
        let board = position.board();
        match gesture {
            Gesture::Press(contact) if !contact.crowded => {
                let movable = board.movable(position.person());
                let is_new = |&cell: &Cell| self.blob != Some(cell) && movable.contains(cell);
                let grabbed = self.pick(contact.start, grid, position).filter(is_new);
                self.is_grabbing = grabbed.is_some();
                grabbed.map(|cell| self.choose(cell, position))
            }
            Gesture::Release(contact) if contact.dragged && !contact.crowded => {
                let cell = self.pick(contact.position, grid, position)?;
                self.targets(board).contains(cell).then(|| self.choose(cell, position))
            }
            Gesture::Tap(point) if !self.is_grabbing => Some(match self.pick(point, grid, position) {
                Some(cell) => self.choose(cell, position),
                None => self.release(),
            }),
            _ => None,
        }
    }

    /// The cell that `point` means. Blobs count at rest, so no animation can change the answer.
    fn pick(&self, point: Vec2, grid: &Grid, position: &Position) -> Option<Cell> {
        let nearest = |cells: CellSet, limit: f32| {
            let measured = cells.iter().map(|cell| (cell, grid.distance(cell, point)));
            let within = measured.filter(|&(_, distance)| distance <= limit);
            within.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
        };
        let board = position.board();
        let (own, targets, all) = (board.blobs(position.person()), self.targets(board), grid.size.cells());
        let is_hit = |&cell: &Cell| board.blob_at(cell).is_some() && grid.blob_covers(cell, point);
        let body = grid.back_to_front().filter(is_hit).last();
        nearest(all, BULLSEYE)
            .or_else(|| nearest(targets, 1.0))
            .or(body.filter(|&cell| own.contains(cell)))
            .or_else(|| nearest(own, 1.0).filter(|_| body.is_none()))
            .or_else(|| nearest(targets, NEAR_MISS))
            .or(body)
            .or_else(|| nearest(own, NEAR_MISS))
            .or_else(|| nearest(all, 1.0))
    }

    fn choose(&mut self, cell: Cell, position: &Position) -> Intent {
        let board = position.board();
        self.cursor = cell;
        match self.blob.take() {
            Some(from) if from == cell => Intent::Released,
            Some(from) if board.targets(from).contains(cell) => Intent::Play(Ply::Blob { from, to: cell }),
            _ if board.movable(position.person()).contains(cell) => Intent::Selected(*self.blob.insert(cell)),
            _ => Intent::Refused(cell),
        }
    }

    fn release(&mut self) -> Intent {
        self.blob = None;
        Intent::Released
    }
}
