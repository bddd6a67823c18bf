//! Sober Santa's tests, in one binary to keep linking short.

mod balance;
mod controls;
mod flag;
mod goldens;
mod play;
mod rules;

use isocade_shell::testing::{Harness, Play};

const GAME: Harness = isocade_shell::harness!(isocade_santa::Santa);

isocade_shell::contract_tests!(GAME);

/// A number from the report's `state`.
fn figure(play: &Play, key: &str) -> f64 {
    play.state()[key].as_f64().unwrap_or_else(|| panic!("state.{key} is not a number"))
}
