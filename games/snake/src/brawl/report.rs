//! The `state` of the run report. Its keys are public.

use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::Serialize;

use super::rules::{Brawler, Position};
use crate::rules::Cell;

#[derive(Serialize)]
pub struct State {
    snakes: [Figures; SEATS],
    apples: Vec<Cell>,
    molehills: Vec<Cell>,
    lawn: Cell,
    ticks_left: u32,
}

#[derive(Serialize)]
struct Figures {
    head: Cell,
    length: usize,
    direction: Direction,
    charges: u32,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let figures = |it: &Brawler| Figures {
            head: it.head(),
            length: it.length,
            direction: it.heading,
            charges: it.charges,
        };
        Self {
            snakes: position.brawlers.each_ref().map(figures),
            apples: position.apples.clone(),
            molehills: position.molehills.iter().map(|hill| hill.cell).collect(),
            lawn: position.lawn().size(),
            ticks_left: position.ticks_left(),
        }
    }
}
