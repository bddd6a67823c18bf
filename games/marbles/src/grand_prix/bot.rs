//! A hard computer at each person's pad.

use isocade_engine::party::{SEATS, Strength};
use isocade_engine::prelude::*;

use super::rules::Position;
use super::rules::computer::Driver;

#[derive(Default)]
pub struct Bot {
    drivers: [Driver; SEATS],
    is_pressing: [bool; SEATS],
    random: Option<Random>,
}

impl Bot {
    pub fn play(&mut self, seed: u64, position: &Position, hands: &mut Hands) {
        let random = self.random.get_or_insert_with(|| Random::new(seed, "bot"));
        for (seat, _) in position.lineup.people() {
            let (lean, acts) = self.drivers[seat].decide(&position.race, seat, Strength::Hard, random);
            self.is_pressing[seat] = acts && !self.is_pressing[seat];
            hands.play_seat(seat, lean, self.is_pressing[seat]);
        }
        hands.wait(1);
    }
}
