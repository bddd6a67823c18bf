//! How a beat sounds and moves. The rules settle it at once, and the figures take part of the next beat to catch up.

use isocade_engine::draw::{Floaters, Shake};
use isocade_engine::palette::{GOLD, RED};
use isocade_engine::party::{SEATS, Scoreboard};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::layout::Places;
use super::rules::{CENTER, CHEST_GOLD, Event, GUARDS, HOMES, Position};
use crate::layout::View;
use crate::rules::Cell;
use crate::show::Glide;
use crate::show::debris::Debris;

pub const FLIGHT_TICKS: u32 = 20;
const MOST_FLIGHTS: usize = 48;
/// The song is written for a beat of this length, and bends to the others.
const SONG_BEAT_TICKS: f32 = 36.0;
/// Each seat's sounds have their own pitch, in semitones.
const VOICES: [f32; SEATS] = [0.0, 3.0, 7.0, -5.0];
/// From a thief's cell to where its numbers start.
const OVERHEAD: Vec2 = vec2(0.0, -0.9);

/// How a thief came to its cell on the last beat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Figure {
    pub from: Cell,
    /// The cell that it bounced off, or was caught in.
    pub via: Option<Cell>,
    pub has_leapt: bool,
    /// Since it last won something, lost something, was caught, and was refused a leap.
    pub since_gain: Age,
    pub since_loss: Age,
    pub since_caught: Age,
    pub since_refusal: Age,
}

/// A coin in the air, between two places in cells.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Flight {
    pub from: Vec2,
    pub to: Vec2,
    /// The [`Show::clock`] at which it leaves.
    pub start: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    pub clock: u32,
    pub since_beat: Age,
    pub since_alarm: Age,
    pub figures: [Figure; SEATS],
    pub guards: [Glide; GUARDS],
    pub flights: Vec<Flight>,
    /// In pixels from the corner of the floor.
    pub debris: Debris,
    pub floaters: Floaters,
    pub shake: Shake,
    pub scoreboard: Scoreboard,
    /// Where the thieves stood a tick ago.
    cells: [Cell; SEATS],
}

impl Show {
    pub fn new(position: &Position) -> Self {
        let cells = position.thieves.map(|thief| thief.cell);
        let figure = |from| Figure {
            from,
            via: None,
            has_leapt: false,
            since_gain: Age::OLD,
            since_loss: Age::OLD,
            since_caught: Age::OLD,
            since_refusal: Age::OLD,
        };
        Self {
            clock: 0,
            since_beat: Age::OLD,
            since_alarm: Age::OLD,
            figures: cells.map(figure),
            guards: position.guards.map(|guard| Glide::resting(guard.cell)),
            flights: Vec::new(),
            debris: Debris::default(),
            floaters: Floaters::default(),
            shake: Shake::default(),
            scoreboard: Scoreboard::new(position.points(), position.ticks_left()),
            cells,
        }
    }

    pub fn tick(&mut self, position: &Position, events: &[Event], places: &Places, tick: &mut Tick) {
        self.clock += 1;
        self.since_beat.tick();
        self.since_alarm.tick();
        for it in &mut self.figures {
            [&mut it.since_gain, &mut it.since_loss, &mut it.since_caught, &mut it.since_refusal]
                .into_iter()
                .for_each(Age::tick);
        }
        for (glide, guard) in self.guards.iter_mut().zip(position.guards) {
            glide.age.tick();
            glide.head_for(guard.cell);
        }
        self.flights.retain(|flight| flight.start + FLIGHT_TICKS > self.clock);
        self.debris.tick(View::Dungeon);
        self.floaters.tick();
        self.shake.tick();
        for &event in events {
            self.animate(event, position, places);
            sound(event, position, tick);
        }
        self.cells = position.thieves.map(|thief| thief.cell);
        self.scoreboard.tick(position.points(), position.ticks_left(), tick);
        if !position.is_over() {
            tick.music(SONG_BEAT_TICKS / position.beat_ticks() as f32, 0.0, 1.0);
        }
    }

