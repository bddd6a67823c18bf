//! One Santa, and how he moves.

use isocade_engine::TICK_SECONDS;
use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::tuning::*;
use crate::rules::tuning::{HOUSE_LENGTH, RIDGE_HALF_WIDTH, STUMBLE_CONTROL, STUMBLE_TICKS, WIDE_HALF_WIDTH};
use crate::rules::{Body, Roof, Side, Sway};

/// No runner moves sideways faster, however he is knocked.
const MAX_DRIFT: f32 = 12.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    pub body: Body,
    /// His seat's latest, from -1 to 1.
    pub steering: f32,
    /// It stands still while he is sober.
    pub sway: Sway,
    pub drinks: u32,
    pub points: u32,
    /// The ribbons that he has passed, and those of them that he broke.
    pub legs: u32,
    pub ribbons: u32,
    /// The rivals that he has barged off the roof.
    pub topples: u32,
    pub has_fallen: bool,
    /// Until he can barge again.
    pub recharge_ticks: u32,
    /// Whether his latest barge has hit anyone.
    pub has_hit: bool,
    /// Until the speed from ice is gone.
    pub glide_ticks: u32,
    /// Until he is back from a fall.
    pub away_ticks: u32,
    /// Until he can be barged again, and who did it last.
    pub grace_ticks: u32,
    pub barged_by: Option<u8>,
}

impl Runner {
    pub(super) fn new(x: f32, random: &mut Random) -> Self {
        Self {
            body: Body { x, z: HOUSE_LENGTH, ..Body::default() },
            steering: 0.0,
            sway: Sway::new(random.bits().into()),
            drinks: 0,
            points: 0,
            legs: 0,
            ribbons: 0,
            topples: 0,
            has_fallen: false,
            recharge_ticks: 0,
            has_hit: false,
            glide_ticks: 0,
            away_ticks: 0,
            grace_ticks: GRACE_TICKS,
            barged_by: None,
        }
    }

    /// His X and Z.
    pub fn spot(&self) -> Vec2 {
        vec2(self.body.x, self.body.z)
    }

    /// From 0 to 1.
    pub fn tipsiness(&self) -> f32 {
        self.drinks as f32 / MAX_DRINKS as f32
    }

    pub fn is_away(&self) -> bool {
        self.away_ticks > 0
    }

    pub fn can_barge(&self) -> bool {
        self.recharge_ticks == 0 && !self.is_away()
    }

    pub fn can_be_barged(&self) -> bool {
        self.grace_ticks == 0 && !self.is_away()
    }

    /// Whether he is in the stumble that a barge began.
    pub fn is_reeling(&self) -> bool {
        self.barged_by.is_some() && self.grace_ticks > GRACE_TICKS - STUMBLE_TICKS
    }

    pub fn is_dashing(&self) -> bool {
        self.recharge_ticks > RECHARGE_TICKS - DASH_TICKS
    }

    pub fn is_puffed(&self) -> bool {
        !self.has_hit
            && !self.is_dashing()
            && self.recharge_ticks > RECHARGE_TICKS - DASH_TICKS - PUFFED_TICKS
    }

    pub(super) fn score(&mut self, points: u32) {
        self.points = (self.points + points).min(MAX_POINTS);
    }

