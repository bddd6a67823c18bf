//! Marble Race Creator, from its physics to its screens.

mod coaching;
mod double_taps;
mod editing;
mod goldens;
mod keeping;
mod library;
mod physics;
mod playing;
mod racing;
mod sharing;
mod sizes;

use isocade_engine::prelude::*;
use isocade_marbles::Marbles;
use isocade_marbles::rules::{Heading, Kind, Piece, Track, catalogue, exchange};
use isocade_shell::testing::{Harness, Play};
use serde_json::{Value, json};

const GAME: Harness = isocade_shell::harness!(Marbles);

/// Builds a track of four pieces that brings every marble home.
const OWN_TRACK: &str =
    "tap 320 200\ntap @piece-ramp\ntap @next\ntap @piece-curve\ntap @next\ntap @piece-finish\ntap @next";

isocade_shell::contract_tests!(GAME);

fn piece(kind: Kind, x: i32, z: i32, level: i32, quarters: i32) -> Piece {
    Piece { kind, cell: ivec2(x, z), level, heading: Heading::new(quarters) }
}

fn routed(signs: &str) -> Track {
    catalogue::routed(ivec2(1, 3), signs).unwrap()
}

fn paste(track: &Track) -> String {
    format!("paste {}\nwait 1", exchange::to_code(track))
}

/// A play with `track` on the grid.
fn play_on(track: &Track) -> Play {
    GAME.play(&paste(track))
}

/// The profile that the shell holds, or null.
fn profile(play: &Play) -> Value {
    let header = play.runner.app.begin_recording().script();
    let stored = header.lines().find_map(|line| line.strip_prefix("stored marbles-profile "));
    stored.map_or(Value::Null, |text| serde_json::from_str::<Value>(text).unwrap()["profile"].take())
}

/// A new run of the program, with the profile of `play` and no save.
fn reopen(play: &Play, header: &str) -> Play {
    let profile = Some(profile(play)).filter(Value::is_object).unwrap_or(json!({}));
    GAME.play(&format!("stored marbles-profile {}\n{header}", json!({"version": 1, "profile": profile})))
}

fn track_of(play: &Play) -> Track {
    exchange::from_text(play.state()["code"].as_str().unwrap()).unwrap()
}

#[track_caller]
fn assert_shows(play: &mut Play, words: &str) {
    let text = play.report().text;
    assert!(text.iter().any(|line| line.contains(words)), "{words:?} is not in {text:?}");
}
