//! Players and matches between them, shared by the strength tests and `examples/strength.rs`.

use std::fmt;
use std::ops::Range;

use isocade_blobs::rules::search::{Limits, NODES_PER_TICK, Progress, Search};
use isocade_blobs::rules::{Board, Cause, Holes, Outcome, Ply, Side, Size};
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

/// The engine at full strength, stopped after so many ticks, with the net or the plain evaluation.
pub fn for_ticks(ticks: u64, learned: bool) -> impl Fn(&Board, u64) -> Ply {
    move |board, seed| {
        let limits = Limits { nodes: ticks * NODES_PER_TICK, learned, ..Limits::NONE };
        let mut search = Search::new(board, limits, seed);
        (0..ticks).find(|_| search.step(NODES_PER_TICK) == Progress::Done);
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
    /// The share of the points from each opening. Its two games are not independent, so they count as one.
    shares: Vec<f64>,
}

impl Tally {
    /// The share of the points, where a draw is half a win.
    pub fn score(&self) -> f64 {
        self.shares.iter().sum::<f64>() / self.shares.len() as f64
    }

    /// Half the width of the score's 95% confidence interval.
    fn margin(&self) -> f64 {
        let (mean, count) = (self.score(), self.shares.len() as f64);
        let squares: f64 = self.shares.iter().map(|share| (share - mean) * (share - mean)).sum();
        1.96 * (squares / (count - 1.0) / count).sqrt()
    }

    /// Counts a game, and returns its points.
    fn add(&mut self, outcome: Outcome, side: Side) -> f64 {
        self.stalled += u32::from(outcome.cause == Cause::NoClones);
        let (count, points) = match outcome.winner {
            Some(winner) if winner == side => (&mut self.wins, 1.0),
            Some(_) => (&mut self.losses, 0.0),
            None => (&mut self.draws, 0.5),
        };
        *count += 1;
        points
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} won, {} drawn ({} stalled), {} lost",
            self.wins, self.draws, self.stalled, self.losses
        )?;
        write!(f, ": {:.1}% ± {:.1}", 100.0 * self.score(), 100.0 * self.margin())
    }
}

/// Plays each opening with both colours, going through `sizes` and the layouts in turn.
pub fn duel(first: Player, second: Player, sizes: &[Size], games: u32) -> Tally {
    duel_from(first, second, sizes, 0..games / 2, OPENING_PLIES)
}

/// A [`duel`] on the openings that have these seeds, each of `plies` random plies.
pub fn duel_from(first: Player, second: Player, sizes: &[Size], openings: Range<u32>, plies: u32) -> Tally {
    let mut tally = Tally::default();
    for opening in openings {
        let index = opening as usize;
        let start = Board::start(sizes[index % sizes.len()], Holes::ALL[index % Holes::ALL.len()]);
        let as_red = tally.add(play([first, second], start, plies, opening), Side::Red);
        let as_blue = tally.add(play([second, first], start, plies, opening), Side::Blue);
        tally.shares.push(as_red.midpoint(as_blue));
    }
    tally
}

/// Red's player comes first.
fn play(players: [Player; 2], mut board: Board, mut random_plies: u32, seed: u32) -> Outcome {
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    loop {
        if let Some(outcome) = board.outcome() {
            return outcome;
        }
        let player = if random_plies > 0 { &random } else { players[board.turn as usize] };
        random_plies = random_plies.saturating_sub(1);
        board = after(&board, player(&board, seeds.next_u64()));
    }
}
