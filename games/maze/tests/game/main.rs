//! Maze, played through the shell as a person would play it.

mod balance;
mod controls;
mod goldens;
mod levels;
mod position;
mod questions;
mod rules;
mod saves;
mod teaching;
mod terminal;

isocade_shell::contract_tests!(isocade_maze::Maze);
