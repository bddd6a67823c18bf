//! The bot plays every person's seat as the hard computer would, by pad.

use isocade_engine::party::Strength;
use isocade_engine::prelude::*;

use super::rules::{Position, computer};

pub fn play(position: &Position, hands: &mut Hands) {
    if position.age == computer::REACTION_TICKS {
        let mut random = Random::new(position.beat.into(), "bot");
        for (seat, _) in position.lineup.people() {
            if let Some((way, leaps)) = computer::decide(position, seat, Strength::Hard, &mut random) {
                hands.play_seat(seat, way.step().as_vec2(), leaps);
            }
        }
        hands.wait(2);
        position.lineup.people().for_each(|(seat, _)| hands.play_seat(seat, Vec2::ZERO, false));
    }
    hands.wait(1);
}
