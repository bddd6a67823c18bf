//! All that moves and decides nothing: Santa's acting, footprints, particles and the tumble.

mod acting;
mod effects;
mod figure;
mod ragdoll;
pub mod sound;

use arrayvec::ArrayVec;
use isocade_engine::draw::Shake;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::acting::Acting;
use self::effects::Effects;
pub use self::figure::{Figure, Limb, Mood};
use self::ragdoll::Ragdoll;
use crate::controls::is_on_steering_half;
use crate::info::Drink;
use crate::lens;
use crate::rules::tuning::HOUSE_LENGTH;
use crate::rules::{Event, Fall, Roof, Run};

/// When, after the fall, the picture cuts from the roof to the snowdrift.
pub const CUT_TICKS: u32 = seconds(1.5);
/// When the result screen comes up.
const RESULT_TICKS: u32 = seconds(3.0);
/// A press skips to the result, but not one that was meant to save him.
const UNSKIPPABLE_TICKS: u32 = seconds(0.7);
/// How much closer the snowdrift is seen than the roof.
pub const DRIFT_ZOOM: f32 = 1.4;
/// The clock of looping animations wraps here, while an `f32` still holds fractions of a tick.
const CLOCK_TICKS: u32 = seconds(3600.0);

/// What is interpolated between ticks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Moment {
    pub figure: Figure,
    /// The point that the camera follows.
    pub focus: Vec3,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Show {
    /// Ticks, for whatever loops.
    pub clock: u32,
    pub acting: Acting,
    /// Where his boots have been, as X and Z, oldest first.
    pub footprints: ArrayVec<Vec2, 20>,
    pub effects: Effects,
    pub shake: Shake,
    /// Ticks since the score last rose, up to 255.
    pub score_age: u8,
    /// The gauge as drawn, which eases up to the true one.
    pub gauge: f32,
    /// Ticks since the fall.
    pub fallen_ticks: u32,
    ragdoll: Option<Ragdoll>,
    before: Moment,
    now: Moment,
}

impl Show {
    pub fn new(run: &Run, seed: u64) -> Self {
        let acting = Acting::default();
        let now = Moment { figure: acting.figure(run, 0), focus: Vec3::Z * run.santa.z };
        Self {
            clock: 0,
            acting,
            footprints: ArrayVec::new(),
            effects: Effects::new(seed),
            shake: Shake::default(),
            score_age: u8::MAX,
            gauge: run.tipsiness(),
            fallen_ticks: 0,
            ragdoll: run.fall.map(|fall| Ragdoll::thrown(&now.figure, run, fall)),
            before: now,
            now,
        }
    }

    /// The picture `fraction` of the way from the previous tick to the latest.
    pub fn moment(&self, fraction: f32) -> Moment {
        let (before, now) = (&self.before, &self.now);
        Moment {
            figure: before.figure.lerp(&now.figure, fraction),
            focus: before.focus.lerp(now.focus, fraction),
        }
    }

    /// Whether the picture has cut to the snowdrift.
    pub fn is_in_the_street(&self) -> bool {
        self.fallen_ticks >= CUT_TICKS
    }

    /// Whether the fall has had its moment.
    pub fn is_over(&self) -> bool {
        self.fallen_ticks >= RESULT_TICKS
    }

    /// A tick of the countdown, in which he wobbles on the spot.
    pub fn stand(&mut self, run: &Run) {
        self.age(run);
        self.acting.stand();
        self.now.figure = self.acting.figure(run, self.clock);
    }

    /// A tick of play, in which `events` happened.
    pub fn tick(&mut self, run: &Run, events: &[Event], drink: Drink, tick: &mut Tick) {
        self.age(run);
        events.iter().for_each(|&event| self.react(run, event, drink, tick.screen.lang));
        if run.fall.is_some() {
            self.tumble(run, tick);
        } else {
            self.jog(run, tick);
        }
    }

    fn age(&mut self, run: &Run) {
        self.before = self.now;
        self.clock = (self.clock + 1) % CLOCK_TICKS;
        self.score_age = self.score_age.saturating_add(1);
        self.gauge = math::approach(self.gauge, run.tipsiness(), 0.005);
        self.effects.tick();
        self.shake.tick();
    }

