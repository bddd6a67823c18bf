//! The `state` of the run report. Its keys are public.

use isocade_engine::prelude::*;
use serde::Serialize;

use crate::rules::{Cell, Position, Serpent};

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    first: Figures,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<Figures>,
    food: Option<Cell>,
}

impl Report {
    pub fn of(position: &Position) -> Self {
        let (first, second) = (Figures::of(&position.snakes[0]), position.snakes.get(1).map(Figures::of));
        Self { first, second, food: position.food }
    }
}

#[derive(Serialize)]
struct Figures {
    head: Cell,
    length: usize,
    direction: Direction,
    streak: u16,
    crashed: bool,
}

impl Figures {
    fn of(snake: &Serpent) -> Self {
        Self {
            head: snake.head(),
            length: snake.body.len(),
            direction: snake.heading,
            streak: snake.streak,
            crashed: snake.crashed,
        }
    }
}
