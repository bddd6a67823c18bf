//! A day that the rules have settled, spread over ticks so that it can be watched.

use serde::{Deserialize, Serialize};

use crate::proprietor::rules::{Day, Fate, Money, Visit};

const MINUTE_TICKS: u32 = 6;
/// How long someone takes to walk up, to read the menus, to reach a counter, and to walk away.
pub const COMING_TICKS: u32 = 90;
pub const READING_TICKS: u32 = 26;
pub const CROSSING_TICKS: u32 = 50;
pub const GOING_TICKS: u32 = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timetable {
    pub day: Day,
    pub ticks: u32,
    length: u32,
}

impl Timetable {
    pub fn new(day: Day) -> Self {
        let length = day.visits.iter().map(settles).max().unwrap_or(0) + GOING_TICKS * 2 / 3;
        Self { day, ticks: 0, length }
    }

    pub fn is_over(&self) -> bool {
        self.ticks >= self.length
    }

    pub fn finish(&mut self) {
        self.ticks = self.length + GOING_TICKS;
    }

    pub fn progress(&self) -> f32 {
        self.ticks as f32 / self.length as f32
    }

    /// The visits whose outcome has been seen.
    pub fn settled(&self) -> impl Iterator<Item = &Visit> + Clone {
        self.day.visits.iter().filter(|it| settles(it) <= self.ticks)
    }

    pub fn balance(&self) -> Money {
        self.settled().fold(self.day.float, |sum, it| sum + it.profit)
    }
}

/// The tick on which a visitor has read the menus.
pub fn decides(visit: &Visit) -> u32 {
    visit.comes * MINUTE_TICKS + COMING_TICKS + READING_TICKS
}

/// The tick on which they turn to go, with a drink or without.
pub fn settles(visit: &Visit) -> u32 {
    let crossing = if queues(visit) || matches!(visit.fate, Fate::Rival(_)) { CROSSING_TICKS } else { 0 };
    decides(visit) + crossing + (visit.goes - visit.comes) * MINUTE_TICKS
}

/// Whether they join the player's queue.
pub fn queues(visit: &Visit) -> bool {
    visit.fate.sale().is_some() || visit.fate == Fate::Queue
}
