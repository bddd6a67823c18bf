//! The `state` of the run report. Its keys are public.

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::prelude::*;
use serde::Serialize;

use crate::controls::Controls;
use crate::layout::Places;
use crate::rules::{CUE, Outcome, Round};

#[derive(Serialize)]
pub struct State {
    time_left: Option<f64>,
    bombs_left: usize,
    scratches: u32,
    moving: bool,
    cue: Vec2,
    table: u32,
    shots: u32,
    streak: u32,
    aim_degrees: f32,
    power: Option<f32>,
    spin: [i8; 2],
    outcome: Option<Outcome>,
}

impl State {
    pub fn of(round: &Round, controls: &Controls, screen: &Screen) -> Self {
        let aim = controls.aim();
        Self {
            time_left: round.ticks_left.map(|ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND)),
            bombs_left: round.bombs_left(),
            scratches: round.scratches,
            moving: round.is_moving(),
            cue: screen.to_output(Places::new(screen).pixel(round.balls[CUE].position)),
            table: round.table,
            shots: round.shots,
            streak: round.streak,
            aim_degrees: aim.angle.to_degrees(),
            power: controls.power(),
            spin: [aim.spin.side, aim.spin.follow],
            outcome: round.outcome,
        }
    }
}
