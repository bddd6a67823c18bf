//! Steps that the hero takes unprompted: on to a tapped cell, or along a swipe that is still held. They stop
//! short of any trap or enemy, so that only a deliberate step can end badly.

use isocade_engine::input::Pointer;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Distances, Position, Symbol};

const STEP_TICKS: u32 = 8;
/// A swipe that lifts sooner than this is a single step.
const HOLD_TICKS: u32 = 16;
/// With an enemy this near the next cell, the player decides. Any farther, it cannot even come alongside.
const CAUTION_STEPS: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
enum Intent {
    #[default]
    Rest,
    /// The cells still to cross, the goal first.
    Route(Vec<Cell>),
    /// `turn` is taken at the first opening, so that a finger may round a corner ahead of the hero.
    Swipe { pointer: Pointer, way: Direction, turn: Option<Direction> },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Walk {
    intent: Intent,
    ticks_to_step: u32,
}

impl Walk {
    /// The cells still to cross, the goal first.
    pub fn route(&self) -> &[Cell] {
        if let Intent::Route(cells) = &self.intent { cells } else { &[] }
    }

    pub fn is_at_rest(&self) -> bool {
        matches!(self.intent, Intent::Rest)
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Sets off for `goal`, and returns the first step. A neighbouring cell is stepped to whatever is there.
    pub fn head_for(&mut self, goal: Cell, position: &Position) -> Option<Direction> {
        self.stop();
        let hero = position.attempt.hero;
        if let Some(way) = way_between(hero, goal) {
            return Some(way);
        }
        let route = route(position, goal)?;
        let first = *route.last()?;
        if position.attempt.has_enemy_at(first) || position.grid.at(first) == Symbol::Trap {
            return None;
        }
        *self = Self { intent: Intent::Route(route), ticks_to_step: STEP_TICKS };
        way_between(hero, first)
    }

    /// Follows a swipe for as long as `pointer` stays down, and returns the step to take now.
    pub fn swipe(&mut self, pointer: Pointer, way: Direction, position: &Position) -> Option<Direction> {
        if let Intent::Swipe { pointer: held, turn, .. } = &mut self.intent
            && *held == pointer
            && !position.grid.is_open(position.attempt.hero + way.step())
        {
            *turn = Some(way);
            return None;
        }
        *self = Self { intent: Intent::Swipe { pointer, way, turn: None }, ticks_to_step: HOLD_TICKS };
        Some(way)
    }

    /// Lets a tick pass, and returns the step that falls due on it.
    pub fn tick(&mut self, input: &Input, position: &Position) -> Option<Direction> {
        let hero = position.attempt.hero;
        let way = match &mut self.intent {
            Intent::Rest => return None,
            Intent::Route(cells) => {
                cells.pop_if(|cell| *cell == hero);
                cells.last().and_then(|&next| way_between(hero, next)).filter(|&way| is_safe(position, way))
            }
            Intent::Swipe { pointer, way, turn } => {
                *way = turn.take_if(|turn| position.grid.is_open(hero + turn.step())).unwrap_or(*way);
                input.contacts().any(|contact| contact.pointer == *pointer).then_some(*way)
            }
        };
        let Some(way) = way.filter(|_| !input.interrupted()) else {
            self.stop();
            return None;
        };
        self.ticks_to_step = self.ticks_to_step.checked_sub(1).unwrap_or(STEP_TICKS - 1);
        (self.ticks_to_step == 0 && is_safe(position, way)).then_some(way)
    }
}

/// Whether a step can be taken without a second thought.
pub fn is_safe(position: &Position, way: Direction) -> bool {
    let next = position.attempt.hero + way.step();
    !matches!(position.grid.at(next), Symbol::Wall | Symbol::Trap)
        && !position.attempt.enemy_cells().any(|enemy| position.grid.is_within(enemy, next, CAUTION_STEPS))
}

fn way_between(from: Cell, to: Cell) -> Option<Direction> {
    Direction::ALL.into_iter().find(|way| from + way.step() == to)
}

/// The shortest way to `goal`, from its end: round the traps and the exit if there is such a way.
fn route(position: &Position, goal: Cell) -> Option<Vec<Cell>> {
    let (grid, hero) = (&position.grid, position.attempt.hero);
    if goal == hero || !grid.is_open(goal) {
        return None;
    }
    let shunned: [&[Symbol]; 2] = [&[Symbol::Trap, Symbol::Exit], &[Symbol::Exit]];
    shunned.into_iter().find_map(|shunned| {
        let distances = grid.distances(goal, |symbol| !shunned.contains(&symbol));
        let nearer = |from: Cell| {
            let next = grid.neighbours(from).min_by_key(|&next| distances.to(next))?;
            (from != goal && distances.to(next) != Distances::UNREACHABLE).then_some(next)
        };
        let mut cells: Vec<Cell> = std::iter::successors(nearer(hero), |&cell| nearer(cell)).collect();
        cells.reverse();
        (!cells.is_empty()).then_some(cells)
    })
}
