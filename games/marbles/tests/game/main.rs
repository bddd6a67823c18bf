//! Marble Race Creator, from its physics to its screens.

mod coaching;
mod editing;
mod goldens;
mod library;
mod physics;
mod playing;
mod racing;
mod sharing;

use isocade_engine::prelude::*;
use isocade_marbles::Marbles;
use isocade_marbles::rules::{Heading, Kind, Piece, Track, catalogue, exchange};
use isocade_shell::testing::{Harness, Play};

const GAME: Harness = isocade_shell::harness!(Marbles);

isocade_shell::contract_tests!(GAME);

fn piece(kind: Kind, x: i32, z: i32, level: i32, quarters: i32) -> Piece {
    Piece { kind, cell: ivec2(x, z), level, heading: Heading::new(quarters) }
}

fn routed(signs: &str) -> Track {
    catalogue::routed(ivec2(1, 3), signs).unwrap()
}

/// A play with `track` on the grid.
fn play_on(track: &Track) -> Play {
    GAME.play(&format!("paste {}\nwait 1", exchange::to_code(track)))
}

fn track_of(play: &Play) -> Track {
    exchange::from_text(play.state()["code"].as_str().unwrap()).unwrap()
}

#[track_caller]
fn assert_shows(play: &mut Play, words: &str) {
    let text = play.report().text;
    assert!(text.iter().any(|line| line.contains(words)), "{words:?} is not in {text:?}");
}
