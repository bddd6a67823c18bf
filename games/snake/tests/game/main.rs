//! Snake, played through the shell as a person would play it.

mod bot;
mod controls;
mod duel;
mod feedback;
mod goldens;
mod looks;
mod position;
mod rules;
mod saves;
mod start;

use isocade_shell::testing::{Harness, Play};
use serde_json::Value;

const GAME: Harness = isocade_shell::harness!(isocade_snake::Snake);

isocade_shell::contract_tests!(GAME);

fn has_target(play: &Play, id: &str) -> bool {
    play.runner.app.targets().iter().any(|target| target.id == *id)
}

/// The document that the shelf holds in `slot`, or null.
fn stored(play: &Play, slot: &str) -> Value {
    let script = play.runner.app.begin_recording().script();
    let document = script.lines().find_map(|line| line.strip_prefix(&format!("stored {slot} ")));
    document.map_or(Value::Null, |document| serde_json::from_str(document).unwrap())
}

/// The play as a later release would open it: without the transient part of its save.
fn reopened(play: &Play) -> Play {
    let mut save: Value = serde_json::from_str(&play.save()).unwrap();
    save["transient"].take();
    GAME.play(&format!("state {save}"))
}
