//! All that the picture of the café and its street depends on. The cover makes up one of its own.

use isocade_engine::prelude::*;

use crate::rules::{Incident, Outcome, Position, Supply, Upgrade, Weather};
use crate::show::Show;
use crate::show::timetable::Timetable;

/// Animation repeats after this many ticks, so that its time stays exact in a float.
const CYCLE_TICKS: u32 = 1 << 18;

#[derive(Clone, Copy, Debug)]
pub struct Snapshot<'a> {
    pub time: f32,
    pub dusk: f32,
    pub weather: Weather,
    pub incident: Option<Incident>,
    pub accepted: bool,
    pub has_cat: bool,
    /// The percentage of the visitors that the rival takes, if there is one.
    pub rival: Option<u32>,
    pub owned: [bool; 5],
    /// How full each shelf is, from 0 to 1.
    pub shelves: [f32; 3],
    /// The day on show, and the time in it.
    pub day: Option<(&'a Timetable, f32)>,
    /// Once the game is over, whether it was won.
    pub is_won: Option<bool>,
}

impl<'a> Snapshot<'a> {
    pub fn of(position: &Position, show: &'a Show, canvas: &Canvas) -> Self {
        let figures = show.figures(position);
        let morning = position.almanac.on(figures.day);
        let outcome = position.books.outcome.filter(|_| show.day.is_none());
        Self {
            time: canvas.time(show.clock % CYCLE_TICKS),
            dusk: show.dusk,
            weather: morning.weather,
            incident: morning.incident,
            accepted: figures.accepted,
            has_cat: position.books.has_cat,
            rival: position.almanac.rivalry(figures.day, figures.reputation).map(|it| it.percent_taken),
            owned: Upgrade::ALL.map(|it| position.owns(it)),
            shelves: Supply::ALL.map(|it| (figures.stock[it] as f32 / position.shelf(it) as f32).min(1.0)),
            day: show.day.as_ref().map(|day| (day, canvas.time(day.ticks))),
            is_won: outcome.map(|outcome| outcome == Outcome::Won),
        }
    }

    pub fn owns(&self, upgrade: Upgrade) -> bool {
        self.owned[upgrade as usize]
    }
}
