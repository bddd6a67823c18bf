//! The sway: a string of lurches, each announced before it pushes.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::Side;
use super::tuning::*;

const END_TICKS: u32 = WIND_UP_TICKS + LURCH_TICKS;
const WEAKEST_SHARE: f32 = 0.65;

/// The lurch that is coming or under way: a calm, a wind-up, then a push that swells and fades.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sway {
    calm_ticks: u32,
    /// Ticks since the wind-up began.
    ticks: u32,
    /// The push at its height, signed. It is fixed at the wind-up, so that what he shows is what he gets.
    peak: f32,
    random: Random,
}

impl Sway {
    pub(crate) fn new(seed: u64) -> Self {
        Self { calm_ticks: seconds(1.0), ticks: 0, peak: 0.0, random: Random::new(seed, "sway") }
    }

    /// The peak of the strongest lurch at this tipsiness.
    pub fn strength(tipsiness: f32) -> f32 {
        math::lerp(SWAY_SPEED.0, SWAY_SPEED.1, tipsiness)
    }

    /// Advances a tick, and returns the peak of a lurch whose wind-up begins now.
    pub(crate) fn tick(&mut self, tipsiness: f32) -> Option<f32> {
        if self.calm_ticks > 0 {
            self.calm_ticks -= 1;
            return None;
        }
        self.ticks += 1;
        if self.ticks == 1 {
            let share = Side::random(&mut self.random).sign() * self.random.between(WEAKEST_SHARE, 1.0);
            self.peak = share * Self::strength(tipsiness);
            return Some(self.peak);
        }
        if self.ticks >= END_TICKS {
            let longest = math::lerp(CALM_TICKS.0 as f32, CALM_TICKS.1 as f32, tipsiness);
            (self.calm_ticks, self.ticks) = ((longest * self.random.between(0.3, 1.0)) as u32, 0);
        }
        None
    }

    /// The sideways push now.
    pub fn push(&self) -> f32 {
        self.peak * math::arc(math::progress(self.ticks as f32, WIND_UP_TICKS as f32, END_TICKS as f32))
    }

    /// What his body shows: the peak, reached early in the wind-up and held until the push fades.
    pub fn warning(&self) -> f32 {
        let ticks = self.ticks as f32;
        let fading = math::progress(ticks, (END_TICKS - LURCH_TICKS / 2) as f32, END_TICKS as f32);
        self.peak * math::ease_out(ticks / WIND_UP_TICKS as f32) * (1.0 - math::ease_in_out(fading))
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        Invalid::range("sway.calm_ticks", self.calm_ticks, 0, seconds(10.0))?;
        Invalid::range("sway.ticks", self.ticks, 0, seconds(10.0))?;
        Invalid::range("sway.peak", self.peak, -STEER_SPEED, STEER_SPEED)
    }
}
