//! One ball, and what cloth, cushions and other balls do to it. Impulses are per unit of mass.

use isocade_engine::glam::DVec2;
use serde::{Deserialize, Serialize};

use super::Constants;

/// A push on a solid sphere's surface changes the speed of its spin this many times more than its velocity.
const LEVERAGE: f64 = 2.5;
/// And so it changes the slip at that point this many times more.
const SLIP_RESPONSE: f64 = 1.0 + LEVERAGE;

/// A ball. Spins are given as speeds of its surface, so that they compare directly with its velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    /// Its centre.
    pub position: DVec2,
    /// In lengths per second.
    pub velocity: DVec2,
    /// Top and back spin: the velocity at which it would roll without slipping.
    pub roll: DVec2,
    /// Side spin: the speed of its equator, positive from +X towards +Y.
    pub side: f64,
    /// Whether it has left play.
    pub pocketed: bool,
}

impl Ball {
    /// At rest.
    pub fn at(position: DVec2) -> Self {
        Self { position, ..Self::default() }
    }

    /// Whether it moves, or has spin that will move it.
    pub fn is_moving(&self) -> bool {
        self.velocity != DVec2::ZERO || self.roll != DVec2::ZERO
    }

    /// Whether it skids on the cloth.
    pub fn is_sliding(&self) -> bool {
        self.velocity != self.roll
    }

    /// Kinetic energy per unit of mass, spin included.
    pub fn energy(&self) -> f64 {
        let spin = self.roll.length_squared() + self.side * self.side;
        (self.velocity.length_squared() + spin / LEVERAGE) / 2.0
    }

    /// Sends it off at `velocity` with a level cue, whose `tip` lands so many radii right of and above centre.
    pub fn strike(&mut self, velocity: DVec2, tip: DVec2) {
        self.velocity = velocity;
        self.roll = velocity * (LEVERAGE * tip.y);
        self.side = -velocity.length() * LEVERAGE * tip.x;
    }

    /// Applies the cloth's friction for `seconds`.
    pub(super) fn rub(&mut self, constants: &Constants, seconds: f64) {
        let mut rolling_seconds = seconds;
        if self.is_sliding() {
            let slip = self.velocity - self.roll;
            let grip = constants.sliding_friction * constants.gravity;
            let seconds_to_roll = slip.length() / (SLIP_RESPONSE * grip);
            let impulse = slip / SLIP_RESPONSE * (seconds / seconds_to_roll).min(1.0);
            self.velocity -= impulse;
            self.roll += impulse * LEVERAGE;
            rolling_seconds -= seconds_to_roll;
        }
        if rolling_seconds > 0.0 {
            let loss = constants.rolling_friction * constants.gravity * rolling_seconds;
            let speed = self.velocity.length();
            self.velocity = if speed > loss { self.velocity * (1.0 - loss / speed) } else { DVec2::ZERO };
            self.roll = self.velocity;
        }
        let loss = LEVERAGE * constants.spinning_friction * constants.gravity * seconds;
        self.side = if self.is_moving() { self.side - self.side.clamp(-loss, loss) } else { 0.0 };
    }

    /// Bounces off a ball that it touches, and returns their closing speed.
    pub(super) fn collide(&mut self, other: &mut Self, constants: &Constants) -> f64 {
        let normal = (other.position - self.position).normalize_or(DVec2::X);
        let closing = self.velocity - other.velocity;
        let speed = closing.dot(normal).max(0.0);
        let push = speed * (1.0 + constants.ball_restitution) / 2.0;
        let slip = closing.dot(normal.perp()) + self.side + other.side;
        let limit = constants.ball_friction * push;
        let drag = (slip / (2.0 * SLIP_RESPONSE)).clamp(-limit, limit);
        let impulse = normal * push + normal.perp() * drag;
        self.velocity -= impulse;
        other.velocity += impulse;
        self.side -= drag * LEVERAGE;
        other.side -= drag * LEVERAGE;
        speed
    }

    /// Bounces off a cushion that lies in the direction `toward`, and returns its closing speed.
    pub(super) fn rebound(&mut self, toward: DVec2, constants: &Constants) -> f64 {
        let speed = self.velocity.dot(toward).max(0.0);
        let push = speed * (1.0 + constants.rail_restitution);
        let slip = self.velocity.dot(toward.perp()) + self.side;
        let limit = constants.rail_friction * push;
        let drag = (slip / SLIP_RESPONSE).clamp(-limit, limit);
        self.velocity -= toward * push + toward.perp() * drag;
        self.side -= drag * LEVERAGE;
        self.roll -= toward * (self.roll.dot(toward).max(0.0) * (1.0 + constants.rail_roll_return));
        speed
    }
}
