//! What a round is made of, and what can be read from it.

use isocade_engine::party::{Lineup, SEATS};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::vault::{CENTER, HOMES, SIZE, Vault};
use crate::rules::Cell;

pub const BEATS: u32 = 130;
/// The crown falls on this beat.
pub const ALARM_BEAT: u32 = 100;
/// The beat quickens: until each of these, it lasts so many ticks.
const TEMPOS: [(u32, u32); 4] = [(20, 42), (60, 36), (ALARM_BEAT, 32), (BEATS, 28)];
/// Beats between one leap and the next.
pub const REST_BEATS: u8 = 4;
pub const CHEST_GOLD: u8 = 5;
pub const CHEST_BEATS: u32 = 8;
/// A chest, the crown or a monster marks its cell for this many beats before it falls.
const WARNING_BEATS: u32 = 4;
/// What the crown is worth to its wearer, besides a point on every beat.
pub const CROWN_POINTS: u32 = 10;
/// All that the scoreboard can show.
pub const MOST_POINTS: u32 = 999;
pub const GUARDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Chooses the next step, or none.
    Aim(Option<Direction>),
    /// Makes it a leap. With no step chosen, the thief leaps the way that it last went.
    Leap,
}

/// An unnamed number is a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Aimed(usize),
    Crouched(usize),
    /// A leap was asked for too soon after the last.
    Refused(usize),
    /// It comes before all that the beat brings.
    Beat,
    /// A wall or a rival kept the thief out of this cell.
    Bumped(usize, Cell),
    Leapt(usize),
    Robbed {
        robber: usize,
        victim: usize,
        gold: u32,
    },
    Caught {
        seat: usize,
        cell: Cell,
        gold: u32,
    },
    Spilt {
        from: Cell,
        to: Cell,
    },
    Took {
        seat: usize,
        gold: u32,
    },
    Banked {
        seat: usize,
        gold: u32,
    },
    Crowned(usize),
    ChestFell(Cell),
    GuardFell(Cell),
    Alarm,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thief {
    pub cell: Cell,
    /// The way that it last went.
    pub facing: Direction,
    pub aim: Option<Direction>,
    /// Whether it means to leap.
    pub is_crouched: bool,
    /// Beats until it may leap.
    pub rest: u8,
    /// It has just been caught, and misses a beat.
    pub is_dazed: bool,
    /// Gold that can still be lost.
    pub sack: u32,
    /// Points that cannot.
    pub banked: u32,
    pub has_crown: bool,
    pub best_haul: u32,
    pub thefts: u32,
    pub was_caught: bool,
}

impl Thief {
    pub(super) fn new(home: Cell) -> Self {
        Self {
            cell: home,
            facing: if home.x < CENTER.x { Direction::Right } else { Direction::Left },
            aim: None,
            is_crouched: false,
            rest: 0,
            is_dazed: false,
            sack: 0,
            banked: 0,
            has_crown: false,
            best_haul: 0,
            thefts: 0,
            was_caught: false,
        }
    }

    /// The way that it will go on the beat, if any.
    pub fn way(&self) -> Option<Direction> {
        self.aim.or(self.is_crouched.then_some(self.facing)).filter(|_| !self.is_dazed)
    }

    /// The points that it carries.
    pub fn stake(&self) -> u32 {
        self.sack + CROWN_POINTS * u32::from(self.has_crown)
    }
}

/// Each round has one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Wanders, on every other beat.
    Slime,
    /// Hunts the leader.
    Skeleton,
    /// Hunts the heaviest sack.
    Bat,
    /// Hunts the crown.
    Minotaur,
}

impl Kind {
    /// In the order of [`Position::guards`].
    pub const ALL: [Self; GUARDS] = [Self::Slime, Self::Skeleton, Self::Bat, Self::Minotaur];

    /// The beat on which it comes in.
    pub fn arrival(self) -> u32 {
        [0, 0, 52, ALARM_BEAT + 4][self as usize]
    }
}

/// A monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guard {
    pub cell: Cell,
    /// Where it will be after the beat. Everyone can see it.
    pub next: Cell,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    /// Which floor plan.
    pub vault: u8,
    /// How many have struck.
    pub beat: u32,
    /// Ticks since the last.
    pub age: u32,
    pub thieves: [Thief; SEATS],
    pub guards: [Guard; GUARDS],
    /// What lies on the floor, row by row.
    pub gold: [[u8; SIZE.x as usize]; SIZE.y as usize],
    /// Where the next one will fall.
    pub chest: Cell,
    /// Where it lies, from the alarm on, if nobody wears it.
    pub crown: Cell,
    pub(super) random: Random,
    #[serde(skip)]
    pub lineup: Lineup,
}

