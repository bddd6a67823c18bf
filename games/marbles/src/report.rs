//! The `state` of the run report. Its keys are public.

use serde::Serialize;

use crate::controls::Controls;
use crate::rules::{Kind, Position, Race, exchange};

#[derive(Serialize)]
pub struct State {
    mode: &'static str,
    pieces: usize,
    finished: usize,
    fallen: usize,
    order: Vec<usize>,
    times: Vec<Option<f32>>,
    zoom: f32,
    view: i32,
    following: bool,
    tool: Kind,
    cursor: [i32; 3],
    puzzle: Option<u32>,
    seconds: f32,
    code: String,
}

impl State {
    pub fn of(position: &Position, Controls { lens, bench, .. }: &Controls) -> Self {
        let (race, cursor) = (position.race.as_ref(), bench.hand.cursor);
        let order = race.map(Race::standings).unwrap_or_default();
        Self {
            mode: if race.is_some() { "race" } else { "build" },
            pieces: position.track().pieces().len(),
            finished: race.map_or(0, Race::finished),
            fallen: race.map_or(0, Race::fallen),
            order: order.iter().map(|number| number + 1).collect(),
            times: order.iter().map(|&number| race?.marbles()[number].time()).collect(),
            zoom: lens.zoom(),
            view: lens.quarters(),
            following: lens.is_following,
            tool: bench.hand.tool,
            cursor: [cursor.cell.x, cursor.cell.y, cursor.level],
            puzzle: position.workshop.puzzle_number(),
            seconds: race.map_or(0.0, Race::seconds),
            code: exchange::to_code(position.track()),
        }
    }
}
