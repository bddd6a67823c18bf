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

use isocade_shell::testing::Harness;

const GAME: Harness = isocade_shell::harness!(isocade_snake::Snake);

isocade_shell::contract_tests!(GAME);
