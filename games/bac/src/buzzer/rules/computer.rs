//! The computers. Each reads for a while, is right or slips, and never looks at another's pick.

use isocade_engine::party::Strength;
use isocade_engine::prelude::*;

use super::{Event, Move, Position};

/// How someone plays.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// The least and the most seconds that a pick takes. Most are near the middle.
    pub reading: (f32, f32),
    /// The share of picks that are right.
    pub accuracy: f32,
    /// The earliest and the latest second of a throw.
    pub aiming: (f32, f32),
    /// The share of questions on which it thinks of throwing.
    pub mischief: f32,
}

impl Habits {
    pub fn of(strength: Strength) -> Self {
        match strength {
            Strength::Easy => {
                Self { reading: (3.2, 6.6), accuracy: 0.55, aiming: (1.0, 4.0), mischief: 0.25 }
            }
            Strength::Normal => {
                Self { reading: (1.6, 4.0), accuracy: 0.82, aiming: (0.6, 2.0), mischief: 0.7 }
            }
            Strength::Hard => Self { reading: (1.0, 2.5), accuracy: 0.93, aiming: (0.4, 0.8), mischief: 1.0 },
        }
    }

    /// What it does in `seat` on this tick of an open question.
    pub fn decide(self, position: &Position, seat: usize) -> Option<Move> {
        let chance = |purpose| position.chance(seat, purpose);
        let tick_within = |(least, most), share| seconds(math::lerp(least, most, share));
        let pupil = &position.pupils[seat];
        if pupil.pick.is_none() && position.age >= tick_within(self.reading, (chance(0) + chance(1)) / 2.0) {
            let slip = if chance(2) < self.accuracy { 0 } else { 1 + (chance(3) * 3.0) as usize };
            return Some(Move::Pick(Direction::ALL[(position.right() as usize + slip) % 4]));
        }
        let is_due = position.age == tick_within(self.aiming, chance(4)) && chance(5) < self.mischief;
        (is_due && pupil.balls > 0 && position.target(seat).is_some()).then_some(Move::Throw)
    }
}

impl Position {
    pub(super) fn play_computers(&mut self, events: &mut Vec<Event>) {
        for seat in self.seats_in_turn() {
            if let Some(mv) = self.lineup.0[seat].and_then(|it| Habits::of(it).decide(self, seat)) {
                self.make(seat, mv, events);
            }
        }
    }
}
