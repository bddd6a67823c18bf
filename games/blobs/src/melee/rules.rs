//! The rules of Melee. In each turn, every seat may make one move of Ataxx, whenever it likes. As the turn ends,
//! each blob scores a point.

pub mod computer;
mod island;

use isocade_engine::party::{Contest, Lineup, SEATS, Strength};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::computer::Plan;
pub use self::island::{Arrival, Island};
use crate::rules::{Cell, CellSet};

pub const TURN_TICKS: u32 = seconds(3.0);
pub const TURNS: u32 = 22;
/// So many of the last turns count double.
const DOUBLE_TURNS: u32 = 4;
/// The largest colour loses blobs to keep this many cells free, so that there is always a choice.
const FEWEST_FREE_CELLS: u32 = 7;
/// As many as the scoreboard has room for.
const MOST_POINTS: u32 = 999;
const BRONZE_CATCH: u32 = 5;
const SILVER_BLOBS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Landed {
        seat: usize,
        to: Cell,
        arrival: Arrival,
        caught: CellSet,
    },
    /// The seat has had its move in this turn, or cannot reach that cell.
    Refused {
        seat: usize,
    },
    TurnEnded,
    Popped {
        seat: usize,
        cell: Cell,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Position {
    pub island: Island,
    pub ticks: u32,
    pub points: [u32; SEATS],
    pub has_moved: [bool; SEATS],
    /// The most blobs that a person has converted with one move.
    best_catch: u32,
    plans: [Plan; SEATS],
    random: Random,
    #[serde(skip)]
    pub lineup: Lineup,
}

impl Contest for Position {
    fn between(lineup: Lineup, seed: u64) -> Self {
        let mut random = Random::new(seed, "melee");
        let (island, plans) = (Island::new(&mut random), [Plan::default(); SEATS]);
        let (ticks, points, has_moved, best_catch) = Default::default();
        let mut position = Self { island, ticks, points, has_moved, best_catch, plans, random, lineup };
        position.begin_turn();
        position
    }
}

impl Rules for Position {
    type Move = Cell;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        Self::between(Lineup::of(&setup.options), setup.seed)
    }

    fn validated(self, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        Invalid::range("ticks", self.ticks, 0, TURNS * TURN_TICKS)?;
        self.points.iter().try_for_each(|&points| Invalid::range("points", points, 0, MOST_POINTS))?;
        Ok(Self { lineup: Lineup::of(&setup.options), ..self })
    }

    fn play(&mut self, seat: Seat, to: Cell, events: &mut Vec<Event>) {
        if let Some(seat) = self.lineup.person(seat).filter(|_| !self.is_over()) {
            events.push(self.land(seat, to).unwrap_or(Event::Refused { seat }));
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        // No seat always comes first, if two move on one tick.
        let first = self.turn() as usize;
        for seat in (first..first + SEATS).map(|seat| seat % SEATS) {
            let Some(strength) = self.lineup.0[seat].filter(|_| !self.has_moved[seat]) else { continue };
            let now = self.ticks % TURN_TICKS;
            let to = self.plans[seat].tick(&self.island, seat, strength, now, &mut self.random);
            events.extend(to.and_then(|to| self.land(seat, to)));
        }
        if self.ticks % TURN_TICKS == TURN_TICKS - 1 {
            self.end_turn(events);
        }
        self.ticks += 1;
    }

    fn standing(&self) -> Standing {
        let standing = self.lineup.standing(self.points, self.is_over(), [false; 3]);
        let is_won = standing.status == Status::Won;
        let is_vast = self.lineup.people().any(|(seat, _)| self.island.blobs[seat].len() >= SILVER_BLOBS);
        let has_hard_rivals = self.lineup.0.contains(&Some(Strength::Hard));
        Standing {
            medals: [self.best_catch >= BRONZE_CATCH, is_won && is_vast, is_won && has_hard_rivals],
            ..standing
        }
    }
}

impl Position {
    pub fn is_over(&self) -> bool {
        self.ticks_left() == 0
    }

    pub fn ticks_left(&self) -> u32 {
        TURNS * TURN_TICKS - self.ticks
    }

    /// From 0.
    pub fn turn(&self) -> u32 {
        self.ticks / TURN_TICKS
    }

    pub fn is_double(&self) -> bool {
        self.turn() + DOUBLE_TURNS >= TURNS
    }

    fn land(&mut self, seat: usize, to: Cell) -> Option<Event> {
        if self.has_moved[seat] || !self.island.targets(seat).contains(to) {
            return None;
        }
        let (arrival, caught) = self.island.land(seat, to);
        self.has_moved[seat] = true;
        if self.lineup.0[seat].is_none() {
            self.best_catch = self.best_catch.max(caught.len());
        }
        Some(Event::Landed { seat, to, arrival, caught })
    }

    fn end_turn(&mut self, events: &mut Vec<Event>) {
        let worth = if self.is_double() { 2 } else { 1 };
        for (points, blobs) in self.points.iter_mut().zip(self.island.blobs) {
            *points = (*points + worth * blobs.len()).min(MOST_POINTS);
        }
        events.push(Event::TurnEnded);
        while self.island.free().len() < FEWEST_FREE_CELLS && self.turn() + 1 < TURNS {
            let (seat, cell) = self.island.pop(&mut self.random);
            events.push(Event::Popped { seat, cell });
        }
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        self.has_moved = [false; SEATS];
        for (plan, strength) in self.plans.iter_mut().zip(self.lineup.0) {
            *plan = strength.map_or_else(Plan::default, |strength| Plan::new(strength, &mut self.random));
        }
    }
}
