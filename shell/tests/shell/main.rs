//! The shell, tested round the smallest possible game.

mod flow;
mod ripe;
mod screens;
mod storing;

use isocade_shell::testing::Harness;

const GAME: Harness = isocade_shell::harness!(ripe::Ripe);

isocade_shell::contract_tests!(GAME);
