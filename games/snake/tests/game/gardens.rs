//! The mode `gardens`.

mod controls;
mod levels;
mod progress;
mod routines;
mod rules;
mod saves;
mod solver;

use isocade_snake::{Brawl, Gardens, Snake};
use serde_json::{Value, json};

isocade_shell::contract_tests!(Snake, [Gardens, Brawl], Gardens);

/// The header line for a player who has finished the first `levels`, slowly, with `stars` each.
fn veteran(levels: u32, stars: u8) -> String {
    let runs: Value =
        (1..=levels).map(|level| (level.to_string(), json!({"stars": stars, "ticks": 9000}))).collect();
    format!("stored snake-gardens-profile {}", json!({"version": 1, "profile": runs}))
}

/// The first level by the outer path, which misses the golden apple. A wall stops the snake at each corner.
const OUTER_PATH: &str = "key Right\nwait 100\nkey Down\nwait 100\nkey Left\nwait 130";
