//! Plays every person's seat as the hard computer would.

use isocade_engine::party::{SEATS, Strength};
use isocade_engine::prelude::*;

use super::controls;
use super::rules::{Computer, Position};

#[derive(Debug, Default)]
pub struct Bot {
    computers: [Computer; SEATS],
    random: Option<Random>,
}

pub fn play(position: &Position, bot: &mut Bot, hands: &mut Hands) {
    let random = bot.random.get_or_insert_with(|| Random::new(0, "bot"));
    for (seat, _) in position.lineup.people() {
        if let Some((steering, barges)) = bot.computers[seat].decide(position, seat, Strength::Hard, random) {
            let tilt = (controls::tilt(steering, hands.screen) * 100.0).round() / 100.0;
            hands.play_seat(seat, vec2(tilt, 0.0), barges);
        }
    }
    hands.wait(1);
}
