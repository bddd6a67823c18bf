//! Turns touch, mouse, keys and pad into a selection and then a move.
//!
//! Input is never locked: it acts on the position as the rules have it, whatever is still being animated.

mod cursor;
mod pick;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::cursor::line_of;
use crate::contest::Contest;
use crate::geometry::{Board, spot};
use crate::rules::{Cell, CellSet, Move, Position};

/// After this many steps of the cursor, the player knows which way it goes.
const PRACTICE_STEPS: u8 = 6;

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
    Move(Move),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Controls {
    pub selected: Option<Cell>,
    /// The cell under the mouse, a finger or the cursor, whichever is in use.
    pub pointed: Option<Cell>,
    cursor: Cell,
    steps_taken: u8,
    /// Whether the press in progress made the selection, so that lifting it must not undo that.
    is_grabbing: bool,
}

impl Controls {
    /// With the cursor on one of the person's blobs, or failing that on any cell.
    pub fn new(contest: &Contest) -> Self {
        let own = contest.position().blobs(contest.person());
        let cursor = own.iter().last().unwrap_or(Cell::A1);
        Self { selected: None, pointed: None, cursor, steps_taken: 0, is_grabbing: false }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn is_new_to_steering(&self) -> bool {
        self.steps_taken < PRACTICE_STEPS
    }

    pub fn place_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    /// Where the selected blob can go.
    pub fn targets(&self, position: &Position) -> CellSet {
        self.selected.map_or(CellSet::EMPTY, |from| reach(position, from))
    }

    /// Reads one tick's input, up to the first move, and returns the last thing that it did.
    pub fn read(&mut self, input: &Input, board: &Board, contest: &Contest) -> Option<Intent> {
        let mut intent = self.steer(input, contest);
        for &gesture in input.gestures() {
            if !matches!(intent, Some(Intent::Move(_))) {
                intent = self.gesture(gesture, board, contest).or(intent);
            }
        }
        let pointer = input.contacts().next().map(|contact| contact.position).or(input.hover());
        self.pointed = match input.device() {
            Device::Keyboard | Device::Pad => Some(self.cursor),
            Device::Touch | Device::Mouse => pointer.and_then(|point| self.pick(point, board, contest)),
        };
        intent
    }

    fn steer(&mut self, input: &Input, contest: &Contest) -> Option<Intent> {
        let before = self.cursor;
        self.cursor = cursor::steered(before, contest.position().size(), input);
        self.steps_taken = self.steps_taken.saturating_add(u8::from(self.cursor != before));
        if input.repeated(PadButton::R) || input.repeated(Key::Tab) {
            self.cycle(contest, 1);
        } else if input.repeated(PadButton::L) {
            self.cycle(contest, -1);
        }
        if input.pressed(Action::Confirm) {
            Some(self.choose(self.cursor, contest))
        } else if input.pressed(Action::Cancel) {
            self.place_cursor(self.selected.unwrap_or(self.cursor));
            Some(self.release())
        } else {
            (self.cursor != before).then_some(Intent::Stepped)
        }
    }

    /// Takes the cursor to the next legal cell or, with no selection, the next blob that can move.
    fn cycle(&mut self, contest: &Contest, way: i32) {
        let position = contest.position();
        let stops = match self.selected {
            Some(from) => reach(position, from),
            None => position.blobs(contest.person()) & position.empty().grown().grown(),
        };
        let order = |cell| way * spot(position.size(), cell).dot(ivec2(16, 1));
        let here = order(self.cursor);
        if let Some(next) = stops.iter().min_by_key(|&cell| (order(cell) <= here, order(cell))) {
            self.place_cursor(next);
        }
    }

    /// A blob is selected as soon as it is pressed, so that it can be tapped or dragged to its cell.
    fn gesture(&mut self, gesture: Gesture, board: &Board, contest: &Contest) -> Option<Intent> {
        let position = contest.position();
        match gesture {
            Gesture::Press(contact) if !contact.crowded => {
                let is_new = |&cell: &Cell| self.selected != Some(cell) && can_move(contest, cell);
                let grabbed = self.pick(contact.start, board, contest).filter(is_new);
                self.is_grabbing = grabbed.is_some();
                grabbed.map(|cell| self.choose(cell, contest))
            }
            Gesture::Release(contact) if contact.dragged && !contact.crowded => {
                let cell = self.pick(contact.position, board, contest)?;
                self.targets(position).contains(cell).then(|| self.choose(cell, contest))
            }
            Gesture::Tap(point) if !self.is_grabbing => Some(match self.pick(point, board, contest) {
                Some(cell) => self.choose(cell, contest),
                None => self.release(),
            }),
            _ => None,
        }
    }

    fn pick(&self, point: Vec2, board: &Board, contest: &Contest) -> Option<Cell> {
        pick::pick(board, contest.position(), contest.person(), self.targets(contest.position()), point)
    }

    fn choose(&mut self, cell: Cell, contest: &Contest) -> Intent {
        self.place_cursor(cell);
        match self.selected.take() {
            Some(from) if from == cell => Intent::Released,
            Some(from) if reach(contest.position(), from).contains(cell) => {
                Intent::Move(Move::Blob { from, to: cell })
            }
            _ if can_move(contest, cell) => Intent::Selected(*self.selected.insert(cell)),
            _ => Intent::Refused(cell),
        }
    }

    fn release(&mut self) -> Intent {
        self.selected = None;
        Intent::Released
    }
}

/// Where a blob on `from` could go.
fn reach(position: &Position, from: Cell) -> CellSet {
    position.clone_targets(from) | position.jump_targets(from)
}

fn can_move(contest: &Contest, cell: Cell) -> bool {
    let position = contest.position();
    position.blobs(contest.person()).contains(cell) && !reach(position, cell).is_empty()
}
