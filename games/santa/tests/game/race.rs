//! The mode `race`.

mod balance;
mod playing;
mod rules;

use isocade_santa::race::rules::Position;
use isocade_santa::{Deliveries, Race, Santa};

isocade_shell::contract_tests!(Santa, [Deliveries, Race], Race);
isocade_shell::party_tests!(Position);
