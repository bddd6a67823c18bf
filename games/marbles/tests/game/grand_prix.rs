//! The Grand Prix edition: its rules, what it takes to win, and playing it.

mod playing;
mod racing;
mod strategy;

use isocade_marbles::grand_prix::rules::Position;
use isocade_marbles::{GrandPrix, Machines, Marbles};

isocade_shell::contract_tests!(Marbles, [Machines, GrandPrix], GrandPrix);
isocade_shell::party_tests!(Position);