    /// Runs for a tick, through anything in the way, in a pack at `pack_z` that has this `pace`.
    pub(super) fn run(&mut self, roof: &Roof, pack_z: f32, pace: f32) {
        let (tipsiness, lead) = (self.tipsiness(), self.body.z - pack_z);
        let rush = DASH_SPEED * f32::from(self.is_dashing()) + ICE_SPEED * f32::from(self.glide_ticks > 0);
        let stumble_drag = if self.is_reeling() { STUMBLE_DRAG.1 } else { STUMBLE_DRAG.0 };
        let drag = PUFFED_DRAG * f32::from(self.is_puffed()) + stumble_drag * self.body.stumble();
        let pull = lead * (PACK_PULL.0 + PACK_PULL.1 * (lead * lead) * (lead * lead));

        let body = &mut self.body;
        body.steer += (self.steering - body.steer) * math::lerp(REFLEX.0, REFLEX.1, tipsiness);
        let slope = SLOPE_PULL * (body.x / RIDGE_HALF_WIDTH).clamp(-1.0, 1.0);
        let control = math::lerp(1.0, STUMBLE_CONTROL, body.stumble());
        let wanted = (body.steer * STEER_SPEED + slope + self.sway.push() + roof.wind(body.z)) * control;
        let is_sliding = self.glide_ticks == GLIDE_TICKS || body.stumble_ticks > 0;
        body.drift += (wanted - body.drift) * if is_sliding { GRIP.1 } else { GRIP.0 };
        body.x += body.drift * TICK_SECONDS;
        body.z += (pace + rush - drag - pull).max(0.0) * TICK_SECONDS;
        for ticks in
            [&mut body.stumble_ticks, &mut self.recharge_ticks, &mut self.glide_ticks, &mut self.grace_ticks]
        {
            *ticks = ticks.saturating_sub(1);
        }
    }

    /// Floats for a tick towards the back of the pack. He can choose where to land.
    pub(super) fn float(&mut self, pack_z: f32) {
        let x = self.body.x + self.steering * STEER_SPEED * TICK_SECONDS;
        self.body = Body {
            x: x.clamp(-LANDING_HALF_WIDTH, LANDING_HALF_WIDTH),
            z: pack_z + LEAD.0,
            ..Body::default()
        };
        self.away_ticks -= 1;
    }

    /// Is barged `towards` one side by the seat `by`.
    pub(super) fn knock(&mut self, towards: Side, by: usize) {
        self.body.trip(towards);
        self.body.drift = towards.sign() * math::lerp(KNOCK_SPEED.0, KNOCK_SPEED.1, self.tipsiness());
        (self.grace_ticks, self.barged_by) = (GRACE_TICKS, Some(by as u8));
    }

    /// Goes over the edge. The cold snow takes away a drink.
    pub(super) fn fall(&mut self, pack_z: f32, random: &mut Random) {
        let Self { steering, points, legs, ribbons, topples, .. } = *self;
        let (drinks, fresh) = (self.drinks.saturating_sub(1), Self::new(0.0, random));
        *self = Self { steering, drinks, points, legs, ribbons, topples, has_fallen: true, ..fresh };
        (self.body.z, self.away_ticks) = (pack_z + LEAD.0, AWAY_TICKS);
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let (body, reach) = (&self.body, 2.0 * WIDE_HALF_WIDTH);
        for (name, value, low, high) in [
            ("a runner's x", body.x, -reach, reach),
            ("a runner's z", body.z, 0.0, 3.0 * HOUSE_LENGTH),
            ("a runner's drift", body.drift, -MAX_DRIFT, MAX_DRIFT),
            ("a runner's steer", body.steer, -1.0, 1.0),
            ("a runner's steering", self.steering, -1.0, 1.0),
        ] {
            Invalid::range(name, value, low, high)?;
        }
        for (name, value, high) in [
            ("a runner's drinks", self.drinks, MAX_DRINKS),
            ("a runner's points", self.points, MAX_POINTS),
            ("a runner's legs", self.legs, LEGS),
            ("a runner's ribbons", self.ribbons, self.legs),
            ("a runner's topples", self.topples, MAX_POINTS),
            ("a runner's stumble_ticks", body.stumble_ticks, STUMBLE_TICKS),
            ("a runner's recharge_ticks", self.recharge_ticks, RECHARGE_TICKS),
            ("a runner's glide_ticks", self.glide_ticks, GLIDE_TICKS),
            ("a runner's away_ticks", self.away_ticks, AWAY_TICKS),
            ("a runner's grace_ticks", self.grace_ticks, GRACE_TICKS),
            ("a runner's barged_by", self.barged_by.unwrap_or(0).into(), SEATS as u32 - 1),
        ] {
            Invalid::range(name, value, 0, high)?;
        }
        self.sway.validate()
    }
}
