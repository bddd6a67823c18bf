//! The mode `buzzer`.

mod controls;
mod routines;
mod rules;
mod words;

use isocade_bac::buzzer::rules::{Event, Move, Phase, Position};
use isocade_bac::{Buzzer, Deck, PetitBac};
use isocade_engine::party::{Contest, Lineup};
use isocade_engine::prelude::*;

isocade_shell::contract_tests!(PetitBac, [Deck, Buzzer], Buzzer);
isocade_shell::party_tests!(Position);

/// Four people, as the first words come up.
fn opened() -> Position {
    let mut position = Position::between(Lineup::default(), 0);
    run_to(&mut position, Phase::Open);
    position
}

fn run_to(position: &mut Position, phase: Phase) {
    while position.phase != phase {
        assert_ne!(position.phase, Phase::Over, "it never came to {phase:?}");
        wait(position, 1);
    }
}

fn wait(position: &mut Position, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| position.tick(&mut events));
    events
}

fn make(position: &mut Position, seat: usize, mv: Move) -> Vec<Event> {
    let mut events = Vec::new();
    position.play(Seat::ALL[seat], mv, &mut events);
    events
}

/// The right direction, or the one that is `slip` after it.
fn way(position: &Position, slip: usize) -> Direction {
    Direction::ALL[(position.right() as usize + slip) % 4]
}
