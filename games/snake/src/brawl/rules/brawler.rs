//! One seat's creature: a snake, or a mole.

use std::collections::VecDeque;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Turns};

/// A shorter snake grows back to this by itself.
pub const START_LENGTH: usize = 4;
pub const MAX_LENGTH: usize = 12;
/// The cells of a path that lie behind the tail, for its tip to follow.
pub const TRAIL: usize = 3;
/// The progress that makes a step.
pub const STEP: u32 = 24;
// Progress a tick: 5, 7.5 and 15 cells a second.
const SNAKE_SPEED: u32 = 2;
const MOLE_SPEED: u32 = 3;
const DASH_SPEED: u32 = 6;
/// A blocked snake has this much more progress in which to turn away. It makes up for a television's lag.
pub const GRACE: u32 = 7 * SNAKE_SPEED;
pub const DASH_STEPS: u32 = 4;
pub const MAX_DASHES: u32 = 3;
const MOLEHILLS: u32 = 2;
/// A new snake or mole keeps still for this long.
pub const REST_TICKS: u32 = seconds(0.5);
pub const MOLE_TICKS: u32 = seconds(3.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Brawler {
    /// The cells that it has been through, latest first. There is always at least one more than its body.
    pub path: VecDeque<Cell>,
    /// How many of them its body fills. A mole fills none.
    pub length: usize,
    /// The way that it last moved, or that a mole will move.
    pub heading: Direction,
    pub turns: Turns,
    /// Toward the next step. It passes [`STEP`] while the way is blocked.
    pub progress: u32,
    /// The steps left of a dash.
    pub dash: u32,
    /// Whether its latest dash has bitten.
    pub has_bitten: bool,
    /// What its button has left: dashes, or molehills.
    pub charges: u32,
    /// The tick on which it became what it is.
    pub since: u32,
    pub points: u32,
    pub has_crashed: bool,
}

impl Brawler {
    /// It has a dash, so that its player can try the button at once.
    pub fn new(head: Cell, heading: Direction) -> Self {
        Self {
            path: (0..=START_LENGTH as i32).map(|depth| head - heading.step() * depth).collect(),
            length: START_LENGTH,
            heading,
            turns: Turns::default(),
            progress: STEP,
            dash: 0,
            has_bitten: false,
            charges: 1,
            since: 0,
            points: 0,
            has_crashed: false,
        }
    }

    pub fn is_mole(&self) -> bool {
        self.length == 0
    }

    pub fn head(&self) -> Cell {
        self.path[0]
    }

    pub fn body(&self) -> impl Iterator<Item = Cell> {
        self.path.iter().copied().take(self.length)
    }

    /// The way of its next step.
    pub fn way(&self) -> Direction {
        self.turns.first().unwrap_or(self.heading)
    }

    pub fn target(&self) -> Cell {
        self.head() + self.way().step()
    }

    pub fn speed(&self) -> u32 {
        match self.dash {
            _ if self.is_mole() => MOLE_SPEED,
            0 => SNAKE_SPEED,
            _ => DASH_SPEED,
        }
    }

    pub(super) fn has_grace(&self) -> bool {
        self.progress < STEP + GRACE
    }

    /// Says whether that changed anything. A mole may reverse.
    pub(super) fn steer(&mut self, direction: Direction) -> bool {
        if self.is_mole() {
            return std::mem::replace(&mut self.heading, direction) != direction;
        }
        // A snake that stands still obeys the last word, or a queued turn could hold it against a wall.
        if self.progress >= STEP && direction.step() != -self.heading.step() {
            self.turns = Turns::default();
        }
        self.turns.offer(self.heading, direction)
    }

    pub(super) fn start_dash(&mut self) {
        self.charges -= 1;
        (self.dash, self.has_bitten) = (DASH_STEPS, false);
    }

    /// It grows by one cell at most, since its tail can stay where it is but never go back.
    pub(super) fn step(&mut self, eats: bool) {
        self.path.push_front(self.target());
        self.heading = self.turns.take().unwrap_or(self.heading);
        self.progress = (self.progress - STEP).min(self.speed() - 1);
        self.dash = self.dash.saturating_sub(1);
        let full_length = if eats { MAX_LENGTH } else { START_LENGTH };
        self.length += usize::from((1..full_length).contains(&self.length));
        self.charges = (self.charges + u32::from(eats)).min(MAX_DASHES);
        self.path.truncate(self.length + TRAIL);
    }

    /// Stands it on `cell`, with no past.
    pub(super) fn place(&mut self, cell: Cell) {
        self.path = [cell, cell - self.heading.step()].into();
        (self.turns, self.progress, self.dash) = (Turns::default(), STEP, 0);
    }

    pub(super) fn burrow(&mut self, ticks: u32) {
        (self.heading, self.length, self.charges, self.since) = (self.way(), 0, MOLEHILLS, ticks);
        self.has_crashed = true;
        self.place(self.head());
    }

    pub(super) fn hatch(&mut self, cell: Cell, heading: Direction, ticks: u32) {
        (self.heading, self.length, self.charges, self.since) = (heading, 1, 0, ticks);
        self.place(cell);
    }
}
