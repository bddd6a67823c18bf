//! One Santa's part: where he appears, and how he stands.

use isocade_engine::TICK_SECONDS;
use isocade_engine::glam::Quat;
use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::race::rules::tuning::{AWAY_TICKS, ICE_SPEED, pace};
use crate::race::rules::{Incident, Position, Runner};
use crate::rules::{self as classic, Body, Roof};
use crate::show::{Acting, Figure, Going, Mood};

/// The end of his time away, when balloons bring him back. Before it, he tumbles.
const RETURN_TICKS: u32 = AWAY_TICKS / 2;
/// How high they bring him from, in metres.
const RETURN_HEIGHT: f32 = 4.0;
/// In metres a second, each second.
const GRAVITY: f32 = 34.0;
/// Points that come this close together are shown as one sum.
const GAIN_JOINS_TICKS: u32 = seconds(0.4);

/// All that his picture is made from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Still {
    /// With his feet at the origin.
    pub figure: Figure,
    pub tipsiness: f32,
    pub is_drinking: bool,
    pub clock: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Actor {
    /// Where his feet are, with Z from the middle of the pack.
    pub feet: Tween<Vec3>,
    /// Four Santas are too dear to draw in every frame. They move on every tick, but take turns to change pose.
    pub still: Still,
    /// The points that he has just won, and how long ago.
    pub gain: (u32, Age),
    /// Since he started or landed.
    pub tag_age: Age,
    /// As the rules', but it runs out after the end too.
    away_ticks: u32,
    /// The speed of his tumble.
    velocity: Vec3,
    /// How far he leans back to barge, or forward to catch his breath, in radians.
    thrust: f32,
    acting: Acting,
}

impl Actor {
    pub fn new(position: &Position, runner: &Runner) -> Self {
        let acting = Acting::default();
        let (figure, tipsiness) = (acting.figure_of(&Body::default(), 0.0, 0), runner.tipsiness());
        Self {
            feet: Tween::new(Roof::point(runner.body.x, runner.body.z - position.pack_z())),
            still: Still { figure, tipsiness, is_drinking: false, clock: 0 },
            gain: (0, Age::OLD),
            tag_age: Age(0),
            away_ticks: runner.away_ticks.min(RETURN_TICKS),
            velocity: Vec3::ZERO,
            thrust: 0.0,
            acting,
        }
    }

    pub fn is_tumbling(&self) -> bool {
        self.away_ticks > RETURN_TICKS
    }

    pub fn is_floating(&self) -> bool {
        (1..=RETURN_TICKS).contains(&self.away_ticks)
    }

    pub(super) fn win(&mut self, points: u32) {
        self.gain = (points + if self.gain.1.0 < GAIN_JOINS_TICKS { self.gain.0 } else { 0 }, Age(0));
    }

    pub(super) fn react(&mut self, incident: Incident) {
        match incident {
            Incident::Hiccup(peak) => self.acting.react(classic::Event::Hiccup(peak)),
            Incident::Ate | Incident::Bumped | Incident::Landed => self.acting.react(classic::Event::Ate),
            Incident::Passed { place: 0, .. } => self.acting.react(classic::Event::Drank),
            Incident::Knocked | Incident::Stumbled(_) => self.acting.react(classic::Event::Bounced),
            Incident::Fell => {
                self.acting.react(classic::Event::Bounced);
                (self.away_ticks, self.velocity) =
                    (AWAY_TICKS + 1, vec3(2.2 * self.feet.now.x.signum(), 5.5, -1.0));
            }
            _ => {}
        }
    }

    /// Stays where he is for a tick.
    pub(super) fn stand(&mut self) {
        self.feet.tick();
        self.gain.1.tick();
        self.acting.stand();
    }

    /// Moves to `spot`, an X and a lead, at the camera's `speed`. Returns the leg that has just landed.
    pub(super) fn tick(
        &mut self,
        position: &Position,
        runner: &Runner,
        spot: Vec2,
        speed: f32,
    ) -> Option<usize> {
        let was_tumbling = self.is_tumbling();
        self.gain.1.tick();
        self.away_ticks = self.away_ticks.saturating_sub(1);
        if self.away_ticks > 0 {
            self.tag_age = Age(0);
        } else {
            self.tag_age.tick();
        }
        if self.is_tumbling() {
            self.velocity.y -= GRAVITY * TICK_SECONDS;
            self.feet.move_to(self.feet.now + self.velocity * TICK_SECONDS);
        } else {
            let height = RETURN_HEIGHT * math::ease_in(self.away_ticks as f32 / RETURN_TICKS as f32);
            let feet = Roof::point(spot.x, spot.y) + Vec3::Y * height;
            self.feet = Tween { before: if was_tumbling { feet } else { self.feet.now }, now: feet };
        }

        let thrust = 0.45 * f32::from(runner.is_puffed()) - 0.65 * f32::from(runner.is_dashing());
        self.thrust += (if position.is_over() { 0.0 } else { thrust } - self.thrust) * 0.35;
        let (mut body, mut going) =
            (runner.body, Going::on(&position.roof, &runner.body, speed, runner.sway.warning()));
        going.pace += ICE_SPEED * f32::from(runner.is_dashing());
        going.is_on_the_brink |= self.away_ticks > 0;
        if position.is_over() {
            (body, going) =
                (Body::default(), Going { pace: speed, warning: 0.0, is_icy: false, is_on_the_brink: false });
        }
        let footfall = self.acting.jog(&body, going);
        if speed < pace(0) / 2.0 {
            // Twice, since the jog has just put an effort in.
            (0..2).for_each(|_| self.acting.stand());
        }
        footfall.filter(|_| self.away_ticks == 0 && !going.is_icy)
    }

    /// Takes a new pose, if it is this `seat`'s turn or `is_urgent`.
    pub(super) fn pose(&mut self, position: &Position, seat: usize, clock: u32, is_urgent: bool) {
        if !is_urgent && clock as usize % SEATS != seat {
            return;
        }
        let (runner, clock) = (&position.runners[seat], clock + 29 * seat as u32);
        let body = if position.is_over() { Body::default() } else { Body { x: 0.0, z: 0.0, ..runner.body } };
        let mut figure = self.acting.figure_of(&body, runner.tipsiness(), clock);
        // He barges belly first.
        figure.squash += 0.4 * self.thrust.min(0.0);
        let roll = if self.is_tumbling() {
            0.11 * self.velocity.x * (AWAY_TICKS - self.away_ticks) as f32
        } else {
            body.drift * (0.04 + 0.08 * body.stumble())
        };
        if runner.is_reeling() && !position.is_over() {
            figure.mood = Mood::Dazed;
        }
        let figure = figure.turned(Quat::from_rotation_z(-roll) * Quat::from_rotation_x(self.thrust));
        self.still =
            Still { figure, tipsiness: runner.tipsiness(), is_drinking: self.acting.is_drinking(), clock };
    }

    /// Hops and waves, `age` ticks after winning.
    pub(super) fn cheer(&mut self, age: u32) {
        const HOP_TICKS: u32 = 26;
        if age.is_multiple_of(HOP_TICKS) {
            self.acting.toss(classic::Side::of((age / HOP_TICKS % 2) as f32 - 0.5));
        }
        self.feet.now.y += 0.7 * math::arc((age % HOP_TICKS) as f32 / HOP_TICKS as f32);
    }
}
