//! Every puzzle is what its line says, and the solver is exact.

use isocade_blobs::puzzles::rules::{
    Chapter, MAX_DEPTH, Puzzle, Solver, Stage, Unfinished, VISITS_PER_TICK, main_line,
};
use isocade_blobs::rules::{Board, Side};
use isocade_shell::testing::rounds;

fn solver() -> Solver {
    Solver::with_budget(u64::MAX)
}

#[test]
fn each_has_one_winning_move_at_its_depth_and_shows_its_idea() -> Result<(), Unfinished> {
    for stage in Stage::all() {
        let (puzzle, solver) = (stage.puzzle(), &mut solver());
        assert_eq!(Puzzle::prove(puzzle.board, solver)?, Some(*puzzle), "{stage:?}");
        assert!(stage.chapter().is_shown_by(puzzle, solver)?, "{stage:?}");
        let line = main_line(puzzle, solver)?;
        assert_eq!(line.len().div_ceil(2), usize::from(puzzle.depth), "blue gives in early in {stage:?}");
    }
    Ok(())
}

#[test]
fn the_islands_differ_and_each_chapter_deepens() {
    for stage in Stage::all() {
        let floor = stage.puzzle().board.floor;
        assert!(Stage::all().take(stage.index()).all(|it| it.puzzle().board.floor != floor), "{stage:?}");
    }
    assert!(Chapter::ALL.into_iter().all(|it| it.stages().is_sorted_by_key(|stage| stage.puzzle().depth)));
    assert!((1..=MAX_DEPTH).all(|depth| Stage::all().any(|stage| stage.puzzle().depth == depth)));
}

/// The rules and nothing else: no table, order or budget.
fn wins(board: Board, plies: u8) -> bool {
    let mut answers = board.legal_moves().map(|ply| wins(board.after(ply), plies - 1));
    match board.outcome() {
        Some(outcome) => outcome.winner == Some(Side::Red),
        None if plies == 0 => false,
        None if board.turn == Side::Red => answers.any(|wins| wins),
        None => answers.all(|wins| wins),
    }
}

#[test]
fn a_plain_search_finds_the_same_keys() {
    for puzzle in Stage::all().map(Stage::puzzle).filter(|it| u32::from(it.depth) <= rounds(3, 4)) {
        let Puzzle { board, key, .. } = *puzzle;
        let keys: Vec<_> =
            board.legal_moves().filter(|&ply| wins(board.after(ply), puzzle.plies() - 1)).collect();
        assert_eq!(keys, [key], "{puzzle}");
        assert!(!wins(board, puzzle.plies() - 2), "{puzzle}");
    }
}

#[test]
fn blue_refutes_every_other_first_move_within_a_second_of_slices() -> Result<(), Unfinished> {
    let mut slowest = 0;
    for puzzle in Stage::all().map(Stage::puzzle) {
        let (plies, judge) = (puzzle.plies() - 1, &mut solver());
        for ply in puzzle.board.legal_moves() {
            let (board, mut sliced) = (puzzle.board.after(ply), Solver::default());
            let slice = |tick| {
                sliced.budget = VISITS_PER_TICK;
                sliced.defence(&board, plies).ok().map(|reply| (tick, reply))
            };
            let (ticks, reply) =
                (1..=60).find_map(slice).unwrap_or_else(|| panic!("{puzzle}: {ply} is slow"));
            slowest = slowest.max(ticks);
            let board = reply.map_or(board, |reply| board.after(reply));
            assert_eq!(judge.wins(&board, plies - 1)?, ply == puzzle.key, "{puzzle}: {ply}");
        }
    }
    println!("the slowest reply takes {slowest} ticks");
    Ok(())
}
