//! The bot: the hard computer's choices, on each person's pad.

use isocade_engine::party::Strength;
use isocade_engine::prelude::*;

use super::layout::Pitch;
use super::rules::computer::{self, Plan};
use super::rules::{Position, STEP};

pub fn play(position: &Position, hands: &mut Hands) {
    let pitch = Pitch::new(hands.screen);
    for (seat, _) in position.lineup.people() {
        let brawler = &position.brawlers[seat];
        // Like a computer, it chooses on entering a cell. It looks up every other tick.
        let is_due = brawler.progress < 2 * brawler.speed() || brawler.progress >= STEP;
        if is_due && brawler.dash == 0 && !position.is_resting(seat) {
            let Plan { way, acts } = computer::plan(position, seat, Strength::Hard, true);
            let axis = if way == brawler.way() { IVec2::ZERO } else { pitch.way(way).step() };
            hands.play_seat(seat, axis.as_vec2(), acts);
        }
    }
    hands.wait(1);
    position.lineup.people().for_each(|(seat, _)| hands.play_seat(seat, Vec2::ZERO, false));
    hands.wait(1);
}
