//! The Machines edition: its puzzles, what it takes to solve them, and playing them.

mod playing;
mod puzzles;

use isocade_marbles::{GrandPrix, Machines, Marbles};

isocade_shell::contract_tests!(Marbles, [Machines, GrandPrix], Machines);
