//! The `state` of the run report. Its keys are public.

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::Serialize;

use super::layout::places;
use super::rules::Round;
use super::rules::tuning::BALLS;

#[derive(Serialize)]
pub struct State {
    time_left: f64,
    leader: Option<usize>,
    balls: [Option<Vec2>; BALLS],
    cues: [CueState; SEATS],
}

#[derive(Serialize)]
struct CueState {
    target: Option<u8>,
    is_ready: bool,
    is_lit: bool,
}

impl State {
    pub fn of(round: &Round, screen: &Screen) -> Self {
        let cue = |seat: usize| {
            let (target, is_ready) = (round.cues[seat].target, round.can_shoot(seat));
            CueState { target, is_ready, is_lit: round.lit_hole(seat).is_some() }
        };
        Self {
            time_left: f64::from(round.ticks_left()) / f64::from(TICKS_PER_SECOND),
            leader: round.leader(),
            balls: round
                .balls
                .map(|it| (!it.pocketed).then(|| screen.to_output(places(screen).pixel(it.position)))),
            cues: std::array::from_fn(cue),
        }
    }
}
