//! Turns the times of animation frames into ticks.
//!
//! A browser wakes the page on the display's own beat and never says its rate, so this takes the place of a
//! window's pacer.

use std::time::Duration;

use isocade_engine::{FixedStep, TICKS_PER_SECOND};

const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_PER_SECOND as u64));
/// Browsers blur their clocks by up to a millisecond.
const BLUR: Duration = Duration::from_micros(1200);

pub struct Clock {
    step: FixedStep,
    last_frame: Duration,
    has_rested: bool,
}

impl Default for Clock {
    fn default() -> Self {
        let mut step = FixedStep::default();
        // At 60 Hz the fraction keeps this value. The nearer it is to 1, the sooner a press is seen.
        step.advance(TICK * 19 / 20);
        Self { step, last_frame: Duration::ZERO, has_rested: true }
    }
}

impl Clock {
    /// Begins the frame of `now`, and returns how many ticks come before it.
    pub fn begin_frame(&mut self, now: Duration) -> u32 {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.last_frame, now));
        let elapsed = if std::mem::take(&mut self.has_rested) { elapsed.min(TICK) } else { elapsed };
        let mut whole_ticks = (1..=4).map(|ticks| TICK * ticks);
        self.step.advance(whole_ticks.find(|whole| whole.abs_diff(elapsed) < BLUR).unwrap_or(elapsed))
    }

    /// Notes that nothing moves, so that the time until the next frame is not caught up.
    pub fn rest(&mut self) {
        self.has_rested = true;
    }

    /// How far the frame lies between the last two ticks.
    pub fn fraction(&self) -> f32 {
        self.step.fraction()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks of each frame in ten seconds, by a clock that counts whole milliseconds.
    fn frames(hertz: u64) -> Vec<u32> {
        let mut clock = Clock::default();
        (1..=hertz * 10).map(|frame| clock.begin_frame(Duration::from_millis(frame * 1000 / hertz))).collect()
    }

    #[test]
    fn a_blurred_clock_adds_no_judder_at_sixty_hertz() {
        assert_eq!(frames(60), [1; 600]);
    }

    #[test]
    fn every_display_gets_sixty_ticks_a_second() {
        for hertz in [30, 50, 75, 90, 120, 144] {
            assert!(frames(hertz).iter().sum::<u32>().abs_diff(600) <= 2, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_rest_is_not_caught_up_but_a_slow_frame_is() {
        let mut clock = Clock::default();
        assert_eq!([50, 100].map(|now| clock.begin_frame(Duration::from_millis(now))), [1, 3]);
        clock.rest();
        assert_eq!(clock.begin_frame(Duration::from_millis(150)), 1);
    }
}
