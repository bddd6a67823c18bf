//! What events set going: how balls have turned, sparks, sounds and the aftermath.

pub mod sound;
pub mod sparks;
pub mod tips;

use arrayvec::ArrayVec;
use isocade_engine::TICK_SECONDS;
use isocade_engine::draw::{Floaters, Shake, Sparks};
use isocade_engine::glam::{DVec2, Quat};
use isocade_engine::palette::{GOLD, RED};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout::Places;
use crate::rules::physics::{Ball, Impact};
use crate::rules::tuning::{MAX_BALLS, PHYSICS, SCRATCH_SECONDS};
use crate::rules::{CUE, Event, Kind, Round, Shot};
use crate::text;

const MAX_SPARKS: usize = 512;
/// The next line gives away where the balls will stop, so it waits this long unless it is asked for.
const SUSPENSE_TICKS: u32 = seconds(0.9);
/// The time between one bomb's blast and the next.
const CHAIN_TICKS: u32 = 6;
/// The result screen waits this long after a win, or after the last blast.
const AFTERMATH_TICKS: u32 = seconds(1.3);
/// The way that a fuse points at rest: up and to the right.
pub const FUSE_AT_REST: Vec2 = vec2(0.62, -0.78);
/// Below this many radii a second, a bomb's weighted base brings its number back into view.
const RIGHTING_SPEED: f64 = 10.0;

/// How a bomb looks that has a fuse of its own, where others share the clock's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Dress {
    /// The share of its cord that is left.
    pub cord: f32,
    pub casing: Color,
    pub is_lit: bool,
}

/// How one ball looks, beyond where it is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Figure {
    /// Where it was a tick ago, and is now.
    pub trail: [DVec2; 2],
    /// How it had turned a tick ago, and has now, with Y up and Z towards the viewer.
    pub turns: [Quat; 2],
    /// The way that its fuse points.
    pub fuse: Vec2,
    /// Since it was put on the table or dropped off it.
    pub age: Age,
    /// The middle of the hole that it dropped in.
    pub hole: Option<DVec2>,
    /// How many ticks after a loss it blows up.
    pub blast_delay: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dress: Option<Dress>,
}

impl Figure {
    pub fn of(ball: &Ball, age: Age) -> Self {
        let (trail, turns) = ([ball.position; 2], [Quat::IDENTITY; 2]);
        Self { trail, turns, fuse: FUSE_AT_REST, age, hole: None, blast_delay: None, dress: None }
    }

    /// Rolls with `ball` for a tick.
    pub fn follow(&mut self, ball: &Ball) {
        let spin = vec3(ball.roll.y as f32, ball.roll.x as f32, -ball.side as f32);
        let mut turn = Quat::from_scaled_axis(spin * TICK_SECONDS) * self.turns[1];
        if ball.roll.length() < RIGHTING_SPEED {
            // The number is on both sides, so the nearer one comes up.
            let face = turn * Vec3::Z;
            turn = Quat::from_scaled_axis((face * face.z.signum()).cross(Vec3::Z) * 0.07) * turn;
        }
        self.trail = [self.trail[1], ball.position];
        self.turns = [self.turns[1], turn.normalize()];
        let trailing = (FUSE_AT_REST - ball.velocity.as_vec2() / 9.0).normalize_or(FUSE_AT_REST);
        self.fuse = self.fuse.lerp(trailing, 0.2).normalize_or(trailing);
        self.age.tick();
    }

    /// The share of its fuse that is left.
    pub fn cord(&self, round: &Round) -> f32 {
        self.dress.map_or(round.fuse_left(), |dress| dress.cord)
    }

    pub fn is_lit(&self) -> bool {
        self.dress.is_none_or(|dress| dress.is_lit)
    }

    /// Ticks since it blew up, if it has.
    pub fn blast_age(&self, end_age: u32) -> Option<u32> {
        end_age.checked_sub(self.blast_delay?)
    }
}

/// The cord of a fuse from its cap to its ember, in radii from the bomb's centre. `left` runs from 1 to 0.
pub fn fuse_cord(way: Vec2, left: f32) -> [Vec2; 4] {
    [0.0, 0.33, 0.67, 1.0].map(|along| {
        let along = along * (0.25 + 0.75 * left);
        way * (1.2 + 0.75 * along - 0.2 * along * along) + way.perp() * 0.55 * along * along
    })
}

/// Where words about the point `at` start: in towards the cloth, clear of the clock.
pub fn caption(at: DVec2) -> Vec2 {
    at.as_vec2() * vec2(0.9, 0.72) + Vec2::Y
}

/// The transient state of the picture.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    /// One for each ball.
    pub figures: ArrayVec<Figure, MAX_BALLS>,
    pub sparks: Sparks,
    /// Points and penalties, placed in table units.
    pub floaters: Floaters,
    pub shake: Shake,
    /// Ticks since the start, for flicker.
    pub ticks: u32,
    /// The latest shot, and where the cue ball lay for it, while the next line waits.
    pub stroke: Timed<(Shot, DVec2)>,
    /// Since the balls came to rest.
    pub rest_age: Age,
    /// Since the clock was docked.
    pub penalty_age: Age,
    /// The score as it counts up.
    pub score: u32,
}

impl Show {
    /// A still picture of `round`.
    pub fn new(round: &Round, seed: u64) -> Self {
        let mut show = Self {
            figures: round.balls.iter().map(|ball| Figure::of(ball, Age::OLD)).collect(),
            sparks: Sparks::new(seed, MAX_SPARKS),
            floaters: Floaters::default(),
            shake: Shake::default(),
            ticks: 0,
            stroke: Timed::default(),
            rest_age: Age::OLD,
            penalty_age: Age::OLD,
            score: round.score,
        };
        if round.is_lost() {
            show.light_chain(round);
        }
        show
    }

