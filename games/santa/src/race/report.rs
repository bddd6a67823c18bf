//! The `state` of the run report.

use isocade_engine::party::SEATS;
use serde::Serialize;

use super::rules::Position;

#[derive(Serialize)]
pub struct State {
    ticks_left: u32,
    runners: [Runner; SEATS],
}

#[derive(Serialize)]
struct Runner {
    x: f32,
    lead: f32,
    legs: u32,
    drinks: u32,
    can_barge: bool,
    is_away: bool,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let runners = position.runners.each_ref().map(|runner| Runner {
            x: runner.body.x,
            lead: runner.body.z - position.pack_z(),
            legs: runner.legs,
            drinks: runner.drinks,
            can_barge: runner.can_barge(),
            is_away: runner.is_away(),
        });
        Self { ticks_left: position.ticks_left(), runners }
    }
}
