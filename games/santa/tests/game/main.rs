//! Sober Santa's tests, in one binary to keep linking short.

mod balance;
mod controls;
mod flag;
mod goldens;
mod play;
mod rules;

isocade_shell::contract_tests!(isocade_santa::Santa);
