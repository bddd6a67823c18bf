//! Measures the computer player: the cost of a tick, each level against the one below, the net against the
//! plain evaluation, and the engine at 50 ms a move against two reference players. It takes about 4 minutes.
//!
//! `cargo run --release -p isocade-blobs --example strength [ticks] [levels] [net] [timed]`
//!
//! Or it plays any UAI program on 7x7, at 20 ms a move, two games for each opening:
//!
//! `cargo run --release -p isocade-blobs --example strength versus FIRST_SEED OPENINGS PROGRAM [ARGUMENT...]`

#[path = "../tests/game/arena.rs"]
mod arena;

use std::cell::RefCell;
use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use arena::{duel, duel_from, engine, for_ticks, material, random};
use isocade_blobs::rules::search::{Level, Limits, NODES_PER_TICK, Progress, Search};
use isocade_blobs::rules::{Board, Holes, Ply, Size};

/// Enough random plies that two openings are seldom alike.
const LONG_OPENING: u32 = 4;
const VERSUS_MS: u64 = 20;
/// Nodes between looks at the clock, as over UAI.
const SLICE_NODES: u64 = 1_000;

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match &words[..] {
        [name, rest @ ..] if name == "versus" => versus(rest),
        wanted => measure(wanted),
    };
    result.inspect_err(|cause| eprintln!("{cause}")).map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
}

fn measure(wanted: &[String]) -> Result<(), String> {
    let parts: [(&str, fn()); 4] = [("ticks", ticks), ("levels", levels), ("net", net), ("timed", timed)];
    if let Some(unknown) = wanted.iter().find(|&word| parts.iter().all(|&(name, _)| word != name)) {
        return Err(format!("{unknown:?} is not ticks, levels, net, timed or versus"));
    }
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure();
        }
    }
    Ok(())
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

fn net() {
    for size in Size::ALL {
        let tally = duel_from(&for_ticks(5, true), &for_ticks(5, false), &[size], 0..100, LONG_OPENING);
        println!("net against plain, 5 ticks each, size {}: {tally}", size.width());
    }
    let master = Level::Master.limits();
    let plain = Limits { nodes: 110 * NODES_PER_TICK, learned: false, ..master };
    let tally = duel_from(&engine(master), &engine(plain), &[Size::Eight], 0..30, LONG_OPENING);
    println!("master against 110 plain ticks, size 8: {tally}");
}

fn timed() {
    println!("50 ms against greedy: {}", duel(&think(50), &material(1), &[Size::Seven], 20));
    println!("50 ms against three plies: {}", duel(&think(50), &material(3), &[Size::Seven], 20));
}

fn versus(words: &[String]) -> Result<(), String> {
    let [first, count, program, arguments @ ..] = words else {
        return Err("expected: versus FIRST_SEED OPENINGS PROGRAM [ARGUMENT...]".into());
    };
    let (Ok(first), Ok(count @ 2..)) =
        (first.parse::<u16>().map(u32::from), count.parse::<u16>().map(u32::from))
    else {
        return Err("FIRST_SEED is a number from 0 to 65535, and OPENINGS one from 2".into());
    };
    let mut child = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|cause| format!("{program}: {cause}"))?;
    let pipes =
        RefCell::new((child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines()));
    // Sends a command, and returns the rest of the first line that starts with `answer`.
    let ask = |command: &str, answer: &str| {
        let (input, lines) = &mut *pipes.borrow_mut();
        writeln!(input, "{command}").ok()?;
        lines.map_while(Result::ok).find_map(|line| Some(line.strip_prefix(answer)?.to_owned()))
    };
    let rival = |board: &Board, _| {
        let answer = ask(&format!("position fen {board}\ngo movetime {VERSUS_MS}"), "bestmove ");
        let word = answer
            .as_deref()
            .and_then(|rest| rest.split_whitespace().next())
            .expect("the program gave no move");
        let ply = word.parse().ok().or_else(|| board.clone_to(word.parse().ok()?));
        ply.filter(|&ply| board.check(ply).is_ok()).unwrap_or_else(|| panic!("{word} is illegal in {board}"))
    };
    let tally = ask("uai", "uaiok")
        .map(|_| duel_from(&think(VERSUS_MS), &rival, &[Size::Seven], first..first + count, LONG_OPENING));
    child.kill().and_then(|()| child.wait()).map_err(|cause| format!("{program}: {cause}"))?;
    println!("{VERSUS_MS} ms against {program}: {}", tally.ok_or(format!("{program} does not speak UAI"))?);
    Ok(())
}

/// The search of `go movetime`.
fn think(ms: u64) -> impl Fn(&Board, u64) -> Ply {
    move |board, seed| {
        let deadline = Instant::now() + Duration::from_millis(ms);
        let mut search = Search::new(board, Limits::NONE, seed);
        while search.step(SLICE_NODES) == Progress::Thinking && Instant::now() < deadline {}
        search.best_move().unwrap()
    }
}
