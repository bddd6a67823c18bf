//! A player for every person's seat: the hard computer, with a pad.

use isocade_engine::party::{SEATS, Strength};
use isocade_engine::prelude::*;

use super::rules::{Computer, Move, Position};

#[derive(Default)]
pub struct Bot {
    computers: [Computer; SEATS],
    random: Option<Random>,
}

/// Plays one tick.
pub fn play(Position { round, lineup, .. }: &Position, seed: u64, bot: &mut Bot, hands: &mut Hands) {
    let random = bot.random.get_or_insert_with(|| Random::new(seed, "bot"));
    for (seat, _) in lineup.people() {
        let mv = bot.computers[seat].decide(round, seat, Strength::Hard, random);
        let axis = if let Some(Move::Aim(way, _)) = mv { way.normalize_or_zero() } else { Vec2::ZERO };
        hands.play_seat(seat, axis, mv == Some(Move::Shoot));
    }
    hands.wait(1);
}
