//! Each person's direction and button, into moves.

use isocade_engine::prelude::*;

use super::rules::{Move, Position};

/// The roof slants across the frame, so a diagonal steers as hard as left or right.
const DIAGONAL_GAIN: f32 = 1.42;

pub fn play(position: &Position, tick: &Tick, moves: &mut Moves<Move>) {
    for (index, seat) in position.lineup.people().filter(|_| !position.is_over()) {
        let input = tick.input.of_seat(seat, tick.screen.bounds);
        let steering = (input.axis.x * DIAGONAL_GAIN).clamp(-1.0, 1.0);
        if steering != position.runners[index].steering {
            moves.push_for(seat, Move::Steer(steering));
        }
        if input.acts {
            moves.push_for(seat, Move::Barge);
        }
    }
}

/// The tilt of a stick that gives `steering`.
pub fn tilt(steering: f32, screen: &Screen) -> f32 {
    steering.signum() * math::lerp(screen.dead_zone(), 1.0, steering.abs() / DIAGONAL_GAIN)
}
