//! What events set going: rolling figures, strokes, points in flight, blasts and sounds.

mod sound;

use isocade_engine::draw::{Shake, Sparks};
use isocade_engine::glam::DVec2;
use isocade_engine::party::{Mood, Roster, SEATS, Scoreboard};
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::{Particle, Shape};
use serde::{Deserialize, Serialize};

use super::layout::places;
use super::rules::tuning::{BALLS, FIRST_JACKPOT, FUSE_TICKS, SHOT_SPEEDS};
use super::rules::{Event, Round};
use crate::rules::physics::Impact;
use crate::show::{Figure, fuse_cord, sparks};

const MAX_SPARKS: usize = 320;
/// From the end to the result. The bombs that are left go off meanwhile.
pub const AFTERMATH_TICKS: u32 = seconds(2.2);
const CHAIN_TICKS: u32 = 6;
pub const STROKE_TICKS: u32 = 18;
pub const GAIN_TICKS: u32 = 56;
pub const BANNER_TICKS: u32 = seconds(1.8);
/// A ball takes this long to drop on the cloth.
pub const LANDING_TICKS: u32 = 14;
/// How long a scorch stays.
pub const SCORCH_TICKS: u32 = seconds(4.0);
/// A bomb with less fuse than this is about to blow.
pub const WARNING_TICKS: u32 = seconds(2.5);

/// What is seen of one seat, beyond its ball.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Actor {
    /// The way that its cue points, which eases after the aim.
    pub way: Tween<Vec2>,
    /// The ball that it is locked on to.
    pub lock: Timed<u8>,
    /// Where its latest shot was struck, and which way.
    pub stroke: Timed<[Vec2; 2]>,
    /// The points that it has just won or lost, and the hole that they came from.
    pub gain: Timed<(i32, DVec2)>,
    /// The hole that its aim has lit.
    pub hole: Option<DVec2>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    pub scoreboard: Scoreboard,
    pub figures: [Figure; BALLS],
    pub actors: [Actor; SEATS],
    /// For each ball, where it last blew up.
    pub blasts: [Timed<DVec2>; BALLS],
    /// Whether the banner is for the tie-break, or else for the finale.
    pub banner: Timed<bool>,
    pub sparks: Sparks,
    pub shake: Shake,
    /// Since the start, for flicker.
    pub ticks: u32,
}

/// The share of a bomb's fuse that is left.
pub fn cord(round: &Round, ball: usize) -> f32 {
    round.timers[ball] as f32 / FUSE_TICKS as f32
}

impl Show {
    pub fn new(round: &Round, seed: u64) -> Self {
        let actor =
            |seat| Actor { way: Tween::new(round.sight(seat, 0.0).way.as_vec2()), ..Actor::default() };
        Self {
            scoreboard: Scoreboard::new(round.points(), round.ticks_left()),
            figures: round.balls.map(|ball| Figure::of(&ball, Age(LANDING_TICKS + 1))),
            actors: std::array::from_fn(actor),
            blasts: Default::default(),
            banner: Timed::default(),
            sparks: Sparks::new(seed, MAX_SPARKS),
            shake: Shake::default(),
            ticks: 0,
        }
    }

    /// Whether `ball` lies on the table, in one piece.
    pub fn is_whole(&self, round: &Round, ball: usize) -> bool {
        !round.balls[ball].pocketed && self.figures[ball].blast_delay.is_none()
    }

    /// What the face of `seat` shows.
    pub fn mood(&self, round: &Round, seat: usize) -> Mood {
        let is_knocked = round.shots[seat].is_some_and(|(_, shooter)| usize::from(shooter) != seat);
        match self.actors[seat].gain.value() {
            _ if round.is_over() => [Mood::Sad, Mood::Glad][usize::from(round.leader() == Some(seat))],
            _ if is_knocked || round.balls[seat].pocketed => Mood::Sad,
            Some((0.., _)) => Mood::Glad,
            _ => Mood::Calm,
        }
    }