    fn animate(&mut self, event: Event, position: &Position, places: &Places) {
        let place = |seat: usize| position.thieves[seat].cell.as_vec2();
        let pixel = |cell: Vec2| places.middle(cell) - places.floor.origin().as_vec2();
        match event {
            Event::Aimed(_) | Event::Crouched(_) | Event::Ended => {}
            Event::Refused(seat) => self.figures[seat].since_refusal = Age(0),
            Event::Beat => {
                self.since_beat = Age(0);
                for (figure, from) in self.figures.iter_mut().zip(self.cells) {
                    *figure = Figure { from, via: None, has_leapt: false, ..*figure };
                }
            }
            Event::Bumped(seat, cell) => self.figures[seat].via = Some(cell),
            Event::Leapt(seat) => {
                self.figures[seat].has_leapt = true;
                (0..2).for_each(|_| self.debris.dust(pixel(self.cells[seat].as_vec2())));
            }
            Event::Robbed { robber, victim, gold } => {
                let from = self.cells[victim].as_vec2().lerp(place(victim), 0.5);
                (self.figures[robber].since_gain, self.figures[victim].since_loss) = (Age(0), Age(0));
                self.debris.clash(pixel(from));
                self.throw(from, place(robber), gold);
                self.lose(place(victim), gold);
            }
            Event::Caught { seat, cell, gold } => {
                let figure = &mut self.figures[seat];
                (figure.via, figure.since_loss, figure.since_caught) = (Some(cell), Age(0), Age(0));
                self.debris.clash(pixel(cell.as_vec2()));
                self.lose(cell.as_vec2(), gold);
                self.shake.kick(3.0);
            }
            Event::Spilt { from, to } => self.throw(from.as_vec2(), to.as_vec2(), 1),
            Event::Took { seat, gold } => {
                // Over the shoulder, clear of the face.
                let back = if position.thieves[seat].facing == Direction::Left { 0.4 } else { -0.4 };
                self.throw(place(seat) - Vec2::Y * 0.3, place(seat) + vec2(back, -0.1), gold.min(3));
                if gold >= CHEST_GOLD.into() {
                    self.figures[seat].since_gain = Age(0);
                    self.debris.twinkle(pixel(place(seat)), 12);
                    self.floaters.add(place(seat) + OVERHEAD, GOLD[4], format_args!("+{gold}"));
                }
            }
            Event::Banked { seat, gold } => {
                self.figures[seat].since_gain = Age(0);
                self.throw(place(seat), places.boat(seat), gold);
                self.debris.twinkle(pixel(places.boat(seat)), gold.min(14));
                self.floaters.add(places.boat(seat), GOLD[4], format_args!("+{gold}"));
            }
            Event::Crowned(seat) => {
                self.figures[seat].since_gain = Age(0);
                self.debris.twinkle(pixel(place(seat) + OVERHEAD), 18);
            }
            Event::ChestFell(cell) => (0..4).for_each(|_| self.debris.dust(pixel(cell.as_vec2()))),
            Event::GuardFell(cell) => {
                (0..4).for_each(|_| self.debris.dust(pixel(cell.as_vec2())));
                self.shake.kick(4.0);
            }
            Event::Alarm => {
                self.since_alarm = Age(0);
                self.debris.twinkle(pixel(CENTER.as_vec2()), 24);
            }
        }
    }

    fn lose(&mut self, place: Vec2, gold: u32) {
        if gold > 0 {
            self.floaters.add(place + OVERHEAD, RED[4], format_args!("-{gold}"));
        }
    }

    /// Sends up to eight coins, one after another.
    fn throw(&mut self, from: Vec2, to: Vec2, gold: u32) {
        let coins = (0..gold.min(8)).take(MOST_FLIGHTS.saturating_sub(self.flights.len()));
        self.flights.extend(coins.map(|coin| Flight { from, to, start: self.clock + 3 * coin }));
    }
}

fn sound(event: Event, position: &Position, tick: &mut Tick) {
    let is_person = |seat: usize| position.lineup.0[seat].is_none();
    let (name, seat) = match event {
        Event::Aimed(seat) if is_person(seat) => ("choose", seat),
        Event::Crouched(seat) if is_person(seat) => ("crouch", seat),
        Event::Bumped(seat, _) if is_person(seat) => ("bump", seat),
        Event::Aimed(_) | Event::Crouched(_) | Event::Bumped(..) | Event::Spilt { .. } => return,
        Event::Refused(seat) => ("winded", seat),
        Event::Leapt(seat) => ("leap", seat),
        Event::Robbed { robber, .. } => ("rob", robber),
        Event::Caught { seat, .. } => ("caught", seat),
        Event::Took { seat, gold } => (if gold >= CHEST_GOLD.into() { "chest" } else { "coin" }, seat),
        Event::Banked { seat, .. } => ("bank", seat),
        Event::Crowned(seat) => ("crown", seat),
        Event::Beat => return tick.sound("step"),
        Event::ChestFell(_) => return tick.sound("thud"),
        Event::GuardFell(_) => return tick.sound("roar"),
        Event::Alarm => return tick.sound("alarm"),
        Event::Ended => return tick.sound("getaway"),
    };
    let pan = 0.1 * (HOMES[seat].x - CENTER.x) as f32;
    tick.sound_with(name, Tone { pitch: math::semitones(VOICES[seat]), pan, ..Tone::default() });
    // A vibration reaches every pad, so it would mislead a crowd.
    if matches!(event, Event::Caught { .. }) && is_person(seat) && position.lineup.people().count() == 1 {
        tick.haptic(Haptic::SHORT);
    }
}
