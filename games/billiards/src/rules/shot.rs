//! What the player decides.

use isocade_engine::glam::{DVec2, dvec2};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::physics::Ball;
use super::tuning::{HARDEST_SPEED, SOFTEST_SPEED, TIP_OFFSET};

/// Where the tip meets the cue ball, as the player behind it sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spin {
    /// -1 for left and 1 for right.
    pub side: i8,
    /// -1 for draw and 1 for follow.
    pub follow: i8,
}

impl Spin {
    /// The way from the ball's centre to the tip, with Y up; zero for no spin.
    pub fn direction(self) -> DVec2 {
        dvec2(self.side.into(), self.follow.into()).normalize_or_zero()
    }
}

/// One stroke of the cue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// In radians, clockwise on screen from the right.
    pub angle: f32,
    /// From 0 to 1.
    pub power: f32,
    pub spin: Spin,
}

impl Shot {
    /// The way that the cue ball sets off.
    pub fn direction(self) -> Vec2 {
        vec2(math::cos(self.angle), math::sin(self.angle))
    }

    /// Whether a hand could make it.
    pub fn is_possible(self) -> bool {
        self.angle.is_finite() && (0.0..=1.0).contains(&self.power)
    }

    /// Sets `ball` moving. Speed grows faster than power, which leaves room for touch in soft shots.
    pub fn strike(self, ball: &mut Ball) {
        let power = f64::from(self.power);
        let speed = SOFTEST_SPEED + (HARDEST_SPEED - SOFTEST_SPEED) * power * power.sqrt();
        ball.strike(self.direction().as_dvec2() * speed, self.spin.direction() * TIP_OFFSET);
    }
}