    pub fn tick(&mut self, round: &Round, roster: &Roster, events: &[Event], end_age: u32, tick: &mut Tick) {
        let scale = places(tick.screen).scale;
        self.ticks = self.ticks.wrapping_add(1);
        self.scoreboard.tick(round.points(), round.ticks_left(), tick);
        self.sparks.tick();
        self.shake.tick();
        self.banner.tick(BANNER_TICKS);
        self.blasts.iter_mut().for_each(|blast| blast.tick(SCORCH_TICKS));
        if !tick.is_held {
            self.figures.iter_mut().zip(&round.balls).for_each(|(figure, ball)| figure.follow(ball));
        }
        (0..SEATS).for_each(|seat| self.follow_cue(round, roster, seat, tick));
        for ball in SEATS..BALLS {
            if !self.is_whole(round, ball) {
                continue;
            }
            let (figure, turn) = (&mut self.figures[ball], (ball - SEATS + 1) as u32);
            if round.is_over() && end_age >= turn * CHAIN_TICKS {
                figure.blast_delay = Some(end_age);
                self.blow(ball, scale, tick);
            } else if round.timers[ball] < WARNING_TICKS || self.ticks % 4 == turn % 4 {
                let [.., ember] = fuse_cord(figure.fuse, cord(round, ball));
                sparks::fizz(&mut self.sparks, (figure.trail[1].as_vec2() + ember) * scale, figure.fuse);
            }
        }
        for &event in events {
            self.react(event, round, roster, scale, tick);
            sound::react(event, round, roster, tick);
        }
        sound::sustain(round, tick);
    }

    fn follow_cue(&mut self, round: &Round, roster: &Roster, seat: usize, tick: &mut Tick) {
        let (actor, way) = (&mut self.actors[seat], round.sight(seat, 0.0).way.as_vec2());
        // The nudge lets it swing through a half turn.
        actor.way.move_to((actor.way.now.lerp(way, 0.55) + way.perp() * 0.001).normalize_or(way));
        actor.lock.follow(round.cues[seat].target);
        actor.stroke.tick(STROKE_TICKS);
        actor.gain.tick(GAIN_TICKS);
        let was_dark = std::mem::replace(&mut actor.hole, round.lit_hole(seat)).is_none();
        if let Some(hole) = actor.hole.filter(|_| was_dark && !roster.players[seat].is_computer) {
            sound::light(seat, hole, tick);
        }
    }

    fn blow(&mut self, ball: usize, scale: f32, tick: &mut Tick) {
        let at = self.figures[ball].trail[1];
        self.blasts[ball].start(at);
        sparks::blast(&mut self.sparks, at.as_vec2() * scale);
        self.shake.kick(4.0);
        sound::blow(at, tick);
    }

    fn react(&mut self, event: Event, round: &Round, roster: &Roster, scale: f32, tick: &mut Tick) {
        match event {
            Event::Struck { seat, at, velocity } => {
                let (at, way) = (at.as_vec2(), velocity.as_vec2().normalize_or_zero());
                self.actors[seat].stroke.start([at, way]);
                sparks::chalk(
                    &mut self.sparks,
                    (at - way) * scale,
                    (velocity.length() / SHOT_SPEEDS.1) as f32,
                );
            }
            Event::Impact(Impact::Pocket { ball, hole, .. }) => {
                (self.figures[ball].hole, self.figures[ball].age) = (Some(hole), Age(0));
            }
            Event::Impact(impact) => sparks::knock(&mut self.sparks, impact, scale),
            Event::Scored { seat, points, ball, hole } => {
                self.actors[seat].gain.start((points as i32, hole));
                if ball < SEATS {
                    self.actors[ball].gain.start((-(points as i32), hole));
                }
                if !(SEATS..FIRST_JACKPOT).contains(&ball) {
                    self.shake.kick(3.0);
                }
                self.cheer(hole.as_vec2() * scale, roster.players[seat].ramp(), 6 + 4 * points);
            }
            Event::Landed(ball) => self.figures[ball] = Figure::of(&round.balls[ball], Age(0)),
            Event::Blew(ball) => self.blow(ball, scale, tick),
            Event::Finale | Event::Overtime => self.banner.start(event == Event::Overtime),
            Event::Ended => self.banner.clear(),
            Event::Locked(_) | Event::Refused(_) => {}
        }
    }

    /// A pocket throws confetti in the scorer's colour.
    fn cheer(&mut self, at: Vec2, ramp: &palette::Ramp, count: u32) {
        self.sparks.burst(
            Particle { shape: Shape::Ring, life_ticks: 22, ..sparks::puff(at, ramp[4], 64.0) },
            1,
            0.0,
        );
        let slip =
            Particle { shape: Shape::Confetti, size: 6.0, end_color: Color::CLEAR, ..sparks::spark(at) };
        let slip = Particle { velocity: -at.normalize_or_zero() * 2.6, drag: 0.06, life_ticks: 50, ..slip };
        self.sparks.burst_in(&ramp[3..], slip, count, 3.2);
    }
}
