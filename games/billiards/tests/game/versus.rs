//! The mode `versus`.

mod playing;
mod rules;
mod strategy;

use isocade_billiards::rules::physics::Ball;
use isocade_billiards::versus::rules::Position;
use isocade_billiards::versus::rules::tuning::{FUSE_TICKS, SUNK_TICKS};
use isocade_billiards::{Billiards, Fuses, Versus};
use isocade_engine::glam::dvec2;
use isocade_engine::party::{Contest, Lineup, SEATS};

isocade_shell::contract_tests!(Billiards, [Fuses, Versus], Versus);
isocade_shell::party_tests!(Position);

/// Four people, and a table with only these balls on it. The other cue balls lie along the left cushion.
fn table_of(balls: &[(usize, f64, f64)]) -> Position {
    let mut position = Position::between(Lineup::default(), 0);
    let round = &mut position.round;
    for (index, ball) in round.balls.iter_mut().enumerate() {
        *ball =
            Ball { pocketed: index >= SEATS, ..Ball::at(dvec2(-18.0, 2.5 * (index % SEATS) as f64 - 4.0)) };
        round.timers[index] = if index < SEATS { SUNK_TICKS } else { FUSE_TICKS };
    }
    balls.iter().for_each(|&(index, x, y)| round.balls[index] = Ball::at(dvec2(x, y)));
    position
}
