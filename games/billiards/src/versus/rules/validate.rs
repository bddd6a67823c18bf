//! Checking a round that came from a file.

use isocade_engine::Invalid;
use isocade_engine::party::SEATS;

use super::round::Round;
use super::sight::targets;
use super::tuning::*;
use crate::rules::validate_places;

/// More than every ball has at the speed of the hardest shot.
const MAX_ENERGY: f64 = BALLS as f64 * SHOT_SPEEDS.1 * SHOT_SPEEDS.1;

impl Round {
    /// Fails, naming the field, unless play can go on from this round.
    pub fn validate(&self) -> Result<(), Invalid> {
        Invalid::range("ticks", self.ticks, 0, ROUND_TICKS + OVERTIME_TICKS)?;
        Invalid::range("the balls’ energy", self.balls.iter().map(|it| it.energy()).sum(), 0.0, MAX_ENERGY)?;
        validate_places(&self.balls)?;
        for (ball, (&timer, shot)) in self.timers.iter().zip(self.shots).enumerate() {
            let longest = match ball {
                ..SEATS => SUNK_TICKS,
                FIRST_JACKPOT.. if self.balls[ball].pocketed => ROUND_TICKS,
                _ => FUSE_TICKS,
            };
            Invalid::range("a timer", timer, 0, longest)?;
            Invalid::range("the seat of a shot", shot.map_or(0, |(_, seat)| seat.into()), 0, SEATS - 1)?;
        }
        for (seat, cue) in self.cues.iter().enumerate() {
            Invalid::unless(cue.heading.is_normalized(), "a heading is not a direction")?;
            let is_target = |ball| targets(&self.balls, seat).any(|it| it == ball);
            Invalid::unless(cue.target().is_none_or(is_target), "a target is not a ball to aim at")?;
            Invalid::range("steady", cue.steady, 0, self.ticks)?;
            Invalid::range("reload", cue.reload, 0, RELOAD_TICKS)?;
            Invalid::range("points", cue.points, 0, MAX_POINTS)?;
        }
        Ok(())
    }
}
