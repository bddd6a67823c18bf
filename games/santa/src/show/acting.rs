//! Santa on his feet.
//!
//! His legs show where the player is taking him, and his torso where the sway is about to: it leans on a loose
//! spring through each wind-up, and his head and hat trail behind it.

use isocade_engine::TICK_SECONDS;
use isocade_engine::glam::Quat;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::figure::{ARM_BONE, Figure, HAT_BONE, Limb, Mood, SIDES};
use crate::rules::tuning::{PLANKS_HALF_WIDTH, SWAY_SPEED};
use crate::rules::{Body, Event, Position, Roof, Side};

/// Two steps.
const STRIDE_METRES: f32 = 1.7;
const SWIG_TICKS: u32 = seconds(0.65);
const MUNCH_TICKS: u32 = seconds(0.45);
const TOSS_TICKS: u32 = seconds(0.3);
const HOP_TICKS: u32 = seconds(0.25);
/// The lean before the weakest lurch, and what the strongest adds to it, in radians.
const LEAN: (f32, f32) = (0.2, 0.42);
/// He panics this near an edge.
const BRINK_METRES: f32 = 0.45;

/// What he has to run through.
#[derive(Clone, Copy, Debug)]
pub struct Going {
    pub pace: f32,
    /// The lurch that is coming.
    pub warning: f32,
    pub is_icy: bool,
    pub is_on_the_brink: bool,
}

impl Going {
    pub fn of(Position { santa, roof, sway, .. }: &Position) -> Self {
        Self::on(roof, santa, santa.pace(roof), sway.warning())
    }

