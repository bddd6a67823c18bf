//! Sands of Arrakis, played through the shell as a person would play it.

mod endings;
mod goldens;
mod pages;
mod play;
mod saves;
mod terminal;

use isocade_shell::testing::Harness;

const GAME: Harness = isocade_shell::harness!(isocade_dune::SandsOfArrakis);

isocade_shell::contract_tests!(GAME);
