//! Maze, played through the shell as a person would play it.

mod balance;
mod controls;
mod depths;
mod heist;
mod levels;
mod questions;
mod rules;
mod saves;
mod terminal;
mod tips;

use isocade_maze::{Depths, Heist, Maze};
use isocade_shell::testing::Play;
use serde_json::{Value, json};

isocade_shell::contract_tests!(Maze, [Depths, Heist], Maze);

/// A script's header for a board whose top corridor starts with `corridor`, from (1, 1) where the hero
/// stands. It leads on to the exit, as does a second way round by the left and bottom; each takes 24 steps.
fn header(options: &str, corridor: &str) -> String {
    format!("state {}", save(options, corridor))
}

fn save(options: &str, corridor: &str) -> Value {
    let mut rows = vec!["#".repeat(20), format!("#{corridor:.<18}#")];
    rows.extend(vec![format!("#.{}.#", "#".repeat(16)); 6]);
    rows.extend([format!("#{}>#", ".".repeat(17)), "#".repeat(20)]);
    let find = |letter| corridor.match_indices(letter).map(|(x, _)| [x + 1, 1]);
    let enemies =
        find("E").enumerate().map(|(id, cell)| json!({"id": id, "cell": cell, "is_hunting": false}));

    let mut save: Value = serde_json::from_str(&GAME.play(options).save()).unwrap();
    save["rules"]["plan"] = json!(rows);
    save["rules"]["attempt"]["enemies"] = enemies.collect();
    save["rules"]["attempt"]["stars"] = json!(find("*").collect::<Vec<_>>());
    save
}

/// A header for the hero one step left of the exit of `level`, after 30 turns on it.
fn at_the_exit(options: &str, level: u32) -> String {
    let mut save = save(options, "");
    let rules = &mut save["rules"];
    (rules["level"], rules["turns"], rules["level_turns"]) = (json!(level), json!(100), json!(30));
    rules["attempt"]["hero"] = json!([17, 8]);
    format!("state {save}")
}

fn play(corridor: &str) -> Play {
    GAME.play(&header("", corridor))
}
