//! The bot takes the cheapest way out, where cells near enemies cost more, and never stands within an
//! enemy's reach if it can help it. It sees only what a player sees.

use isocade_engine::prelude::*;

use crate::rules::{Cell, Distances, Move, Phase, Position, Symbol, steps_between};

const TICKS_BETWEEN_MOVES: u32 = 8;
const READING_TICKS: u32 = seconds(1.0);
/// Costs are in steps.
const TRAP_COST: u32 = 12;
const ENEMY_COST: u32 = 8;
const CAPTURE_COST: u32 = 1200;

pub fn play(position: &Position, hands: &mut Hands) {
    match position.phase() {
        Phase::Exploring => {
            hands.key(match choose(position) {
                Move::Step(way) => way.key(),
                Move::Wait => Key::Space,
                Move::CarryOn => Key::Enter,
                Move::Bomb => {
                    hands.type_text("b");
                    return hands.wait(3 * TICKS_BETWEEN_MOVES);
                }
            });
            hands.wait(TICKS_BETWEEN_MOVES);
        }
        Phase::Cleared => {
            hands.wait(READING_TICKS);
            hands.key(Key::Enter);
            hands.wait(READING_TICKS / 2);
        }
        Phase::Caught | Phase::Won => hands.wait(1),
    }
}

pub fn choose(position: &Position) -> Move {
    let (attempt, costs) = (&position.attempt, costs_to_exit(position));
    if attempt.bomb_target().is_some() {
        return Move::Bomb;
    }
    let steps = Direction::ALL.map(|way| (Move::Step(way), attempt.hero + way.step()));
    let moves = steps.into_iter().chain([(Move::Wait, attempt.hero)]);
    let possible = moves.filter(|&(_, cell)| position.grid.is_open(cell) && !attempt.has_enemy_at(cell));
    let cost = |cell: Cell| costs.to(cell).saturating_add(risk(position, cell));
    possible.min_by_key(|&(_, cell)| cost(cell)).map_or(Move::Wait, |(mv, _)| mv)
}

/// The cost of ending this turn on `cell`, by the chance that an enemy steps there.
fn risk(position: &Position, cell: Cell) -> u32 {
    if position.attempt.extra_turns > 0 || cell == position.grid.exit() {
        return 0;
    }
    let is_trap = position.grid.at(cell) == Symbol::Trap;
    let threats = position.attempt.enemies.iter().map(|enemy| match steps_between(enemy.cell, cell) {
        1 => CAPTURE_COST / position.grid.neighbours(enemy.cell).count().max(1) as u32,
        2 | 3 if is_trap => CAPTURE_COST / 6,
        _ => 0,
    });
    threats.sum()
}

/// For each cell, the cost of entering it and going on to the exit.
fn costs_to_exit(Position { grid, attempt, .. }: &Position) -> Distances {
    grid.weighted_distances(grid.exit(), |cell| {
        let is_trap = grid.at(cell) == Symbol::Trap && cell != attempt.hero;
        Some(1 + TRAP_COST * u32::from(is_trap) + ENEMY_COST * u32::from(attempt.has_enemy_at(cell)))
    })
}
