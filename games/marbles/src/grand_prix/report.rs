//! The `state` of the run report. Its keys are public.

use isocade_engine::party::SEATS;
use serde::Serialize;

use super::rules::{Phase, Race};

#[derive(Serialize)]
pub struct State {
    heat: u8,
    phase: Phase,
    pieces: usize,
    nudges: [bool; SEATS],
    places: [Option<u8>; SEATS],
}

impl State {
    pub fn of(race: &Race) -> Self {
        Self {
            heat: race.heat + 1,
            phase: race.phase,
            pieces: race.pieces.iter().flatten().count(),
            nudges: race.racers.map(|racer| racer.has_nudge),
            places: race.racers.map(|racer| racer.finish.map(|place| place + 1)),
        }
    }
}
