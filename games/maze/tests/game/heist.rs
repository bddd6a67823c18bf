//! Heist: its rules on set positions, its balance, and play through the shell.

mod balance;
mod playing;
mod rules;

use isocade_maze::heist::rules::Position;
use isocade_maze::{Depths, Heist, Maze};

isocade_shell::contract_tests!(Maze, [Depths, Heist], Heist);
isocade_shell::party_tests!(Position);
