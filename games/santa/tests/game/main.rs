//! Sober Santa's tests, in one binary to keep linking short.

mod balance;
mod controls;
mod flag;
mod goldens;
mod play;
mod rules;

use isocade_shell::testing::{Harness, Play};
use serde_json::Value;

const GAME: Harness = isocade_shell::harness!(isocade_santa::Santa);

isocade_shell::contract_tests!(GAME);

/// A number from the report's `state`.
fn figure(play: &Play, key: &str) -> f64 {
    play.state()[key].as_f64().unwrap_or_else(|| panic!("state.{key} is not a number"))
}

/// The document that the shelf holds in `slot`, or null.
fn stored(play: &Play, slot: &str) -> Value {
    let script = play.runner.app.begin_recording().script();
    let document = script.lines().find_map(|line| line.strip_prefix(&format!("stored {slot} ")));
    document.map_or(Value::Null, |document| serde_json::from_str(document).unwrap())
}
