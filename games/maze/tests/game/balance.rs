//! How hard the game is, measured on the rules alone.

use isocade_engine::Options;
use isocade_engine::prelude::*;
use isocade_maze::bot::choose;
use isocade_maze::rules::{Move, Phase, Position};

use crate::GAME;

const MOST_MOVES: u32 = 5000;

/// Plays with no retry.
fn play_out(mode: &str, seed: u64, mut player: impl FnMut(&Position) -> Move) -> Position {
    let mut options = Options::new(GAME.info().options);
    options.set("mode", mode).unwrap();
    let mut position = Position::new(&Setup { seed, options }, &());
    for _ in 0..MOST_MOVES {
        let mv = match position.phase() {
            Phase::Exploring => player(&position),
            Phase::Cleared => Move::CarryOn,
            Phase::Caught | Phase::Won => break,
        };
        position.play(Seat::Any, mv, &mut Vec::new());
    }
    position
}

fn wins(games: &[Position]) -> usize {
    games.iter().filter(|it| it.phase() == Phase::Won).count()
}

fn median(games: &[Position], figure: impl Fn(&Position) -> u32) -> u32 {
    let mut figures: Vec<u32> = games.iter().map(figure).collect();
    figures.sort_unstable();
    figures[figures.len() / 2]
}

#[test]
fn the_bot_wins_three_seeds_in_four_with_no_retry() {
    let games: Vec<Position> = (0..500).map(|seed| play_out("classic", seed, choose)).collect();
    let (turns, score) = (median(&games, |it| it.turns), median(&games, |it| it.score));
    println!("{} wins in 500; median {turns} turns and {score} points", wins(&games));
    assert!(wins(&games) >= 375);
}

#[test]
fn random_moves_almost_never_win() {
    let moves = [&Direction::ALL.map(Move::Step)[..], &[Move::Wait, Move::Bomb]].concat();
    let mut random = Random::new(0, "player");
    let mut player = |_: &Position| *random.pick(&moves).unwrap();
    let games: Vec<Position> = (0..500).map(|seed| play_out("classic", seed, &mut player)).collect();
    println!("{} random wins in 500", wins(&games));
    assert!(wins(&games) <= 2);
}

#[test]
fn hunters_end_an_endless_game() {
    let games: Vec<Position> = (0..100).map(|seed| play_out("endless", seed, choose)).collect();
    println!("median endless level {}", median(&games, |it| it.level));
    assert!(games.iter().all(|it| it.phase() == Phase::Caught));
    assert!(median(&games, |it| it.level) >= 2);
}
