//! Maze, played through the shell as a person would play it.

mod controls;
mod goldens;
mod position;
mod questions;
mod rules;
mod saves;
mod teaching;
mod terminal;

use isocade_shell::testing::Harness;

const GAME: Harness = isocade_shell::harness!(isocade_maze::Maze);

isocade_shell::contract_tests!(GAME);
