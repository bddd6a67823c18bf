//! The computer players. Each glances at the roof now and then, picks a line, and nudges its stick towards it.

use arrayvec::ArrayVec;
use isocade_engine::party::Strength;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Position, Runner};
use crate::rules::tuning::{BODY_RADIUS, REACH, STUMBLE_TICKS, WIDE_HALF_WIDTH};
use crate::rules::{Thing, ThingKind};

/// How far ahead it looks. The leader sees no more.
const FORESIGHT_SECONDS: f32 = 1.3;
/// The sideways speed that it counts on.
const PLANNED_SPEED: f32 = 2.4;
/// The lines that it weighs on each side of the ridge, and the metres between them.
const LINES: i32 = 7;
const LINE_SPACING: f32 = 0.3;
/// A dive pays from this far before a ribbon.
const DIVE_METRES: f32 = 2.8;
const LONGEST_WAIT_TICKS: u32 = seconds(2.0);

struct Skill {
    /// Between two moves of its thumb, and between two glances, on average.
    thumb_ticks: u32,
    glance_ticks: u32,
    /// How long it takes to answer a knock.
    reaction_ticks: u32,
    /// The chance of missing each thing in a glance.
    oversight: f32,
    /// How far it may be off its line.
    aim_error: f32,
    /// How much of a lurch or a gust it steers against.
    lean_reading: f32,
    /// The chance of taking a barge that it sees, and of barging at nothing, at each move of its thumb.
    daring: f32,
    rashness: f32,
}

impl Skill {
    fn of(strength: Strength) -> Self {
        let (thumb_ticks, glance_ticks, reaction_ticks, oversight, aim_error, lean_reading, daring, rashness) =
            match strength {
                Strength::Easy => (12, 50, 30, 0.72, 0.9, 0.0, 0.04, 0.04),
                Strength::Normal => (9, 34, 21, 0.45, 0.65, 0.15, 0.12, 0.02),
                Strength::Hard => (6, 15, 15, 0.05, 0.15, 0.4, 0.6, 0.0),
            };
        Self {
            thumb_ticks,
            glance_ticks,
            reaction_ticks,
            oversight,
            aim_error,
            lean_reading,
            daring,
            rashness,
        }
    }
}

/// What one has in mind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    /// The X that it is making for.
    goal: f32,
    /// Until it next moves its thumb, and next glances ahead.
    thumb_ticks: u32,
    glance_ticks: u32,
}

impl Computer {
    /// It keeps to its lane at first, while people find their own Santa.
    pub(super) fn in_lane(x: f32) -> Self {
        Self { goal: x, thumb_ticks: 0, glance_ticks: seconds(0.8) }
    }

    /// Lets a tick pass. If it moves its thumb, returns its steering and whether it barges.
    pub fn decide(
        &mut self,
        position: &Position,
        seat: usize,
        strength: Strength,
        random: &mut Random,
    ) -> Option<(f32, bool)> {
        let (skill, runner) = (Skill::of(strength), &position.runners[seat]);
        (self.thumb_ticks, self.glance_ticks) =
            (self.thumb_ticks.saturating_sub(1), self.glance_ticks.saturating_sub(1));
        let body = &runner.body;
        if self.thumb_ticks > 0 || body.stumble_ticks + skill.reaction_ticks > STUMBLE_TICKS {
            return None;
        }
        self.thumb_ticks = skill.thumb_ticks - 2 + random.below(5);
        if self.glance_ticks == 0 {
            self.glance_ticks = skill.glance_ticks / 2 + random.below(skill.glance_ticks);
            self.goal = self.best_line(position, runner, &skill, random)
                + random.between(-1.0, 1.0) * skill.aim_error;
        }
        let push = (runner.sway.warning() + 2.0 * position.roof.wind(body.z)) * skill.lean_reading;
        let steering = ((self.goal - body.x - 0.15 * body.drift) * 3.5 - push) / STEER_SPEED;
        let chance = if is_worth_barging(position, runner) { skill.daring } else { skill.rashness };
        Some((steering.clamp(-1.0, 1.0), runner.can_barge() && random.chance(chance)))
    }

    fn best_line(&self, position: &Position, runner: &Runner, skill: &Skill, random: &mut Random) -> f32 {
        let (body, pace) =
            (&runner.body, pace(position.ticks) + ICE_SPEED * f32::from(runner.glide_ticks > 0));
        let is_ahead =
            |it: &Thing| !it.touched && (body.z..body.z + pace * FORESIGHT_SECONDS).contains(&it.z);
        let seen = position.roof.things().filter(is_ahead).filter(|_| !random.chance(skill.oversight));
        let things: ArrayVec<Thing, 12> = seen.take(12).collect();
        let edges =
            [0.0, 0.6, FORESIGHT_SECONDS].map(|seconds| position.roof.half_width(body.z + pace * seconds));
        let room = edges.into_iter().fold(WIDE_HALF_WIDTH, f32::min) - 0.5 - 0.6 * runner.tipsiness();

        let (mut best, mut best_worth) = (0.0, f32::MIN);
        for line in -LINES..=LINES {
            let goal = line as f32 * LINE_SPACING;
            let mut worth = -0.25 * (goal - self.goal).abs()
                - 0.2 * goal.abs()
                - 20.0 * (goal.abs() - room.max(0.0)).max(0.0);
            for thing in &things {
                let seconds = (thing.z - body.z) / pace;
                let gap = (math::approach(body.x, goal, PLANNED_SPEED * seconds) - thing.x).abs();
                worth += (1.3 - seconds / FORESIGHT_SECONDS) * appeal(thing.kind, gap);
            }
            if worth > best_worth {
                (best, best_worth) = (goal, worth);
            }
        }
        best
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        Invalid::range("a computer's goal", self.goal, -2.0 * WIDE_HALF_WIDTH, 2.0 * WIDE_HALF_WIDTH)?;
        Invalid::range("a computer's wait", self.thumb_ticks.max(self.glance_ticks), 0, LONGEST_WAIT_TICKS)
    }
}

/// How good it is to pass `gap` metres from the middle of a thing.
fn appeal(kind: ThingKind, gap: f32) -> f32 {
    let (worth, reach) = match kind {
        ThingKind::Ice => (6.0, kind.half_size().x),
        ThingKind::Cookies | ThingKind::Bottle => (2.5, REACH),
        ThingKind::Aerial | ThingKind::Chimney | ThingKind::Dormer => {
            (-8.0, kind.half_size().x + BODY_RADIUS + 0.45)
        }
    };
    worth * (1.0 - math::progress(gap, reach - 0.45, reach))
}

/// Whether a dash would take him to the ribbon, or into a rival.
fn is_worth_barging(position: &Position, runner: &Runner) -> bool {
    let is_target = |rival: &Runner| {
        let offset = rival.spot() - runner.spot();
        let is_in_the_way = offset.x.abs() < 0.85 * BARGE_REACH && (0.0..1.4).contains(&offset.y);
        is_in_the_way && rival.can_be_barged() && !std::ptr::eq(rival, runner)
    };
    position.ribbon_z(runner.legs) - runner.body.z < DIVE_METRES || position.runners.iter().any(is_target)
}
