//! Players and matches between them, shared by the strength tests and `examples/strength.rs`.

use std::fmt;

use isocade_blobs::rules::search::{Limits, Search};
use isocade_blobs::rules::{Board, Cause, Holes, Ply, Side, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Chooses a move in a game that goes on, given a seed.
pub type Player<'a> = &'a dyn Fn(&Board, u64) -> Ply;

/// Random plies before the players take over, so that games differ.
const OPENING_PLIES: u32 = 2;

/// The engine, run to its limits.
pub fn engine(limits: Limits) -> impl Fn(&Board, u64) -> Ply {
    move |board, seed| {
        let mut search = Search::new(board, limits, seed);
        search.step(u64::MAX);
        search.best_move().unwrap()
    }
}

/// Any legal move.
pub fn random(board: &Board, seed: u64) -> Ply {
    best_by(board, seed, |_| 0)
}

/// A plain search that counts blobs and shares only the rules with the engine. At one ply it is greedy.
pub fn material(depth: u8) -> impl Fn(&Board, u64) -> Ply {
    move |board, seed| best_by(board, seed, |ply| -negamax(&after(board, ply), depth - 1, -2000, 2000))
}

fn best_by(board: &Board, seed: u64, score: impl Fn(Ply) -> i32) -> Ply {
    let mut ties = Xoshiro256PlusPlus::seed_from_u64(seed);
    board.legal_moves().max_by_key(|&ply| (score(ply), ties.next_u32())).unwrap()
}

fn after(board: &Board, ply: Ply) -> Board {
    let mut next = *board;
    next.play(ply).unwrap();
    next
}

fn negamax(board: &Board, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    let lead = board.count(board.turn) as i32 - board.count(board.turn.other()) as i32;
    if let Some(outcome) = board.outcome() {
        return outcome.winner.map_or(0, |_| 1000 * lead.signum() + lead);
    }
    if depth == 0 {
        return lead;
    }
    for ply in board.legal_moves() {
        alpha = alpha.max(-negamax(&after(board, ply), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The results of the first player.
#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    /// The draws that came of 100 plies without a clone.
    pub stalled: u32,
    pub losses: u32,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} won, {} drawn ({} stalled), {} lost", self.wins, self.draws, self.stalled, self.losses)
    }
}

/// Plays each opening with both colours, going through `sizes` and the layouts in turn.
pub fn duel(first: Player, second: Player, sizes: &[Size], games: u32) -> Tally {
    let mut tally = Tally::default();
    for game in 0..games {
        let pair = game as usize / 2;
        let first_side = if game % 2 == 0 { Side::Red } else { Side::Blue };
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(u64::from(game / 2));
        let mut board = Board::start(sizes[pair % sizes.len()], Holes::ALL[pair % Holes::ALL.len()]);
        for _ in 0..OPENING_PLIES {
            board = after(&board, random(&board, seeds.next_u64()));
        }
        let outcome = loop {
            if let Some(outcome) = board.outcome() {
                break outcome;
            }
            let player = if board.turn == first_side { first } else { second };
            board = after(&board, player(&board, seeds.next_u64()));
        };
        tally.stalled += u32::from(outcome.cause == Cause::NoClones);
        match outcome.winner {
            Some(side) if side == first_side => tally.wins += 1,
            Some(_) => tally.losses += 1,
            None => tally.draws += 1,
        }
    }
    tally
}
