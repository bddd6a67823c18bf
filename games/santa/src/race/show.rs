//! All that moves and decides nothing: the acting, the camera, particles and the scoreboard.

mod actor;
mod sound;

use arrayvec::ArrayVec;
use isocade_engine::TICK_SECONDS;
use isocade_engine::draw::{Shake, Sparks};
use isocade_engine::palette::{BLUE, GOLD, PAPER, Ramp, WOOD};
use isocade_engine::party::{Roster, SEATS, Scoreboard, places};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Growth, Particle, Shape};
use serde::{Deserialize, Serialize};

pub use self::actor::{Actor, Still};
use super::rules::tuning::{COOKIE_POINTS, LEGS, TOPPLE_POINTS, metres, pace};
use super::rules::{Event, Incident, Position};
use crate::layout::{METRE_AHEAD, camera};
use crate::show::chip;

/// How long the pack takes to pull up after the end.
const COASTING_TICKS: f32 = 40.0;
/// Where they then stand, as X and a lead, from the winner down.
const LINE_UP: [Vec2; SEATS] = [vec2(0.9, 3.0), vec2(0.0, 1.8), vec2(-0.7, 0.4), vec2(-1.3, -1.2)];
/// From his feet to his belly, in pixels.
const BELLY: Vec2 = vec2(0.0, -22.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    /// For whatever loops.
    pub clock: Age,
    /// How far the camera has come.
    pub metres: Tween<f32>,
    pub actors: [Actor; SEATS],
    /// Since a ribbon was broken.
    pub ribbon_age: Age,
    /// Where their boots have been, as X and metres from the start, oldest first.
    pub footprints: ArrayVec<Vec2, 20>,
    /// In pixels from the middle of the pack.
    pub sparks: Sparks,
    pub shake: Shake,
    pub scoreboard: Scoreboard,
    end_age: Age,
}

impl Show {
    /// The [`Self::ribbon_age`] at which the last leg is announced.
    pub const NOTICE_AGE: u32 = seconds(1.0);

    pub fn new(position: &Position, seed: u64) -> Self {
        Self {
            clock: Age(0),
            metres: Tween::new(metres(position.ticks)),
            actors: position.runners.each_ref().map(|runner| Actor::new(position, runner)),
            ribbon_age: Age::OLD,
            footprints: ArrayVec::new(),
            sparks: Sparks::new(seed, 160),
            shake: Shake::default(),
            scoreboard: Scoreboard::new(position.points(), position.ticks_left()),
            end_age: Age(0),
        }
    }

    /// Advances a tick, in which `events` happened. While it is held, they wobble on the spot.
    pub fn tick(&mut self, position: &Position, roster: &Roster, events: &[Event], tick: &mut Tick) {
        self.scoreboard.tick(position.points(), position.ticks_left(), tick);
        self.clock.tick();
        self.sparks.tick();
        self.shake.tick();
        if tick.is_held {
            self.metres.tick();
            for (seat, actor) in self.actors.iter_mut().enumerate() {
                actor.stand();
                actor.pose(position, seat, self.clock.0, false);
            }
            return;
        }
        self.ribbon_age.tick();
        let speed = pace(position.ticks) * (1.0 - math::progress(self.end_age.0 as f32, 0.0, COASTING_TICKS));
        if position.is_over() {
            self.end_age.tick();
            self.metres.move_to(self.metres.now + speed * TICK_SECONDS);
        } else {
            self.metres.move_to(metres(position.ticks));
        }
        for &(seat, incident) in events {
            self.react(seat, incident, roster.players[seat].ramp());
        }
        for seat in 0..SEATS {
            self.follow(position, seat, speed, roster.players[seat].ramp());
            let is_urgent = events.contains(&(seat, Incident::Dashed));
            self.actors[seat].pose(position, seat, self.clock.0, is_urgent);
        }
        sound::accompany(position, events, tick);
        if position.legs() + 1 == LEGS && self.ribbon_age.0 == Self::NOTICE_AGE {
            tick.sound("last-leg");
        }
    }

