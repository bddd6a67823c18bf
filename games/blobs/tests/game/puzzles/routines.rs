//! Thinking earns far more stars than any routine. Each plays the real rules, against the real defence.

use isocade_blobs::puzzles::rules::{ALL_STARS, Fate, Move, Position, Profile, Solver, Stage, gain};
use isocade_blobs::rules::{Board, Ply, Side};
use isocade_engine::Options;
use isocade_engine::prelude::*;

use super::GAME;

/// From the third try on, a puzzle is worth one star, so a routine is granted that one as if it had asked for hints.
const TRIES: usize = 2;

/// `choose` is given the position, a solver for it and the number of the try, from 0. Returns the stars, and how
/// many puzzles fell at the first try.
fn tour(mut choose: impl FnMut(&Position, &mut Solver, usize) -> Ply) -> (u32, usize) {
    let stars = Stage::all().map(|stage| {
        let mut options = Options::new(GAME.info().options);
        options.set("stage", &stage.number().to_string()).unwrap();
        let mut position = Position::new(&Setup { seed: 0, options }, &Profile::default());
        let (solver, events) = (&mut Solver::with_budget(u64::MAX), &mut Vec::new());
        for attempt in 0..TRIES {
            while let Some(turn) = position.turn() {
                let ply = match turn {
                    Side::Red => choose(&position, solver, attempt),
                    Side::Blue => solver.defence(position.board(), position.plies_left()).unwrap().unwrap(),
                };
                position.play(Seat::Any, Move::Play(ply), events);
            }
            if position.fate() == Some(Fate::Solved) {
                break;
            }
            position.play(Seat::Any, Move::Retry, events);
        }
        u32::from(position.stars())
    });
    stars.fold((0, 0), |(total, firsts), stars| (total + stars, firsts + usize::from(stars == 3)))
}

/// Plays the move that `worth` likes best. Each new try begins with the next best.
fn by(worth: impl Fn(&Board, Ply) -> i32) -> (u32, usize) {
    tour(|position, _, attempt| {
        let mut plies: Vec<_> = position.board().legal_moves().collect();
        plies.sort_by_key(|&ply| -worth(position.board(), ply));
        plies[if position.has_begun() { 0 } else { attempt }]
    })
}

fn best_win(position: &Position, solver: &mut Solver) -> Option<Ply> {
    solver.attack(position.board(), position.plies_left()).unwrap()
}

#[test]
fn thinking_earns_every_star() {
    assert_eq!(tour(|position, solver, _| best_win(position, solver).unwrap()), (ALL_STARS, Stage::COUNT));
}

#[test]
fn no_routine_earns_over_three_stars_in_five() {
    let greed = |board: &Board, ply| gain(board, ply) as i32;
    let reply = |board: Board| board.legal_moves().map(|ply| greed(&board, ply)).max().unwrap_or(0);
    let mut random = Random::new(1, "routine");
    let routines = [
        (
            "random",
            tour(|position, _, _| *random.pick(&position.board().legal_moves().collect::<Vec<_>>()).unwrap()),
        ),
        ("greedy", by(greed)),
        ("clones first", by(|board, ply| 100 * i32::from(ply.is_clone()) + greed(board, ply))),
        ("minding the reply", by(|board, ply| greed(board, ply) - reply(board.after(ply)))),
        (
            "each first move in turn, then perfect play",
            tour(|position, solver, attempt| {
                let best = position.has_begun().then(|| best_win(position, solver)).flatten();
                best.or(position.board().legal_moves().take(attempt + 1).last()).unwrap()
            }),
        ),
    ];
    for (name, (stars, firsts)) in routines {
        println!("| {name} | {firsts} | {stars} |");
    }
    assert!(routines.iter().all(|(_, (stars, _))| *stars <= ALL_STARS * 6 / 10));
}
