//! Turns each person's direction and button into moves.

use isocade_engine::prelude::*;

use super::layout::Pitch;
use super::rules::{Move, Position};

pub fn read(position: &Position, tick: &Tick, moves: &mut Moves<Move>) {
    let pitch = Pitch::new(tick.screen);
    for (_, seat) in position.lineup.people() {
        let input = tick.input.of_seat(seat, tick.screen.bounds);
        if let Some(direction) = input.turn {
            moves.push_early(seat, Move::Turn(pitch.way(direction)));
        }
        if input.acts {
            moves.push_for(seat, Move::Act);
        }
    }
}
