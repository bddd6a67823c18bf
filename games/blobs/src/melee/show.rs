//! What landings, conversions and the end of a turn set going.

use isocade_engine::draw::{Floaters, Sparks};
use isocade_engine::party::{Roster, SEATS, Scoreboard};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::layout;
use super::rules::{Arrival, Event, Island, Position};
use crate::layout::spot;
use crate::rules::{Cell, Size};
use crate::show::spray;

/// How long a blob is on its way. Those that it converts change as it lands.
pub const FLIGHT_TICKS: u32 = 10;
const WOBBLE_TICKS: u32 = 26;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Deed {
    Arrive(Arrival),
    /// Leaving the colour of this seat.
    Turn(usize),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Act {
    pub cell: Cell,
    pub deed: Deed,
    pub age: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Show {
    pub scoreboard: Scoreboard,
    pub clock: u32,
    pub acts: Vec<Act>,
    /// Since the last turn scored.
    pub since_turn: Age,
    /// For each seat, since a move of its was refused.
    pub since_refusal: [Age; SEATS],
    /// In pixels from the middle of the board.
    pub sparks: Sparks,
    /// In spots.
    pub floaters: Floaters,
    /// As it was before this tick's events.
    island: Island,
}

impl Show {
    pub fn new(position: &Position, seed: u64) -> Self {
        Self {
            scoreboard: Scoreboard::new(position.points, position.ticks_left()),
            clock: 0,
            acts: Vec::new(),
            since_turn: Age::OLD,
            since_refusal: [Age::OLD; SEATS],
            sparks: Sparks::new(seed, 240),
            floaters: Floaters::default(),
            island: position.island,
        }
    }

    pub fn tick(&mut self, position: &Position, roster: &Roster, events: &[Event], tick: &mut Tick) {
        self.clock = self.clock.wrapping_add(1);
        self.acts.iter_mut().for_each(|act| act.age += 1);
        self.acts.retain(|act| act.age < FLIGHT_TICKS + WOBBLE_TICKS);
        self.since_refusal.iter_mut().chain([&mut self.since_turn]).for_each(Age::tick);
        self.sparks.tick();
        self.floaters.tick();
        events.iter().for_each(|&event| self.answer(event, position, roster, tick));
        self.island = position.island;
        self.splash_landings(roster, tick);
        self.scoreboard.tick(position.points, position.ticks_left(), tick);
        if position.is_double() && !position.is_over() {
            tick.music(1.12, 0.0, 1.0);
        }
    }

    fn answer(&mut self, event: Event, position: &Position, roster: &Roster, tick: &mut Tick) {
        match event {
            Event::Landed { seat, to, arrival, caught } => {
                let turned =
                    caught.iter().map(|cell| (cell, Deed::Turn(self.island.owner(cell).unwrap_or(seat))));
                let acts = Vec::from_iter(turned.chain([(to, Deed::Arrive(arrival))]));
                self.acts.retain(|act| acts.iter().all(|&(cell, _)| cell != act.cell));
                self.acts.extend(acts.into_iter().map(|(cell, deed)| Act { cell, deed, age: 0 }));
                tick.sound(if matches!(arrival, Arrival::Clone(_)) { "clone" } else { "jump" });
                if caught.len() > 1 {
                    let above = spot(Size::Eight, to).as_vec2() - Vec2::Y;
                    self.floaters.add(
                        above,
                        roster.players[seat].ramp()[5],
                        format_args!("+{}", caught.len()),
                    );
                }
            }
            Event::Refused { seat } => {
                self.since_refusal[seat] = Age::default();
                tick.sound("deny");
            }
            Event::TurnEnded => {
                self.since_turn = Age::default();
                tick.sound(if position.is_over() { "finish" } else { "gong" });
            }
            Event::Popped { seat, cell } => {
                self.splash(cell, roster.players[seat].ramp(), 14, tick.screen);
                tick.sound("pop");
            }
        }
    }

    fn splash_landings(&mut self, roster: &Roster, tick: &mut Tick) {
        let landed =
            Vec::from_iter(self.acts.iter().filter(|act| act.age == FLIGHT_TICKS).map(|act| act.cell));
        for &cell in &landed {
            let ramp = self.island.owner(cell).map(|seat| roster.players[seat].ramp());
            ramp.into_iter().for_each(|ramp| self.splash(cell, ramp, 5, tick.screen));
        }
        if landed.len() > 1 {
            tick.sound_with(
                "convert",
                Tone { pitch: math::semitones(2.0 * landed.len() as f32 - 4.0), ..Tone::default() },
            );
        }
    }

    fn splash(&mut self, cell: Cell, ramp: &palette::Ramp, drops: u32, screen: &Screen) {
        let grid = layout::grid(screen);
        spray::splash(
            &mut self.sparks,
            grid.ground(cell) - grid.middle.as_vec2(),
            grid.blob_radius(),
            ramp,
            drops,
        );
    }
}
