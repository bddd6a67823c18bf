//! Checking a round that came from a file.

use isocade_engine::Invalid;

use super::physics::Ball;
use super::tuning::*;
use super::{CUE, LAST_TABLE, Outcome, Round};

/// What rounding may leave of an overlap, in radii.
const TOLERANCE: f64 = 1e-6;
/// More than the hardest shot has, with its spin. Energy never rises, so this also bounds how long balls roll.
const MAX_ENERGY: f64 = HARDEST_SPEED * HARDEST_SPEED;

impl Round {
    /// Fails, naming the field, unless play can go on from this round.
    pub fn validate(&self) -> Result<(), Invalid> {
        Invalid::range("table", self.table, 1, LAST_TABLE)?;
        Invalid::range("reds", self.reds.into(), 1, MAX_REDS)?;
        Invalid::range("the number of balls", self.balls.len(), usize::from(self.reds) + 1, MAX_BALLS)?;
        Invalid::range("ticks_left", self.ticks_left.unwrap_or(0), 0, FUSE_TICKS)?;
        Invalid::range("scratches", self.scratches, 0, self.shots)?;
        Invalid::range("streak", self.streak, 0, MAX_STREAK)?;
        Invalid::range("the balls’ energy", self.balls.iter().map(Ball::energy).sum(), 0.0, MAX_ENERGY)?;
        validate_places(&self.balls)?;
        Invalid::unless(
            (self.ticks_left == Some(0)) == (self.outcome == Some(Outcome::TimeUp)),
            "outcome disagrees with ticks_left",
        )?;
        Invalid::unless(
            self.is_lost() || (self.bombs_left() == 0) == (self.outcome == Some(Outcome::Cleared)),
            "outcome disagrees with the bombs left",
        )?;
        Invalid::unless(!(self.is_ready() && self.balls[CUE].pocketed), "the cue ball is missing")
    }
}

/// Fails unless each of `balls` is at rest in a pocket, or on the cloth and clear of the others.
pub(crate) fn validate_places(balls: &[Ball]) -> Result<(), Invalid> {
    (0..balls.len()).try_for_each(|index| validate_place(balls, index))
}

fn validate_place(balls: &[Ball], index: usize) -> Result<(), Invalid> {
    let ball = &balls[index];
    if ball.pocketed {
        let is_at_rest = !ball.is_moving() && ball.position.abs().cmple(CLOTH).all();
        return Invalid::unless(is_at_rest, format_args!("ball {index} is pocketed but not in a pocket"));
    }
    let is_on_table = PHYSICS.table.holds(ball.position, ARCADE.radius - TOLERANCE);
    Invalid::unless(is_on_table, format_args!("ball {index} is off the cloth"))?;
    balls[..index].iter().enumerate().filter(|(_, it)| !it.pocketed).try_for_each(|(other, earlier)| {
        let is_apart = earlier.position.distance(ball.position) >= 2.0 * ARCADE.radius - TOLERANCE;
        Invalid::unless(is_apart, format_args!("balls {other} and {index} overlap"))
    })
}