impl Position {
    pub fn vault(&self) -> &'static Vault {
        Vault::of(self.vault)
    }

    pub fn is_over(&self) -> bool {
        self.beat >= BEATS
    }

    pub fn is_alarmed(&self) -> bool {
        self.beat >= ALARM_BEAT
    }

    /// How long this beat lasts.
    pub fn beat_ticks(&self) -> u32 {
        TEMPOS.into_iter().find(|&(until, _)| self.beat < until).unwrap_or(TEMPOS[TEMPOS.len() - 1]).1
    }

    pub fn ticks_left(&self) -> u32 {
        let (mut beat, mut total) = (self.beat, 0);
        for (until, ticks) in TEMPOS {
            total += until.saturating_sub(beat) * ticks;
            beat = beat.max(until);
        }
        total.saturating_sub(self.age)
    }

    pub fn points(&self) -> [u32; SEATS] {
        self.thieves.map(|thief| (thief.banked + thief.stake()).min(MOST_POINTS))
    }

    pub fn gold_at(&self, cell: Cell) -> u8 {
        self.gold[cell.y as usize][cell.x as usize]
    }

    pub fn gold_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.gold[cell.y as usize][cell.x as usize]
    }

    /// The seat that has the crown.
    pub fn wearer(&self) -> Option<usize> {
        self.thieves.iter().position(|thief| thief.has_crown)
    }

    pub fn loose_crown(&self) -> Option<Cell> {
        (self.is_alarmed() && self.wearer().is_none()).then_some(self.crown)
    }

    /// The beats until `beat`, if it is near enough to be announced.
    pub fn warning_of(&self, beat: u32) -> Option<u32> {
        beat.checked_sub(self.beat).filter(|left| (1..=WARNING_BEATS).contains(left) && beat < BEATS)
    }

    /// The beats until a chest falls, once it has been announced.
    pub fn chest_warning(&self) -> Option<u32> {
        self.warning_of((self.beat + 1).next_multiple_of(CHEST_BEATS))
    }

    /// The monsters that have come in by `beat`.
    pub fn guards_at(&self, beat: u32) -> impl Iterator<Item = (Kind, Guard)> + use<> {
        Kind::ALL.into_iter().zip(self.guards).filter(move |(kind, _)| kind.arrival() <= beat)
    }

    /// Whether a monster would catch a thief who went from one cell to the other on the next beat.
    pub fn is_deadly(&self, from: Cell, to: Cell) -> bool {
        self.guards_at(self.beat + 1)
            .any(|(_, guard)| guard.next == to || (guard.cell, guard.next) == (to, from))
    }

    /// A jetty is its owner's alone, and is barred while they wear the crown.
    pub fn admits(&self, seat: usize, cell: Cell) -> bool {
        self.vault().is_floor(cell) || (cell == HOMES[seat] && !self.thieves[seat].has_crown)
    }

    /// The cell that is so many `strides` from a thief, if it may stand there.
    pub fn reach(&self, seat: usize, way: Direction, strides: i32) -> Option<Cell> {
        Some(self.thieves[seat].cell + way.step() * strides).filter(|&cell| self.admits(seat, cell))
    }

    /// Where a thief is about to leap to. With nowhere to land it only steps, and keeps its leap.
    pub fn landing(&self, seat: usize) -> Option<Cell> {
        let thief = &self.thieves[seat];
        self.reach(seat, thief.way().filter(|_| thief.is_crouched)?, 2)
    }

    pub(super) fn choose(&mut self, seat: usize, mv: Move, events: &mut Vec<Event>) {
        let thief = &mut self.thieves[seat];
        match mv {
            Move::Aim(way) => {
                events.extend((way.is_some() && way != thief.aim).then_some(Event::Aimed(seat)));
                thief.aim = way;
            }
            Move::Leap if thief.rest > 0 || thief.is_dazed => events.push(Event::Refused(seat)),
            Move::Leap => {
                events.extend((!thief.is_crouched).then_some(Event::Crouched(seat)));
                thief.is_crouched = true;
            }
        }
    }

    /// The floor cell with the lowest `cost`. Chance settles ties, so that no corner is favoured.
    pub(super) fn cheapest(&mut self, cost: &dyn Fn(&Self, Cell) -> Option<u32>) -> Option<Cell> {
        let mut best = None;
        for &cell in &self.vault().floor {
            let Some(key) = cost(self, cell).map(|cost| (cost, self.random.bits())) else { continue };
            best = best.filter(|&(least, _)| least < key).or(Some((key, cell)));
        }
        best.map(|(_, cell)| cell)
    }
}
