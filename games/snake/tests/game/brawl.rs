//! The mode `brawl`.

mod balance;
mod controls;
mod rules;
mod saves;

use isocade_snake::brawl::rules::Position;
use isocade_snake::{Brawl, Gardens, Snake};

isocade_shell::contract_tests!(Snake, [Gardens, Brawl], Brawl);
isocade_shell::party_tests!(Position);
