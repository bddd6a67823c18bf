//! The `state` of the run report. Its keys are public.

use isocade_engine::prelude::*;
use serde::Serialize;

use crate::rules::{Cell, Position, Serpent};

#[derive(Serialize)]
pub struct State {
    #[serde(flatten)]
    first: Figures,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<Figures>,
    food: Option<Cell>,
}

#[derive(Serialize)]
struct Figures {
    head: Cell,
    length: usize,
    direction: Direction,
    streak: u16,
    crashed: bool,
}

impl State {
    pub fn of(Position { snakes, food, .. }: &Position) -> Self {
        let figures = |snake: &Serpent| Figures {
            head: snake.head(),
            length: snake.body.len(),
            direction: snake.heading,
            streak: snake.streak,
            crashed: snake.crashed,
        };
        Self { first: figures(&snakes[0]), second: snakes.get(1).map(figures), food: *food }
    }
}
