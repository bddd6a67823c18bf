//! Measures the computer player: the cost of a tick, each level against the one below, and the engine at
//! 50 ms a move against two reference players. It takes about 100 seconds.
//!
//! `cargo run --release -p isocade-blobs --example strength [ticks] [levels] [timed]`

#[path = "../tests/game/arena.rs"]
mod arena;

use std::env;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use arena::{duel, engine, material, random};
use isocade_blobs::rules::search::{Level, Limits, NODES_PER_TICK, Progress, Search};
use isocade_blobs::rules::{Board, Holes, Ply, Size};

const MOVE_TIME: Duration = Duration::from_millis(50);

fn main() -> ExitCode {
    let parts: [(&str, fn()); 3] = [("ticks", ticks), ("levels", levels), ("timed", timed)];
    let wanted: Vec<_> = env::args_os().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|&word| parts.iter().all(|&(name, _)| word != name)) {
        eprintln!("{unknown:?} is not ticks, levels or timed");
        return ExitCode::from(2);
    }
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure();
        }
    }
    ExitCode::SUCCESS
}

/// Times the ticks of master's moves in one game against hard.
fn ticks() {
    let mut board = Board::start(Size::Eight, Holes::Open);
    let (mut times, mut depths) = (Vec::new(), Vec::new());
    while board.outcome().is_none() {
        // Both runs do the same work, so the faster tick is the one that the scheduler left alone.
        let [(search, first), (_, second)] = [(); 2].map(|()| time_ticks(&board));
        times.extend(first.into_iter().zip(second).map(|(first, second)| first.min(second)));
        depths.push(search.depth);
        board.play(search.best_move().unwrap()).unwrap();
        if board.outcome().is_none() {
            board.play(engine(Level::Hard.limits())(&board, 0)).unwrap();
        }
    }
    times.sort();
    depths.sort();
    let (median, p99) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    println!(
        "a tick: median {median:.0?}, p99 {p99:.0?}; master's median depth {}",
        depths[depths.len() / 2]
    );
}

/// The first tick includes the setup.
fn time_ticks(board: &Board) -> (Search, Vec<Duration>) {
    let mut times = Vec::new();
    let mut started = Instant::now();
    let mut search = Search::new(board, Level::Master.limits(), 0);
    loop {
        let progress = search.step(NODES_PER_TICK);
        times.push(started.elapsed());
        started = Instant::now();
        if progress == Progress::Done {
            return (search, times);
        }
    }
}

fn levels() {
    let easy = engine(Level::Easy.limits());
    println!("easy against random: {}", duel(&easy, &random, &Size::ALL, 300));
    println!("easy against greedy: {}", duel(&easy, &material(1), &Size::ALL, 300));
    for (pair, games) in Level::ALL.windows(2).zip([300, 300, 30]) {
        let tally = duel(&engine(pair[1].limits()), &engine(pair[0].limits()), &Size::ALL, games);
        println!("{} against {}: {tally}", pair[1].name(), pair[0].name());
    }
}

fn timed() {
    println!("50 ms against greedy: {}", duel(&think, &material(1), &[Size::Seven], 20));
    println!("50 ms against three plies: {}", duel(&think, &material(3), &[Size::Seven], 20));
}

fn think(board: &Board, seed: u64) -> Ply {
    let started = Instant::now();
    let mut search = Search::new(board, Limits::NONE, seed);
    while search.step(NODES_PER_TICK) == Progress::Thinking && started.elapsed() < MOVE_TIME {}
    search.best_move().unwrap()
}
