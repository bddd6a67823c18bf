//! Snake, played through the shell as a person would play it.

mod bot;
mod controls;
mod duel;
mod feedback;
mod looks;
mod position;
mod rules;
mod saves;
mod start;

isocade_shell::contract_tests!(isocade_snake::Snake);
