//! Sands of Arrakis, played through the shell as a person would play it.

mod endings;
mod goldens;
mod pages;
mod play;
mod rules;
mod saves;
mod story;
mod terminal;

isocade_shell::contract_tests!(isocade_dune::SandsOfArrakis);
