//! Sober Santa's tests, in one binary to keep linking short.

mod balance;
mod controls;
mod deliveries;
mod flag;
mod play;
mod race;
mod rules;

use isocade_engine::prelude::*;
use isocade_santa::rules::{Event, Move, Position};
use isocade_santa::{Deliveries, Santa};

isocade_shell::contract_tests!(Santa, [Deliveries], Santa);

/// A run at 329 m, as the first release saved it.
fn first_release() -> serde_json::Value {
    serde_json::from_str(include_str!("../first-release.json")).unwrap()
}

fn hold(run: &mut Position, steering: f32, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    run.play(Seat::Any, Move::Steer(steering), &mut events);
    (0..ticks).for_each(|_| run.tick(&mut events));
    events
}
