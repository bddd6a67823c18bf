//! All that moves and decides nothing: Santa's acting, footprints, particles and the tumble.

mod acting;
mod figure;
mod particles;
mod ragdoll;
mod sound;
pub mod tips;

use arrayvec::ArrayVec;
use isocade_engine::draw::Shake;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::acting::{Acting, Going};
pub use self::figure::{Figure, Limb, Mood};
pub use self::particles::{Particles, chip};
use self::ragdoll::Ragdoll;
use crate::layout;
use crate::rules::tuning::HOUSE_LENGTH;
use crate::rules::{Event, Fall, Position, Roof};

/// The end age at which the picture cuts from the roof to the snowdrift. The tumble's first tick is age zero.
pub const CUT_AGE: u32 = seconds(1.5) - 1;
/// The one at which the result screen comes up.
pub const RESULT_AGE: u32 = seconds(3.0) - 1;
/// How much closer the snowdrift is seen than the roof.
pub const DRIFT_ZOOM: f32 = 1.8;
/// The clock of looping animations wraps here, while an `f32` still holds fractions of a tick.
const CLOCK_TICKS: u32 = seconds(3600.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    /// Ticks, for whatever loops.
    pub clock: u32,
    pub acting: Acting,
    /// Where his boots have been, as X and Z, oldest first.
    pub footprints: ArrayVec<Vec2, 20>,
    pub particles: Particles,
    pub shake: Shake,
    /// Since the score last rose.
    pub score_age: Age,
    /// The gauge as drawn, which eases up to the true one.
    pub gauge: f32,
    pub figure: Tween<Figure>,
    /// The point that the camera follows.
    pub focus: Tween<Vec3>,
    /// Whether the picture has cut to the snowdrift.
    pub is_in_the_street: bool,
    ragdoll: Option<Ragdoll>,
}

impl Show {
    pub fn new(position: &Position, seed: u64) -> Self {
        let acting = Acting::default();
        let figure = acting.figure(position, 0);
        Self {
            clock: 0,
            acting,
            footprints: ArrayVec::new(),
            particles: Particles::new(seed),
            shake: Shake::default(),
            score_age: Age::OLD,
            gauge: position.tipsiness(),
            figure: Tween::new(figure),
            focus: Tween::new(Vec3::Z * position.santa.z),
            is_in_the_street: false,
            ragdoll: position.fall.map(|fall| Ragdoll::thrown(&figure, position, fall)),
        }
    }

    /// Advances a tick, in which `events` happened. While it is held, he wobbles on the spot.
    pub fn tick(&mut self, position: &Position, events: &[Event], is_cut_due: bool, tick: &mut Tick) {
        if tick.is_held {
            return self.stand(position);
        }
        self.age(position);
        events.iter().for_each(|&event| self.react(position, event, tick.screen.lang));
        if position.fall.is_some() {
            self.tumble(position, is_cut_due, tick);
        } else {
            self.jog(position, tick);
        }
        sound::accompany(position, events, tick);
    }

    /// Advances a tick in which he stays on the spot.
    pub fn stand(&mut self, position: &Position) {
        self.age(position);
        self.acting.stand();
        self.figure.now = self.acting.figure(position, self.clock);
    }

    fn age(&mut self, position: &Position) {
        self.figure.tick();
        self.focus.tick();
        self.clock = (self.clock + 1) % CLOCK_TICKS;
        self.score_age.tick();
        self.gauge = math::approach(self.gauge, position.tipsiness(), 0.005);
        self.particles.tick();
        self.shake.tick();
    }

    /// Where a point of the world appears, from the camera's anchor.
    pub fn on_screen(&self, point: Vec3) -> Vec2 {
        layout::camera(if self.is_in_the_street { DRIFT_ZOOM } else { 1.0 }).project(point - self.focus.now)
    }

    fn react(&mut self, position: &Position, event: Event, lang: Lang) {
        let head = self.on_screen(self.figure.now.head_center());
        self.acting.react(event);
        self.particles.react(event, head, position.drink, lang);
        match event {
            Event::Drank | Event::Ate => self.score_age = Age(0),
            Event::Stumbled(_) | Event::Bounced => self.shake.kick(3.0),
            Event::NextHouse => {
                let back = Vec3::NEG_Z * HOUSE_LENGTH;
                self.figure = Tween::new(self.figure.now.moved(back));
                self.focus = Tween::new(self.focus.now + back);
                self.footprints.iter_mut().for_each(|print| print.y -= HOUSE_LENGTH);
            }
            Event::Fell(fall) => {
                self.shake.kick(if matches!(fall, Fall::Chimney | Fall::Dormer) { 7.0 } else { 2.0 });
                self.ragdoll = Some(Ragdoll::thrown(&self.figure.now, position, fall));
            }
            Event::Hiccup(_) | Event::PassedFlag => {}
        }
    }

    fn jog(&mut self, position: &Position, tick: &mut Tick) {
        let Position { santa, roof, .. } = position;
        let footfall = self.acting.jog(santa, Going::of(position));
        (self.figure.now, self.focus.now) = (self.acting.figure(position, self.clock), Vec3::Z * santa.z);
        let scroll = -layout::METRE_AHEAD * (self.focus.now.z - self.focus.before.z);
        if roof.is_icy(santa.x, santa.z) {
            self.particles.skid(self.on_screen(Roof::point(santa.x, santa.z)), scroll);
        } else if let Some(boot) = footfall.map(|leg| self.figure.now.legs[leg].end) {
            if self.footprints.is_full() {
                self.footprints.remove(0);
            }
            self.footprints.push(vec2(boot.x, boot.z));
            self.particles.puff(self.on_screen(Roof::point(boot.x, boot.z)), scroll, 3, 0.8);
            sound::step(santa.x, tick);
        }
    }

    fn tumble(&mut self, position: &Position, is_cut_due: bool, tick: &mut Tick) {
        let is_cut = is_cut_due && !self.is_in_the_street;
        self.is_in_the_street |= is_cut;
        let Some(ragdoll) = &mut self.ragdoll else { return };
        if is_cut {
            ragdoll.drop_over_the_drift();
            self.particles.clear();
        }
        let impact = ragdoll.tick(&position.roof, self.clock);
        self.figure.now = ragdoll.figure;
        let belly = self.figure.now.belly;
        if is_cut {
            (self.figure, self.focus) = (Tween::new(ragdoll.figure), Tween::new(Vec3::ZERO));
        } else if !self.is_in_the_street {
            let wanted = vec3(belly.x * 0.6, belly.y.clamp(-1.0, 0.5), belly.z.min(position.santa.z + 1.0));
            self.focus.now = self.focus.now.lerp(wanted, 0.06);
        }
        if let Some(force) = impact {
            let ground = self.on_screen(belly - Vec3::Y * 0.4);
            self.particles.puff(ground, Vec2::ZERO, (force * 36.0) as u32, 4.0 * force);
            self.shake.kick(5.0 * force);
            sound::thud(force, tick);
        }
    }
}
