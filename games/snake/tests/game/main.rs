//! Snake, played through the shell as a person would play it.

mod bot;
mod brawl;
mod controls;
mod duel;
mod feedback;
mod gardens;
mod looks;
mod position;
mod rules;
mod saves;
mod start;

use isocade_snake::{Brawl, Gardens, Snake};

isocade_shell::contract_tests!(Snake, [Gardens, Brawl], Snake);