    /// Cuts to another `round`: the balls that lay elsewhere pop into place.
    pub fn cut_to(&mut self, round: &Round) {
        let age = |index: usize, ball: &Ball| {
            let has_stayed = self.figures.get(index).is_some_and(|figure| figure.trail[1] == ball.position);
            if has_stayed { Age::OLD } else { Age(0) }
        };
        self.figures =
            round.balls.iter().enumerate().map(|(at, ball)| Figure::of(ball, age(at, ball))).collect();
        (self.stroke, self.rest_age, self.score) = (Timed::default(), Age(0), round.score);
    }

    /// The end age at which the aftermath is over. The deciding tick is its first.
    pub fn result_delay(&self) -> u32 {
        self.figures.iter().filter_map(|figure| figure.blast_delay).max().unwrap_or(0) + AFTERMATH_TICKS - 1
    }

    /// Advances a tick, in which `events` brought `round` to where it stands. While it is held, only fuses burn.
    pub fn tick(&mut self, round: &Round, events: &[Event], end_age: u32, tick: &mut Tick) {
        // First, since it compares the balls with where they were.
        if events.contains(&Event::Undone) {
            self.cut_to(round);
        }
        self.animate(round, events.iter().copied(), end_age, tick);
        sound::count_down(round, tick);
    }

    /// All of a tick but the clock's beat, for a mode whose clock may stand.
    pub fn animate(
        &mut self,
        round: &Round,
        events: impl Iterator<Item = Event>,
        end_age: u32,
        tick: &mut Tick,
    ) {
        let scale = Places::new(tick.screen).scale;
        if tick.is_held {
            return self.smoulder(round, end_age, scale);
        }
        self.figures.iter_mut().zip(&round.balls).for_each(|(figure, ball)| figure.follow(ball));
        self.smoulder(round, end_age, scale);
        self.floaters.tick();
        self.shake.tick();
        self.score += round.score.saturating_sub(self.score).div_ceil(8);
        self.stroke.tick(SUSPENSE_TICKS + 1);
        self.rest_age.tick();
        self.penalty_age.tick();
        if round.is_moving() {
            self.rest_age = Age(0);
        }
        self.blow_up(end_age, scale, tick);
        for event in events {
            self.react(event, round, scale, tick.screen.lang);
            sound::react(event, round, tick);
        }
        sound::sustain(round, tick);
    }

    fn smoulder(&mut self, round: &Round, end_age: u32, scale: f32) {
        self.ticks = self.ticks.wrapping_add(1);
        self.sparks.tick();
        sparks::mote(&mut self.sparks, scale);
        for (index, ball) in round.in_play_of(Kind::Red) {
            let figure = &self.figures[index];
            if figure.is_lit() && figure.blast_delay.is_none_or(|delay| end_age <= delay) {
                let [.., ember] = fuse_cord(figure.fuse, figure.cord(round));
                sparks::fizz(&mut self.sparks, (ball.position.as_vec2() + ember) * scale, figure.fuse);
            }
        }
    }

    fn blow_up(&mut self, end_age: u32, scale: f32, tick: &mut Tick) {
        for figure in self.figures.iter().filter(|figure| figure.blast_delay == Some(end_age)) {
            sparks::blast(&mut self.sparks, figure.trail[1].as_vec2() * scale);
            self.shake.kick(9.0);
            tick.sound_with("blast", sound::placed(figure.trail[1]));
        }
    }

    /// Orders the bombs' blasts outwards from the cue ball, so that a black bomb that it touched goes first.
    fn light_chain(&mut self, round: &Round) {
        let distance = |index: usize| round.balls[index].position.distance(round.balls[CUE].position);
        let mut bombs: ArrayVec<usize, MAX_BALLS> =
            round.in_play().map(|(index, _)| index).filter(|&index| index != CUE).collect();
        bombs.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        for (place, index) in (0..).zip(bombs) {
            // The first blast is alone for a moment.
            self.figures[index].blast_delay = Some(1 + place * CHAIN_TICKS + place.min(1) * CHAIN_TICKS);
        }
    }

    /// Starts the animation of one event.
    fn react(&mut self, event: Event, round: &Round, scale: f32, lang: Lang) {
        let place = |point: DVec2| point.as_vec2() * scale;
        match event {
            Event::Struck(shot, at) => {
                self.stroke.start((shot, at));
                sparks::chalk(&mut self.sparks, place(at) - shot.direction() * scale, shot.power);
                self.shake.kick(4.0 * (shot.power - 0.6));
            }
            Event::Impact(Impact::Pocket { ball, hole, .. }) => {
                (self.figures[ball].hole, self.figures[ball].age) = (Some(hole), Age(0));
            }
            Event::Scored(points, hole) => {
                sparks::douse(&mut self.sparks, place(hole), round.streak);
                self.floaters.add(caption(hole), GOLD[4], format_args!("+{points}"));
            }
            Event::Penalty(hole) => {
                self.penalty_age = Age(0);
                self.shake.kick(3.0);
                self.floaters.add(
                    caption(hole),
                    RED[4],
                    fill!(text::PENALTY, lang, seconds = SCRATCH_SECONDS),
                );
            }
            Event::Respotted => self.figures[CUE] = Figure::of(&round.balls[CUE], Age(0)),
            Event::Ended(_) if round.is_lost() => self.light_chain(round),
            Event::Ended(_) => {
                let holes = PHYSICS.table.pockets.map(|pocket| place(pocket.center));
                holes.into_iter().for_each(|hole| sparks::fountain(&mut self.sparks, hole));
            }
            Event::Impact(impact) => sparks::knock(&mut self.sparks, impact, scale),
            Event::Undone | Event::Refused => {}
        }
    }
}
