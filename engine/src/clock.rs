//! Turns real time into whole ticks.

use std::time::Duration;

/// The rate of every game, whatever the display's.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest number of ticks to `seconds`.
pub const fn seconds(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// The fixed-step accumulator. The host tells it how much time has passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct FixedStep {
    /// Billionths of a tick, in which a nanosecond is a whole number and so nothing drifts.
    progress: u64,
}

impl FixedStep {
    /// A longer backlog is a stall, and replaying it would kill the player unseen.
    const MAX_CATCH_UP_TICKS: u64 = 5;
    const TICK: u64 = 1_000_000_000;

    /// Adds `elapsed` and returns how many ticks are now due.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let nanoseconds = elapsed.min(Duration::from_secs(1)).as_nanos() as u64;
        self.progress += nanoseconds * u64::from(TICKS_PER_SECOND);
        let due = self.progress / Self::TICK;
        self.progress %= Self::TICK;
        if due > Self::MAX_CATCH_UP_TICKS { 1 } else { due as u32 }
    }

    /// How far the present lies between the last tick and the next, from 0 to 1.
    pub fn fraction(self) -> f32 {
        self.progress as f32 / Self::TICK as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_display_rate_gives_sixty_ticks_a_second() {
        for hertz in [30, 50, 60, 75, 120, 144] {
            let mut step = FixedStep::default();
            let frame = Duration::from_nanos(1_000_000_000_u64.div_ceil(hertz));
            let ticks: u32 = (0..hertz * 100).map(|_| step.advance(frame)).sum();
            assert_eq!(ticks, 6000, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_drops_its_backlog() {
        let mut step = FixedStep::default();
        assert_eq!(step.advance(Duration::MAX), 1);
        assert_eq!(step.advance(Duration::from_millis(1)), 0);
    }

    #[test]
    fn time_short_of_a_tick_is_kept_as_a_fraction() {
        let mut step = FixedStep::default();
        step.advance(Duration::from_millis(7));
        assert!((step.fraction() - 0.42).abs() < 1e-6);
        assert_eq!(step.advance(Duration::from_millis(10)), 1);
    }
}