    fn react(&mut self, seat: usize, incident: Incident, ramp: &Ramp) {
        let (actor, sparks) = (&mut self.actors[seat], &mut self.sparks);
        let feet = camera(1.0).project(actor.feet.now);
        let star =
            Particle { shape: Shape::Star, size: 11.0, color: GOLD[4], gravity: 0.03, ..chip(feet + BELLY) };
        let ring =
            Particle { shape: Shape::Ring, growth: Growth::Steady, gravity: -0.04, color: ramp[4], ..star };
        actor.react(incident);
        match incident {
            Incident::Dashed => {
                sparks.emit(Particle { size: 48.0, life_ticks: 9, growth: Growth::Grow, ..ring })
            }
            Incident::Refused => sparks.burst(Particle { size: 5.0, color: ramp[2], ..chip(feet) }, 4, 1.5),
            Incident::Bumped => sparks.burst(Particle { size: 7.0, color: PAPER, ..star }, 2, 2.0),
            Incident::Knocked => {
                sparks.burst_in(&[GOLD[4], PAPER, GOLD[3]], Particle { size: 15.0, ..star }, 9, 5.0);
                self.shake.kick(2.5);
            }
            Incident::Toppled => actor.win(TOPPLE_POINTS),
            Incident::Hiccup(peak) => {
                let (position, velocity) = (feet + 2.0 * BELLY, vec2(1.6 * peak.signum(), -0.3));
                sparks.burst(Particle { position, velocity, size: 9.0, life_ticks: 45, ..ring }, 3, 0.9);
            }
            Incident::Ate => {
                actor.win(COOKIE_POINTS);
                sparks.burst(Particle { color: WOOD[3], shape: Shape::Square, ..chip(feet + BELLY) }, 8, 2.4);
            }
            Incident::Stumbled(_) => sparks.burst(star, 5, 3.0),
            Incident::Passed { place, points } => {
                actor.win(points);
                if place == 0 {
                    self.ribbon_age = Age(0);
                    let slip = Particle { shape: Shape::Confetti, size: 7.0, life_ticks: 60, ..star };
                    sparks.burst_in(&[ramp[3], ramp[4], ramp[2]], slip, 15 + points / 2, 5.5);
                }
            }
            Incident::Fell | Incident::Landed => sparks.burst(Particle { size: 7.0, ..chip(feet) }, 10, 2.6),
            Incident::Glided => {}
        }
    }

    /// Moves one actor, and leaves his trail.
    fn follow(&mut self, position: &Position, seat: usize, speed: f32, ramp: &Ramp) {
        let (actor, runner) = (&mut self.actors[seat], &position.runners[seat]);
        let points = position.points();
        let rank = (0..SEATS).filter(|&other| (points[other], seat) > (points[seat], other)).count();
        let running = runner.spot() - Vec2::Y * position.pack_z();
        let spot = running.lerp(LINE_UP[rank], math::ease_in_out(self.end_age.0 as f32 / COASTING_TICKS));
        let footfall = actor.tick(position, runner, spot, speed);
        let (feet, velocity) = (actor.feet.now, -METRE_AHEAD * speed * TICK_SECONDS);
        let left_behind = Particle {
            velocity,
            gravity: 0.0,
            drag: 0.0,
            life_ticks: 20,
            ..chip(camera(1.0).project(feet) - 0.8 * METRE_AHEAD)
        };
        if let Some(leg) = footfall {
            if self.footprints.is_full() {
                self.footprints.remove(0);
            }
            self.footprints.push(vec2(feet.x + 0.32 * (leg as f32 - 0.5), self.metres.now + feet.z));
        }
        if position.is_over() {
            if places(points)[seat] == 0 && !actor.is_tumbling() {
                actor.cheer(self.end_age.0);
            }
        } else if runner.is_dashing() {
            let position = left_behind.position + BELLY * self.sparks.random.unit();
            self.sparks.burst(Particle { position, color: ramp[3], size: 8.0, ..left_behind }, 1, 0.6);
        } else if runner.glide_ticks > 0 {
            self.sparks.burst(
                Particle { shape: Shape::Star, color: BLUE[3], size: 9.0, ..left_behind },
                1,
                1.2,
            );
        } else if runner.is_puffed() && self.clock.0.is_multiple_of(9) {
            let position = left_behind.position + 0.8 * METRE_AHEAD + 2.0 * BELLY;
            self.sparks.burst(
                Particle { position, color: BLUE[4], size: 5.0, gravity: 0.1, ..left_behind },
                2,
                1.8,
            );
        }
    }
}
