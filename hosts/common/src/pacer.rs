//! Says when to draw, and how many ticks come first.
//!
//! Time is counted in whole periods of the display, so that a late wake-up adds no judder: at 60 Hz every
//! frame has exactly one tick.

use std::ops::RangeInclusive;
use std::time::Duration;

use isocade_engine::{FixedStep, TICK_SECONDS, TICKS_PER_SECOND};

/// A display that reports a rate outside this range is taken to match the ticks.
const PLAUSIBLE_MILLIHERTZ: RangeInclusive<u32> = 20_000..=500_000;
/// At 60 Hz the fraction keeps its first value. The nearer that is to 1, the sooner a press is seen.
const FIRST_FRACTION: f32 = 0.95;
const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_PER_SECOND as u64));
/// How far the time of a display's beat may be from the truth. Browsers blur their clocks by a millisecond.
const BLUR: Duration = Duration::from_micros(1200);

/// The beat of one display. Its times are measured from any fixed moment.
#[derive(Debug)]
pub struct Pacer {
    step: FixedStep,
    /// Zero if the display itself wakes the host.
    period: Duration,
    last_frame: Duration,
    has_rested: bool,
    /// The rate of the ticks, in hundredths of the usual one.
    speed: u32,
}

impl Default for Pacer {
    fn default() -> Self {
        let mut step = FixedStep::default();
        step.advance(Duration::from_secs_f32(TICK_SECONDS * FIRST_FRACTION));
        Self { step, period: period(None), last_frame: Duration::ZERO, has_rested: true, speed: 100 }
    }
}

impl Pacer {
    /// For a host that the display wakes once a frame, as in a browser. Every call then begins a frame.
    pub fn on_vsync() -> Self {
        Self { period: Duration::ZERO, ..Self::default() }
    }

    /// Follows a display's rate, if it is known.
    pub fn set_refresh_rate(&mut self, millihertz: Option<u32>) {
        self.period = period(millihertz);
    }

    /// Slows the ticks to this many hundredths of their rate. Frames keep theirs, so motion stays smooth.
    pub fn set_speed(&mut self, speed: u8) {
        self.speed = speed.into();
    }

    /// If a frame is due at `now`, begins it and returns how many ticks to run.
    pub fn begin_frame(&mut self, now: Duration) -> Option<u32> {
        if self.period.is_zero() {
            return Some(self.begin_vsync_frame(now));
        }
        let late = now.checked_sub(self.next_frame())?;
        let frame = now - Duration::from_nanos((late.as_nanos() % self.period.as_nanos()) as u64);
        let last = std::mem::replace(&mut self.last_frame, frame);
        let ticks = self.advance(frame - last);
        Some(if std::mem::take(&mut self.has_rested) { ticks.min(1) } else { ticks })
    }

    fn begin_vsync_frame(&mut self, now: Duration) -> u32 {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.last_frame, now));
        let elapsed = if std::mem::take(&mut self.has_rested) { elapsed.min(TICK) } else { elapsed };
        let mut whole_ticks = (1..=4).map(|ticks| TICK * ticks);
        self.advance(whole_ticks.find(|whole| whole.abs_diff(elapsed) < BLUR).unwrap_or(elapsed))
    }

    fn advance(&mut self, elapsed: Duration) -> u32 {
        self.step.advance(elapsed * self.speed / 100)
    }

    /// Notes that nothing moves, so that the time until the next frame is not caught up.
    pub fn rest(&mut self) {
        self.has_rested = true;
    }

    /// When the next frame is due.
    pub fn next_frame(&self) -> Duration {
        self.last_frame + self.period
    }

    /// How far the frame lies between the last two ticks.
    pub fn fraction(&self) -> f32 {
        self.step.fraction()
    }
}

fn period(millihertz: Option<u32>) -> Duration {
    let millihertz = millihertz.filter(|rate| PLAUSIBLE_MILLIHERTZ.contains(rate));
    Duration::from_nanos(1_000_000_000_000_u64.div_ceil(millihertz.unwrap_or(TICKS_PER_SECOND * 1000).into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks of each frame in ten seconds, for a host that wakes on an uneven beat.
    fn frames(millihertz: Option<u32>, rests: bool) -> Vec<u32> {
        let mut pacer = Pacer::default();
        pacer.set_refresh_rate(millihertz);
        let wakes = (0..10_000).map(|wake| Duration::from_micros(wake * 1000 + wake * 7919 % 900));
        let frame = |now| {
            if rests {
                pacer.rest();
            }
            pacer.begin_frame(now)
        };
        wakes.filter_map(frame).collect()
    }

    #[test]
    fn frames_follow_the_display_and_ticks_do_not() {
        for hertz in [30, 50, 60, 75, 144, 240] {
            let frames = frames(Some(hertz * 1000), false);
            assert!((frames.len() as u32).abs_diff(hertz * 10) <= 1, "{} frames at {hertz} Hz", frames.len());
            assert!(frames.iter().sum::<u32>().abs_diff(600) <= 3, "at {hertz} Hz");
        }
    }

    #[test]
    fn an_unknown_or_absurd_rate_gives_one_tick_a_frame() {
        for rate in [None, Some(0), Some(u32::MAX)] {
            assert_eq!(frames(rate, false), [1; 599]);
        }
    }

    #[test]
    fn waking_often_never_speeds_the_game_up() {
        assert!(frames(Some(144_000), true).iter().sum::<u32>() <= 600);
    }

    #[test]
    fn a_blurred_vsync_gives_sixty_ticks_a_second_and_no_judder_at_sixty_hertz() {
        for hertz in [30, 50, 60, 75, 90, 120, 144] {
            let mut pacer = Pacer::on_vsync();
            let beats = (1..=hertz * 10).map(|frame| Duration::from_millis(frame * 1000 / hertz));
            let frames: Vec<_> = beats.map(|now| pacer.begin_frame(now).unwrap()).collect();
            assert!(frames.iter().sum::<u32>().abs_diff(600) <= 2, "at {hertz} Hz");
            assert!(hertz != 60 || frames == [1; 600]);
        }
    }

    #[test]
    fn a_rest_is_not_caught_up_but_a_slow_frame_is() {
        for mut pacer in [Pacer::default(), Pacer::on_vsync()] {
            assert_eq!(pacer.begin_frame(Duration::from_millis(70)), Some(1));
            assert_eq!(pacer.begin_frame(Duration::from_millis(137)), Some(4));
            pacer.rest();
            assert_eq!(pacer.begin_frame(Duration::from_millis(210)), Some(1));
        }
    }
}
