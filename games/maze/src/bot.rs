//! The bot takes the cheapest way out, where cells near enemies cost more, and never stands within an
//! enemy's reach if it can help it. It sees only what a player sees.

use std::collections::VecDeque;

use isocade_engine::prelude::*;

use crate::rules::{Cell, Move, Phase, Run, Symbol, steps_between};

const TICKS_BETWEEN_MOVES: u32 = 8;
const READING_TICKS: u32 = seconds(1.0);
/// Costs are in steps.
const TRAP_COST: u32 = 12;
const ENEMY_COST: u32 = 8;
const CAPTURE_COST: u32 = 1200;

pub fn play(run: &Run, hands: &mut Hands) {
    match run.phase() {
        Phase::Exploring => {
            hands.key(match choose(run) {
                Move::Step(way) => way.key(),
                Move::Wait => Key::Space,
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

fn choose(run: &Run) -> Move {
    let (attempt, costs) = (&run.attempt, costs_to_exit(run));
    if attempt.bombs > 0 && attempt.enemies.iter().any(|enemy| attempt.is_in_blast(enemy.cell)) {
        return Move::Bomb;
    }
    let steps = Direction::ALL.map(|way| (Move::Step(way), attempt.hero + way.step()));
    let moves = steps.into_iter().chain([(Move::Wait, attempt.hero)]);
    let possible = moves.filter(|&(_, cell)| run.plan.is_open(cell) && !attempt.has_enemy_at(cell));
    let cost = |cell: Cell| costs[run.plan.index(cell)].saturating_add(risk(run, cell));
    possible.min_by_key(|&(_, cell)| cost(cell)).map_or(Move::Wait, |(action, _)| action)
}

/// The cost of ending this turn on `cell`, by the chance that an enemy steps there.
fn risk(run: &Run, cell: Cell) -> u32 {
    if run.attempt.extra_turns > 0 || cell == run.plan.exit() {
        return 0;
    }
    let is_trap = run.plan.at(cell) == Symbol::Trap;
    let threats = run.attempt.enemies.iter().map(|enemy| match steps_between(enemy.cell, cell) {
        1 => CAPTURE_COST / run.plan.neighbours(enemy.cell).count().max(1) as u32,
        2 | 3 if is_trap => CAPTURE_COST / 6,
        _ => 0,
    });
    threats.sum()
}

/// For each cell, the cost of entering it and going on to the exit.
fn costs_to_exit(run: &Run) -> Vec<u32> {
    let plan = &run.plan;
    let toll = |cell: Cell| {
        let is_trap = plan.at(cell) == Symbol::Trap && cell != run.attempt.hero;
        1 + TRAP_COST * u32::from(is_trap) + ENEMY_COST * u32::from(run.attempt.has_enemy_at(cell))
    };
    let mut costs = vec![u32::MAX; plan.cells().count()];
    costs[plan.index(plan.exit())] = 0;
    let mut frontier = VecDeque::from([plan.exit()]);
    while let Some(cell) = frontier.pop_front() {
        for next in plan.neighbours(cell) {
            let cost = costs[plan.index(cell)] + toll(next);
            if cost < costs[plan.index(next)] {
                costs[plan.index(next)] = cost;
                frontier.push_back(next);
            }
        }
    }
    costs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Mode;

    const MOST_MOVES: u32 = 5000;

    /// Plays with no retry.
    fn play_out(mode: Mode, seed: u64, mut player: impl FnMut(&Run) -> Move) -> Run {
        let mut run = Run::new(mode, seed);
        for _ in 0..MOST_MOVES {
            match run.phase() {
                Phase::Exploring => drop(run.play(player(&run))),
                Phase::Cleared => run.carry_on(),
                Phase::Caught | Phase::Won => break,
            }
        }
        run
    }

    fn wins(runs: &[Run]) -> usize {
        runs.iter().filter(|run| run.phase() == Phase::Won).count()
    }

    fn median(runs: &[Run], figure: impl Fn(&Run) -> u32) -> u32 {
        let mut figures: Vec<u32> = runs.iter().map(figure).collect();
        figures.sort_unstable();
        figures[figures.len() / 2]
    }

    #[test]
    fn the_bot_wins_three_seeds_in_four_with_no_retry() {
        let runs: Vec<Run> = (0..500).map(|seed| play_out(Mode::Classic, seed, choose)).collect();
        let (turns, score) = (median(&runs, |run| run.turns), median(&runs, |run| run.score));
        println!("{} wins in 500; median {turns} turns and {score} points", wins(&runs));
        assert!(wins(&runs) >= 375);
    }

    #[test]
    fn random_moves_almost_never_win() {
        let moves = [&Direction::ALL.map(Move::Step)[..], &[Move::Wait, Move::Bomb]].concat();
        let mut random = Random::new(0, "player");
        let mut player = |_: &Run| *random.pick(&moves).unwrap();
        let runs: Vec<Run> = (0..500).map(|seed| play_out(Mode::Classic, seed, &mut player)).collect();
        println!("{} random wins in 500", wins(&runs));
        assert!(wins(&runs) <= 2);
    }

    #[test]
    fn hunters_end_an_endless_game() {
        let runs: Vec<Run> = (0..100).map(|seed| play_out(Mode::Endless, seed, choose)).collect();
        println!("median endless level {}", median(&runs, |run| run.level));
        assert!(runs.iter().all(|run| run.phase() == Phase::Caught));
        assert!(median(&runs, |run| run.level) >= 2);
    }
}
