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