    pub fn on(roof: &Roof, santa: &Body, pace: f32, warning: f32) -> Self {
        let (is_icy, half_width) = (roof.is_icy(santa.x, santa.z), roof.half_width(santa.z));
        let is_on_the_brink = half_width - santa.x.abs() < BRINK_METRES || half_width == PLANKS_HALF_WIDTH;
        Self { pace, warning, is_icy, is_on_the_brink }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Acting {
    /// Through the stride, from 0 to 1.
    phase: f32,
    /// From 0, standing, to 1.
    effort: f32,
    /// Towards +X, in radians.
    lean: f32,
    lean_speed: f32,
    /// The lean as it has reached his hat.
    late_lean: f32,
    /// How wildly his arms go round, from 0 to 1.
    panic: f32,
    /// How far his boots have shot from under him, from 0 to 1.
    skid: f32,
    swig_ticks: u32,
    munch_ticks: u32,
    hop_ticks: u32,
    toss_ticks: u32,
    /// The sign of X for the arm that tosses.
    toss_side: f32,
}

impl Acting {
    /// A pose in mid-stride and mid-lurch, for the cover.
    pub fn reeling() -> Figure {
        Self { phase: 0.38, effort: 1.0, lean: 0.4, late_lean: 0.2, ..Self::default() }
            .figure(&Position::start(0, 0), 0)
    }

    /// Standing, for a portrait.
    pub fn posing() -> Figure {
        Self::default().figure(&Position::start(0, 0), 0)
    }

    /// Whether he has a drink in his hand.
    pub fn is_drinking(&self) -> bool {
        self.swig_ticks > 0
    }

    /// Flings up the arm on one `side`.
    pub fn toss(&mut self, side: Side) {
        (self.toss_ticks, self.toss_side) = (TOSS_TICKS, side.sign());
    }

    pub fn react(&mut self, event: Event) {
        match event {
            Event::Hiccup(_) => self.hop_ticks = HOP_TICKS,
            Event::Drank => self.swig_ticks = SWIG_TICKS,
            Event::Ate => self.munch_ticks = MUNCH_TICKS,
            Event::Stumbled(_) | Event::Bounced | Event::Fell(_) => {
                (self.swig_ticks, self.munch_ticks) = (0, 0)
            }
            Event::PassedFlag | Event::NextHouse => {}
        }
    }

    pub fn stand(&mut self) {
        self.effort = math::approach(self.effort, 0.0, 0.1);
    }

    /// Runs for a tick, and returns the leg that has just landed.
    pub fn jog(&mut self, santa: &Body, going: Going) -> Option<usize> {
        let Going { pace, warning, is_icy, is_on_the_brink } = going;
        let wanted = LEAN.0 * (warning / SWAY_SPEED.0).clamp(-1.0, 1.0) + LEAN.1 * warning / SWAY_SPEED.1;
        self.lean_speed = (self.lean_speed + (wanted - self.lean) * 0.04) * 0.84;
        self.lean += self.lean_speed;
        self.late_lean += (self.lean - self.late_lean) * 0.12;

        let is_scared = is_icy || is_on_the_brink || santa.stumble_ticks > 0;
        self.panic = math::approach(self.panic, f32::from(is_scared), 0.12);
        self.skid = math::approach(self.skid, f32::from(is_icy), 0.15);
        self.effort = math::approach(self.effort, 1.0, 0.1);
        for ticks in [&mut self.swig_ticks, &mut self.munch_ticks, &mut self.hop_ticks, &mut self.toss_ticks]
        {
            *ticks = ticks.saturating_sub(1);
        }

        let leg = |phase: f32| usize::from(phase >= 0.5);
        let (before, scramble) = (leg(self.phase), 1.0 + self.skid + 2.0 * santa.stumble());
        self.phase = (self.phase + scramble * pace * TICK_SECONDS / STRIDE_METRES).fract();
        Some(leg(self.phase)).filter(|&now| now != before)
    }

    /// His pose now.
    pub fn figure(&self, position: &Position, clock: u32) -> Figure {
        self.figure_of(&position.santa, position.tipsiness(), clock)
    }

    /// The same for any Santa.
    pub fn figure_of(&self, santa: &Body, tipsiness: f32, clock: u32) -> Figure {
        let (time, turn) = (clock as f32, self.phase * math::TAU);
        let hop = math::arc(self.hop_ticks as f32 / HOP_TICKS as f32);
        let swig = (2.0 * math::arc(self.swig_ticks as f32 / SWIG_TICKS as f32)).min(1.0);
        let chew = math::wobble(1.0 - self.munch_ticks as f32 / MUNCH_TICKS as f32, 3.0);
        let trip = math::arc(santa.stumble() * santa.stumble());
        let bounce = math::sin(turn).abs() * self.effort;
        // Small in a run, so that it is never taken for a warning.
        let wobble = math::wave(time, 100.0) * math::lerp(0.2, 0.03 + 0.04 * tipsiness, self.effort);
        let roll = self.lean + wobble + 0.06 * math::sin(turn) * self.effort;
        let pitch = 0.8 * trip - 0.08 - 0.2 * swig - 0.25 * self.skid;

        let hips = Quat::from_rotation_y(0.6 * santa.steer);
        let twist = Quat::from_rotation_y(0.35 * santa.steer - 0.15 + 0.14 * math::cos(turn) * self.effort);
        let torso = Quat::from_rotation_z(-roll) * twist * Quat::from_rotation_x(pitch);
        let head = Quat::from_rotation_z(-1.1 * self.late_lean + 1.2 * wobble)
            * Quat::from_rotation_y(0.4 * santa.steer - 0.35)
            * Quat::from_rotation_x(0.5 * trip - 0.3 - 0.45 * swig - 0.2 * hop + 0.25 * chew);
        let ground = Roof::point(santa.x, santa.z);
        let pelvis = ground + Vec3::Y * (0.52 + 0.09 * bounce + 0.16 * hop);
        let mut figure = Figure {
            belly: pelvis + torso * Vec3::Y * 0.36,
            torso,
            head,
            hips,
            squash: 0.96 + 0.07 * bounce + 0.14 * hop + 0.1 * chew + 0.02 * math::wave(time, 70.0),
            arms: Default::default(),
            legs: Default::default(),
            hat: Limb::default(),
            mood: self.mood(),
            gaze: (3.0 * self.lean + santa.steer).clamp(-1.0, 1.0),
        };
        figure.legs = SIDES.map(|side| self.leg(&figure, side, ground, hop));
        figure.arms = SIDES.map(|side| self.arm(&figure, side, time, swig));
        let flop = vec3(0.6 + 4.0 * self.late_lean + 3.0 * wobble, 0.2 - 0.7 * bounce + 2.0 * hop, -0.5);
        figure.hat = Limb::along(figure.crown(), HAT_BONE, head * vec3(0.15, 1.0, -0.1), flop);
        figure
    }

    fn mood(&self) -> Mood {
        if self.swig_ticks > 0 || self.munch_ticks > 0 {
            Mood::Blissful
        } else if self.panic > 0.4 || self.hop_ticks > 0 {
            Mood::Alarmed
        } else {
            Mood::Merry
        }
    }

    fn leg(&self, figure: &Figure, side: f32, ground: Vec3, hop: f32) -> Limb {
        let turn = self.phase * math::TAU;
        let (reach, lift) =
            (-side * math::cos(turn) * self.effort, (side * math::sin(turn)).max(0.0) * self.effort);
        let step =
            vec3(side * (0.21 + 0.14 * self.skid) - 0.25 * self.lean, 0.0, 0.36 * reach + 0.15 * self.skid);
        let sole = ground + figure.hips * step;
        let (root, end) =
            (figure.hip(side), sole.with_y(Roof::height(sole.x) + 0.13 + 0.26 * lift + 0.14 * hop));
        Limb { root, joint: root.midpoint(end) + figure.hips * Vec3::Z * (0.04 + 0.16 * lift), end }
    }

    fn arm(&self, figure: &Figure, side: f32, time: f32, swig: f32) -> Limb {
        let swing = side * math::cos(self.phase * math::TAU) * self.effort;
        // The arm on the high side goes up for balance.
        let raised = (-side * self.lean * 3.0).clamp(-0.2, 1.3);
        let mut upper = vec3(side, raised - 0.6, 0.7 * swing);
        let mut lower = vec3(0.6 * side, 1.6 * raised - 0.3 + 0.4 * swing, 0.6 + 0.5 * swing);
        let whirl = Vec2::from_angle(time * 0.42 + side * 1.3);
        upper = upper.lerp(vec3(side, 0.3 + 0.5 * whirl.x, 0.5 * whirl.y), self.panic);
        lower = lower.lerp(vec3(0.6 * side, 0.4 + whirl.y, -whirl.x), self.panic);
        if side > 0.0 {
            (upper, lower) = (upper.lerp(vec3(0.4, 0.7, 0.9), swig), lower.lerp(vec3(-0.2, 0.9, 0.7), swig));
        }
        if side == self.toss_side {
            let (toss, up) =
                (math::ease_out(self.toss_ticks as f32 / TOSS_TICKS as f32), vec3(side, 1.2, 0.5));
            (upper, lower) = (upper.lerp(up, toss), lower.lerp(up, toss));
        }
        Limb::along(figure.shoulder(side), ARM_BONE, figure.torso * upper, figure.torso * lower)
    }
}