    /// Where a point of the world appears, from the camera's anchor.
    fn on_screen(&self, point: Vec3) -> Vec2 {
        lens::camera(if self.is_in_the_street() { DRIFT_ZOOM } else { 1.0 }).project(point - self.now.focus)
    }

    fn react(&mut self, run: &Run, event: Event, drink: Drink, lang: Lang) {
        let head = self.on_screen(self.now.figure.head_center());
        self.acting.react(event);
        self.effects.react(event, head, drink, lang);
        match event {
            Event::Drank | Event::Ate => self.score_age = 0,
            Event::Stumbled(_) | Event::Bounced => self.shake.kick(3.0),
            Event::NextHouse => {
                let back = Vec3::NEG_Z * HOUSE_LENGTH;
                self.now = Moment { figure: self.now.figure.moved(back), focus: self.now.focus + back };
                self.before = self.now;
                self.footprints.iter_mut().for_each(|print| print.y -= HOUSE_LENGTH);
            }
            Event::Fell(fall) => {
                self.shake.kick(if matches!(fall, Fall::Chimney | Fall::Dormer) { 7.0 } else { 2.0 });
                self.ragdoll = Some(Ragdoll::thrown(&self.now.figure, run, fall));
            }
            Event::Hiccup(_) | Event::PassedFlag => {}
        }
    }

    fn jog(&mut self, run: &Run, tick: &mut Tick) {
        let Run { santa, roof, .. } = run;
        let footfall = self.acting.jog(run);
        self.now = Moment { figure: self.acting.figure(run, self.clock), focus: Vec3::Z * santa.z };
        let scroll = -lens::METRE_AHEAD * (self.now.focus.z - self.before.focus.z);
        if roof.is_icy(santa.x, santa.z) {
            self.effects.skid(self.on_screen(vec3(santa.x, Roof::height(santa.x), santa.z)), scroll);
        } else if let Some(boot) = footfall.map(|leg| self.now.figure.legs[leg].end) {
            if self.footprints.is_full() {
                self.footprints.remove(0);
            }
            self.footprints.push(vec2(boot.x, boot.z));
            self.effects.puff(self.on_screen(boot.with_y(Roof::height(boot.x))), scroll, 3, 0.8);
            sound::step(santa.x, tick);
        }
    }

    /// The result screen puts Restart under the steering thumb, so that thumb is not heeded until the cut.
    fn is_skipped(&self, tick: &Tick) -> bool {
        let is_meant = |at: Vec2| self.is_in_the_street() || !is_on_steering_half(at, tick.screen);
        let is_tapped =
            tick.input.gestures().iter().any(|it| matches!(it, Gesture::Tap(at) if is_meant(*at)));
        self.fallen_ticks >= UNSKIPPABLE_TICKS && (is_tapped || tick.input.pressed(Action::Confirm))
    }

    fn tumble(&mut self, run: &Run, tick: &mut Tick) {
        let was_on_the_roof = !self.is_in_the_street();
        if self.is_skipped(tick) {
            self.fallen_ticks = self.fallen_ticks.max(RESULT_TICKS);
        }
        self.fallen_ticks = self.fallen_ticks.saturating_add(1);
        let is_cut = was_on_the_roof && self.is_in_the_street();
        let Some(ragdoll) = &mut self.ragdoll else { return };
        if is_cut {
            ragdoll.drop_over_the_drift();
            self.effects.clear();
        }
        let impact = ragdoll.tick(&run.roof, self.clock);
        self.now.figure = ragdoll.figure;
        let belly = self.now.figure.belly;
        if is_cut {
            self.now.focus = Vec3::ZERO;
            self.before = self.now;
        } else if was_on_the_roof {
            let wanted = vec3(belly.x * 0.6, belly.y.clamp(-1.0, 0.5), belly.z.min(run.santa.z + 1.0));
            self.now.focus = self.now.focus.lerp(wanted, 0.06);
        }
        if let Some(force) = impact {
            self.effects.puff(
                self.on_screen(belly - Vec3::Y * 0.4),
                Vec2::ZERO,
                (force * 36.0) as u32,
                4.0 * force,
            );
            self.shake.kick(5.0 * force);
            sound::thud(force, tick);
        }
    }
}
