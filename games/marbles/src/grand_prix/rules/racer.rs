//! A seat's marble, and how it rolls.
//!
//! It moves in the circuit's own two directions. So it cannot leave the track, and a round takes milliseconds.

use isocade_engine::TICK_SECONDS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::circuit::{Circuit, EXTENT, HALF_WIDTH};
use super::tuning::*;

/// How a marble is moving. All but the first wear off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gait {
    #[default]
    Rolling,
    /// From its own bumper or puddle.
    Boosted,
    /// From its own spring.
    Leaping,
    /// From its nudge. No piece catches it, and it knocks marbles aside.
    Dashing,
    /// From a knock, with no steering.
    Reeling,
    /// In a rival's puddle.
    Stuck,
    /// From a rival's spring.
    Tossed,
}

impl Gait {
    /// Its share of the usual pace.
    fn pace(self) -> f32 {
        [1.0, 1.5, 1.7, 1.9, 0.75, 0.3, 0.3][self as usize]
    }

    /// How long it lasts.
    pub fn ticks(self) -> u32 {
        [0, 32, 36, 50, 22, 32, 34][self as usize]
    }

    pub fn is_airborne(self) -> bool {
        matches!(self, Self::Leaping | Self::Tossed)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Racer {
    /// Along the circuit, through all its laps, and across it.
    pub place: Vec2,
    pub velocity: Vec2,
    pub gait: Gait,
    pub gait_ticks: u32,
    /// The direction that the seat holds, on the ground.
    pub lean: Vec2,
    /// Where on the ground it holds its piece, until that is placed.
    pub cursor: Option<Vec2>,
    pub has_nudge: bool,
    /// The count of the first row that may still act on it, so that none does so twice in a lap.
    pub next_row: u32,
    /// Its place in this heat, from 0, once it is home.
    pub finish: Option<u8>,
    pub points: u32,
    pub catches: u32,
    pub wins: u8,
}

impl Racer {
    pub fn score(&mut self, points: u32) {
        self.points = (self.points + points).min(MOST_POINTS);
    }

    /// Whether anything on the track can touch it.
    pub fn is_on_track(&self) -> bool {
        self.finish.is_none() && !self.gait.is_airborne()
    }

    /// Takes up `gait`, at once at its speed.
    pub fn start(&mut self, gait: Gait) {
        (self.gait, self.gait_ticks) = (gait, gait.ticks());
        self.velocity.x = PACE * gait.pace();
    }

    /// Sends it reeling to the `side` of that sign, at `speed` along the track.
    pub fn knock(&mut self, side: f32, speed: f32) {
        self.start(Gait::Reeling);
        self.velocity = vec2(speed, KNOCK * side.signum());
    }

    /// Rolls for a tick, with the leader at `front`.
    pub fn roll(&mut self, circuit: &Circuit, front: f32) {
        let (station, Vec2 { x: speed, y: drift }) = (circuit.at(self.place.x), self.velocity);
        let pace = PACE
            * self.gait.pace()
            * (1.0 + SLIPSTREAM * math::progress(front - self.place.x, 0.0, BREAKAWAY));
        // A diagonal on the keys leans as hard as a straight press.
        let lean = (1.4 * self.lean.dot(station.across)).clamp(-1.0, 1.0);
        let steering = if self.gait == Gait::Reeling { 0.0 } else { LEAN * lean };
        let sway = steering - GRIP * drift - GUTTER * self.place.y - UNBANKED * station.bend * speed * speed;
        self.velocity += vec2(PICKUP * (pace - speed), sway) * TICK_SECONDS;
        let stretch = 1.0 - UNBANKED * station.bend * self.place.y;
        self.place += vec2(self.velocity.x / stretch, self.velocity.y) * TICK_SECONDS;
        self.gait_ticks = self.gait_ticks.saturating_sub(1);
        if self.gait_ticks == 0 {
            self.gait = Gait::Rolling;
        }
    }

    /// Keeps it between the kerbs, and returns the speed at which it struck one.
    pub fn keep_in(&mut self, circuit: &Circuit) -> f32 {
        let room = circuit.at(self.place.x).half_width - MARBLE_RADIUS;
        self.place.x = self.place.x.max(-circuit.length / 4.0);
        self.velocity = self.velocity.clamp(Vec2::splat(-TOP_SPEED), Vec2::splat(TOP_SPEED));
        if self.place.y.abs() <= room {
            return 0.0;
        }
        let side = self.place.y.signum();
        let impact = (side * self.velocity.y).max(0.0);
        self.place.y = side * room;
        self.velocity -=
            vec2(self.velocity.x * KERB_DRAG * TICK_SECONDS, side * impact * (1.0 + KERB_BOUNCE));
        impact
    }

    pub fn validate(&self, circuit: &Circuit) -> Result<(), Invalid> {
        let within = |name: &str, value: Vec2, most: Vec2| {
            Invalid::range(name, value.x, -most.x, most.x).and(Invalid::range(name, value.y, -most.y, most.y))
        };
        let goal = LAPS as f32 * circuit.length;
        Invalid::range("a marble's distance", self.place.x, -circuit.length / 4.0, goal + 5.0)?;
        Invalid::range("a marble's place across the track", self.place.y, -HALF_WIDTH, HALF_WIDTH)?;
        within("a marble's velocity", self.velocity, Vec2::splat(TOP_SPEED))?;
        within("a lean", self.lean, Vec2::splat(1.01))?;
        within("a cursor", self.cursor.unwrap_or_default(), EXTENT)?;
        Invalid::range("gait_ticks", self.gait_ticks, 0, self.gait.ticks())?;
        Invalid::range("a finish", self.finish.unwrap_or(0), 0, 3)?;
        Invalid::range("points", self.points, 0, MOST_POINTS)?;
        Invalid::range("catches", self.catches, 0, self.points)?;
        Invalid::range("wins", self.wins, 0, HEATS)
    }
}
