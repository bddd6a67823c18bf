//! Marble Race Creator, from its physics to its screens.

mod double_taps;
mod editing;
mod grand_prix;
mod keeping;
mod library;
mod machines;
mod marks;
mod mechanisms;
mod physics;
mod playing;
mod racing;
mod sharing;
mod sizes;
mod tips;

use isocade_engine::prelude::*;
use isocade_marbles::rules::{Heading, Kind, Piece, Race, Track, catalogue, exchange};
use isocade_marbles::{GrandPrix, Machines, Marbles};
use isocade_shell::testing::Play;
use serde_json::{Value, json};

/// Builds a track of four pieces that brings every marble home.
const OWN_TRACK: &str =
    "tap 320 200\ntap @piece-ramp\ntap @next\ntap @piece-curve\ntap @next\ntap @piece-finish\ntap @next";
const RECENT: &str = "tap @library\ntap @tab-recent";
const SLOTS: &str = "tap @library\ntap @tab-slots";

isocade_shell::contract_tests!(Marbles, [Machines, GrandPrix], Marbles);

fn piece(kind: Kind, x: i32, z: i32, level: i32, quarters: i32) -> Piece {
    Piece { kind, cell: ivec2(x, z), level, heading: Heading::new(quarters) }
}

fn crowd(count: usize) -> impl Iterator<Item = Piece> {
    (0..count as i32).map(|index| piece(Kind::Straight, index % 24, index / 24 % 24, index / 576 * 2, 0))
}

fn routed(signs: &str) -> Track {
    catalogue::routed(ivec2(1, 3), signs).unwrap()
}

fn run_out(mut race: Race) -> Race {
    while !race.is_over() {
        race.tick(&mut |_| {});
    }
    race
}

fn paste(track: &Track) -> String {
    format!("paste {}\nwait 1", exchange::to_code(track))
}

/// A header that starts from the file of `track`.
fn load(track: &Track) -> String {
    format!("state {}", exchange::to_json(track).replace('\n', ""))
}

/// A play with `track` on the grid.
fn play_on(track: &Track) -> Play {
    GAME.play(&paste(track))
}

/// A new run of the program, with the profile of `play` and no save.
fn reopen(play: &Play, header: &str) -> Play {
    let profile = Some(play.profile()).filter(Value::is_object).unwrap_or(json!({}));
    GAME.play(&format!("stored marbles-profile {}\n{header}", json!({"version": 1, "profile": profile})))
}

fn track_of(play: &Play) -> Track {
    exchange::from_text(play.state()["code"].as_str().unwrap()).unwrap()
}
