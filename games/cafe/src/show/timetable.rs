//! A settled day, acted out. It is a timetable: where anyone stands is a function of the time alone.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout::floor::{self, AISLE, Chair, EXIT, WAY_TO_BROWSE, WAY_TO_TILL};
use crate::rules::{Day, Fate, Figures, Position, Takings, Visit, tuning};

const TILES_PER_TICK: f32 = 0.05;
const QUEUE_GAP_TILES: f32 = 0.8;
/// Serving aims to take this long in all, within the limits of a turn at the till.
const SERVING_TICKS: f32 = 1200.0;
const TURN_TICKS: (f32, f32) = (24.0, 46.0);
const SITTING_TICKS: f32 = 400.0;
/// From the last sale until the room is empty.
const CLOSING_TICKS: f32 = 250.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Guest {
    pub visit: Visit,
    /// Picks their face and clothes.
    pub number: u32,
    arrives: f32,
    /// When they are served, or give up.
    pub decides: f32,
    /// Their chair, and when they leave it.
    seat: Option<(Chair, f32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    Walking,
    Waiting,
    Ordering,
    Sitting(Chair),
}

/// A guest at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub place: Vec2,
    pub heading: Vec2,
    pub doing: Doing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timetable {
    pub figures: Figures,
    pub so_far: Takings,
    pub takings: Takings,
    pub guests: Vec<Guest>,
    pub ticks: u32,
    pub turn_ticks: f32,
    last_sale: f32,
}

impl Timetable {
    pub fn of(day: &Day, position: &Position) -> Self {
        let Day { opening: figures, ref visits, takings } = *day;
        let has_terrace = position.is_terrace_open(position.almanac.on(figures.day).weather);
        let tables = if has_terrace { floor::TABLES.len() } else { floor::INDOOR_TABLES };
        let turn_ticks = (SERVING_TICKS / visits.len().max(1) as f32).clamp(TURN_TICKS.0, TURN_TICKS.1);
        let walk_in = floor::length(&WAY_TO_TILL) / TILES_PER_TICK;
        let turn = |index: usize| walk_in - 20.0 + (index + 1) as f32 * turn_ticks;
        let last_sale = turn(visits.len().saturating_sub(1));
        let mut chairs: Vec<_> =
            Chair::all(tables).filter(|&it| it != Chair::RESERVED).map(|it| (it, 0.0)).collect();
        let guest = |(index, visit): (usize, Visit)| {
            // The queue swells and drains like a tide, gently enough that nobody overtakes.
            let turns_waited = 2.3 - 1.5 * math::cos(index as f32 * 0.36);
            let arrives = turn(index) - walk_in - turns_waited * turn_ticks + 20.0;
            let decides = match visit.fate {
                Fate::Browsed => arrives + floor::length(&WAY_TO_BROWSE) / TILES_PER_TICK + 40.0,
                Fate::GaveUp => turn(index) - turn_ticks,
                Fate::Served | Fate::SoldOut(_) => turn(index),
            };
            let rises = (decides + SITTING_TICKS).min(last_sale + 30.0);
            let lingers = visit.fate == Fate::Served && rises - decides > SITTING_TICKS / 2.0;
            chairs.rotate_left(2);
            let chair = chairs.iter_mut().find(|(_, free_from)| lingers && *free_from <= decides);
            let seat = chair.map(|chair| {
                chair.1 = rises - 30.0;
                (chair.0, rises)
            });
            Guest { visit, number: figures.day * 5 + index as u32, arrives, decides, seat }
        };
        let guests = visits.iter().copied().enumerate().map(guest).collect();
        let so_far = Takings { day: figures.day, ..Takings::default() };
        Self { figures, so_far, takings, guests, ticks: 0, turn_ticks, last_sale }
    }

    /// Moves on a tick, and sounds what happens in it.
    pub fn tick(&mut self, tick: &mut Tick) {
        let now = self.ticks as f32;
        self.ticks += 1;
        let is_now = |time: f32| (now..now + 1.0).contains(&time);
        for (index, guest) in self.guests.iter().enumerate() {
            // A bell or a hiss for everyone would drown the music.
            if index % 4 == 0 && is_now(guest.arrives + 2.0 / TILES_PER_TICK) {
                tick.sound_with("bell", Tone { pan: 0.4, ..Tone::default() });
            }
            if guest.visit.fate == Fate::Served
                && self.so_far.cups.is_multiple_of(3)
                && is_now(guest.decides - TURN_TICKS.0)
            {
                tick.sound_with("brew", Tone { pan: -0.3, ..Tone::default() });
            }
            if !is_now(guest.decides) {
                continue;
            }
            self.so_far.count(guest.visit.fate);
            match guest.visit.fate {
                Fate::Served => {
                    self.figures.balance = self.figures.balance + tuning::CUP_PRICE;
                    self.figures.stock.remove(guest.visit.drink.recipe());
                    let pitch = math::semitones([0.0, 2.0, 4.0, 7.0][guest.visit.drink as usize]);
                    tick.sound_with("coin", Tone { pitch, ..Tone::default() });
                }
                Fate::SoldOut(_) | Fate::GaveUp => tick.sound("grumble"),
                Fate::Browsed => {}
            }
        }
    }

    /// From 0 at opening to 1 once the room is empty.
    pub fn progress(&self) -> f32 {
        self.ticks as f32 / (self.last_sale + CLOSING_TICKS)
    }

    /// Where guest `index` is at `time`, if in sight.
    pub fn sight(&self, index: usize, time: f32) -> Option<Sighting> {
        let guest = &self.guests[index];
        if time < guest.arrives || time > guest.decides + SITTING_TICKS + CLOSING_TICKS {
            return None;
        }
        let queueing = self.coming_in(index, time.min(guest.decides));
        if time <= guest.decides {
            return Some(queueing);
        }
        let (from, aisle) = (queueing.place, vec2(queueing.place.x, AISLE));
        let walk = |way: &[Vec2], since: f32| {
            let distance = (time - since) * TILES_PER_TICK;
            let (place, heading) = floor::along(way, distance);
            (distance < floor::length(way)).then_some(Sighting { place, heading, doing: Doing::Walking })
        };
        let Some((seat, rises)) = guest.seat else { return walk(&[from, aisle, EXIT], guest.decides) };
        let (place, turning) = (seat.place(), seat.turning());
        let beside = vec2(turning.x, place.y);
        if time < rises {
            let sitting = Sighting { place, heading: seat.table() - place, doing: Doing::Sitting(seat) };
            walk(&[from, aisle, turning, beside, place], guest.decides).or(Some(sitting))
        } else {
            walk(&[place, beside, turning, EXIT], rises)
        }
    }

    fn coming_in(&self, index: usize, time: f32) -> Sighting {
        let guest = &self.guests[index];
        let is_browsing = guest.visit.fate == Fate::Browsed;
        let (way, before) =
            if is_browsing { (&WAY_TO_BROWSE, &[][..]) } else { (&WAY_TO_TILL, &self.guests[..index]) };
        let queue = before.iter().filter(|other| other.visit.fate != Fate::Browsed);
        let shuffle_ticks = QUEUE_GAP_TILES / TILES_PER_TICK;
        let ahead: f32 =
            queue.map(|it| 1.0 - math::progress(time, it.decides, it.decides + shuffle_ticks)).sum();
        let (walked, limit) =
            ((time - guest.arrives) * TILES_PER_TICK, floor::length(way) - ahead * QUEUE_GAP_TILES);
        let (place, heading) = floor::along(way, walked.min(limit));
        let doing = if walked < limit || ahead.fract() > 0.0 {
            Doing::Walking
        } else if ahead == 0.0 && !is_browsing {
            Doing::Ordering
        } else {
            Doing::Waiting
        };
        Sighting { place, heading, doing }
    }
}
