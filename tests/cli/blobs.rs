//! What needs Blob Wars: a whole game by its bot, and its engine.

use crate::sandbox::{Outcome, Sandbox};

#[test]
fn a_recorded_bot_game_replays_to_the_same_frame_at_any_vector_level() {
    let sandbox = Sandbox::new();
    let played = sandbox.run("run blobs --bot --shot b.png --record b.txt").json();
    assert!(["won", "lost", "draw"].contains(&played["status"].as_str().unwrap()));
    for level in ["", "off"] {
        let mut replay = sandbox.command("run blobs --script b.txt --shot again.png");
        assert_eq!(Outcome::of(replay.env("ISOCADE_SIMD", level)).json(), played);
        assert!(sandbox.read("again.png") == sandbox.read("b.png"));
    }
}

#[test]
fn uai_answers_on_standard_output() {
    let outcome = Sandbox::new().feed("uai", "uai\nisready\nposition startpos\ngo depth 2\n");
    for answer in ["uaiok", "readyok", "bestmove "] {
        assert!(outcome.text().lines().any(|line| line.starts_with(answer)), "{outcome:?}");
    }
}

#[test]
fn uai_reads_marked_utf_16_and_any_line_ending() {
    let input: Vec<u8> = "\u{feff}isready\rperft 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Sandbox::new().feed("uai", input).text(), "readyok\nnodes 16\n");
}

#[test]
fn uai_explains_a_line_that_it_cannot_read_and_still_answers_every_go() {
    let long = "x".repeat(1 << 20);
    let lines: [&[u8]; 5] = [
        b"isready \xe9",
        long.as_bytes(),
        b"go depth 1 caf\xe9",
        b"go nodes 800 simulations 800",
        b"perft 1",
    ];
    let outcome = Sandbox::new().feed("uai", lines.join(&b'\n'));
    let answers: Vec<_> = outcome.text().lines().filter(|line| !line.starts_with("info depth")).collect();
    let expected = [
        "info string line 1 is not UTF-8",
        "info string the line is longer than",
        "info string line 3 is not UTF-8",
        "bestmove ",
        "info string ignoring",
        "bestmove ",
        "nodes 16",
    ];
    assert_eq!(answers.len(), expected.len(), "{answers:?}");
    assert!(answers.iter().zip(expected).all(|(answer, start)| answer.starts_with(start)), "{answers:?}");
}
