//! Plays every person's seat as a hard computer would.

use isocade_engine::party::Strength;
use isocade_engine::prelude::*;

use super::rules::{Habits, Move, Phase, Position};

pub fn play(position: &Position, hands: &mut Hands) {
    for (seat, _) in position.lineup.people() {
        let mv = Habits::of(Strength::Hard).decide(position, seat).filter(|_| position.phase == Phase::Open);
        let axis = if let Some(Move::Pick(way)) = mv { way.step().as_vec2() } else { Vec2::ZERO };
        hands.play_seat(seat, axis, mv == Some(Move::Throw));
    }
    hands.wait(1);
}
