//! Sets a position up as a saved game.

use isocade_shell::testing::Play;
use serde_json::{Value, json};

use crate::GAME;

pub type Cell = [i32; 2];

/// The first step falls on this tick at the normal speed, and two steps take fifteen.
pub const STEP: &str = "wait 8";

/// A heading and a body, head first.
pub type Snake<'a> = (&'a str, &'a [Cell]);

pub const EASTWARD: Snake = ("right", &[[10, 10], [9, 10], [8, 10]]);

/// A save of a play started with `header`, with its snakes and food moved.
pub fn save(header: &str, snakes: &[Snake], food: Cell) -> Value {
    let mut save: Value = serde_json::from_str(&GAME.play(header).save()).unwrap();
    save["rules"]["food"] = json!(food);
    for (player, (heading, body)) in snakes.iter().enumerate() {
        let snake = &mut save["rules"]["snakes"][player];
        (snake["heading"], snake["body"], snake["vacated"]) = (json!(heading), json!(body), Value::Null);
    }
    save
}

pub fn play(header: &str, snakes: &[Snake], food: Cell) -> Play {
    GAME.play(&format!("state {}", save(header, snakes, food)))
}

/// A snake wound through a field from its top left corner, with only the first `free` cells left and the
/// food right ahead.
pub fn crowded(columns: i32, rows: i32, free: i32) -> Value {
    let row = |y| (0..columns).map(move |x| [if y % 2 == 0 { x } else { columns - 1 - x }, y]);
    let body: Vec<Cell> = (0..rows).flat_map(row).skip(free as usize).collect();
    save(&format!("set field={columns}x{rows}"), &[("left", &body)], [free - 1, 0])
}

/// A snake on the large field with `points`, and food right ahead in open grass.
pub fn scoring(points: usize) -> Value {
    let row = |y| (5..35).map(move |x| [if y % 2 == 0 { x } else { 39 - x }, y]);
    let body: Vec<Cell> = (10..30).flat_map(row).skip(20).take(3 + points / 10).collect();
    save("", &[("left", &body)], [24, 10])
}
