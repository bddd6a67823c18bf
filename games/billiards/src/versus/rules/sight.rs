//! Aiming. A direction picks a ball, the cue finds its easiest pot, and the shot sways to either side of that.

use arrayvec::ArrayVec;
use isocade_engine::glam::{DVec2, dvec2};
use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;

use super::funnel;
use super::tuning::*;
use crate::rules::Pot;
use crate::rules::physics::Ball;
use crate::rules::tuning::CLOTH;

/// A rival must be this many times nearer to the direction than a bomb, as one less its cosine, to be picked first.
const BOMB_PREFERENCE: f64 = 5.0;
/// The share of its ease that is left to a pot with a ball in its way.
const BLOCKED_EASE: f32 = 0.05;
/// No cut is thinner than this share of the way to a miss, as a sine.
const THINNEST_CUT: f64 = 0.96;
/// A shot has the speed to carry its target this far past the pocket.
const SPARE_RUN: f64 = 14.0;
/// A struck ball runs this many radii for each unit of its speed squared: it slides, and then rolls.
const RUN_PER_SPEED_SQUARED: f64 =
    (12.0 / 49.0 / SLOW.sliding_friction + 25.0 / 98.0 / SLOW.rolling_friction) / SLOW.gravity;
/// A sliding ball's speed squared falls by this much in each radius.
const SLIDING_LOSS: f64 = 2.0 * SLOW.sliding_friction * SLOW.gravity;

pub type Balls = [Ball; BALLS];

/// The seat that a ball belongs to. A jackpot is anybody's.
pub fn owner(ball: usize) -> Option<usize> {
    (ball < FIRST_JACKPOT).then_some(ball % SEATS)
}

/// The balls that `seat` can lock on to: its own bombs, the jackpots and its rivals.
pub fn targets(balls: &Balls, seat: usize) -> impl Iterator<Item = usize> {
    let is_fair = move |ball| owner(ball).is_none_or(|owner| (owner == seat) == (ball >= SEATS));
    (0..BALLS).filter(move |&ball| !balls[ball].pocketed && is_fair(ball))
}

/// The target that best lies the `way` of `seat`, after passing over `skip` of them, round and round.
pub fn pick(balls: &Balls, seat: usize, way: DVec2, skip: u8) -> Option<usize> {
    let mut near = ArrayVec::<(f64, usize), BALLS>::new();
    for ball in targets(balls, seat) {
        let offset = balls[ball].position - balls[seat].position;
        let cosine = offset.normalize_or_zero().dot(way);
        // Of two in line, the nearer comes first.
        let cost = (1.0 - cosine + 1e-5 * offset.length()) * if ball < SEATS { BOMB_PREFERENCE } else { 1.0 };
        if cosine > LOCK_COSINE {
            near.insert(near.partition_point(|&(other, _)| other < cost), (cost, ball));
        }
    }
    near.get(usize::from(skip).checked_rem(near.len())?).map(|&(_, ball)| ball)
}

/// The first ball that one going `way` from `from` would touch, and after how far. It passes through `ignored`.
fn first_met(balls: &Balls, from: DVec2, way: DVec2, ignored: [usize; 2]) -> Option<(usize, f64)> {
    let mut first = None;
    for (index, ball) in balls.iter().enumerate() {
        let (along, across) = (way.dot(ball.position - from), way.perp_dot(ball.position - from));
        if across.abs() < 2.0 && along > 0.0 && !ball.pocketed && !ignored.contains(&index) {
            let distance = (along - (4.0 - across * across).sqrt()).max(0.0);
            first = first.filter(|&(_, nearest)| nearest < distance).or(Some((index, distance)));
        }
    }
    first
}

fn is_clear(balls: &Balls, from: DVec2, run: DVec2, ignored: [usize; 2]) -> bool {
    first_met(balls, from, run.normalize_or_zero(), ignored).is_none_or(|(_, at)| at > run.length())
}

/// The easiest way for `seat` to pot `ball`.
pub fn easiest_pot(balls: &Balls, seat: usize, ball: usize) -> Option<Pot> {
    let (cue, at) = (balls[seat].position, balls[ball].position);
    let mut easiest: Option<Pot> = None;
    for pocket in &PHYSICS.table.pockets {
        let Some(mut pot) = Pot::of(cue, at, pocket) else { continue };
        let to_beat = easiest.map_or(0.0, |it| it.ease);
        let has_room = (cue + pot.way).abs().cmplt(CLOTH / 2.0 - 1.0).all();
        if pot.ease > to_beat && has_room && funnel::is_open_to(pocket, pot.run.normalize_or_zero()) {
            if !is_clear(balls, cue, pot.way, [seat, ball]) || !is_clear(balls, at, pot.run, [seat, ball]) {
                pot.ease *= BLOCKED_EASE;
            }
            easiest = if pot.ease > to_beat { Some(pot) } else { easiest };
        }
    }
    easiest
}

/// What a shot would do, if nothing else moved.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub way: DVec2,
    pub speed: f64,
    /// How far the cue ball goes before it meets a ball or a cushion.
    pub reach: f64,
    /// The ball that it meets, and the way that this goes.
    pub struck: Option<(usize, DVec2)>,
    /// The middle of the hole in which the target will drop.
    pub hole: Option<DVec2>,
}

impl Sight {
    /// Of a cue that has been on `target`, or else along `heading`, for `steady` ticks.
    pub fn of(balls: &Balls, seat: usize, target: Option<usize>, heading: DVec2, steady: f32) -> Self {
        let cue = balls[seat].position;
        let (way, full_speed) = target.map_or((heading, SHOT_SPEEDS.0), |it| swing(balls, seat, it, steady));
        let drawn = f64::from(math::progress(steady, 0.0, DRAW_TICKS as f32));
        let speed = full_speed * (WEAKEST_SHOT + (1.0 - WEAKEST_SHOT) * drawn);
        let room = (CLOTH / 2.0 - 1.0 - cue * way.signum()) / way.abs().max(DVec2::splat(1e-9));
        let room = room.min_element().max(0.0);
        let Some((ball, reach)) = first_met(balls, cue, way, [seat; 2]).filter(|&(_, at)| at <= room) else {
            return Self { way, speed, reach: room, struck: None, hole: None };
        };
        let at = balls[ball].position;
        let out = (at - cue - way * reach).normalize_or(way);
        let fullness = out.dot(way);
        let carry = (speed * speed - SLIDING_LOSS * reach) * fullness * fullness * RUN_PER_SPEED_SQUARED;
        let hole = funnel::pocket_ahead(at, out).filter(|&(_, run)| {
            target == Some(ball) && carry > 1.1 * run.length() && is_clear(balls, at, run, [seat, ball])
        });
        Self { way, speed, reach, struck: Some((ball, out)), hole: hole.map(|(pocket, _)| pocket.center) }
    }
}

/// The way and full speed of a shot at `ball`.
fn swing(balls: &Balls, seat: usize, ball: usize, steady: f32) -> (DVec2, f64) {
    let offset = balls[ball].position - balls[seat].position;
    let line = offset.normalize_or(DVec2::X);
    let run = easiest_pot(balls, seat, ball).map_or(line * SPARE_RUN, |pot| pot.run);
    let width = math::lerp(SWAY.0, SWAY.1, math::progress(steady, 0.0, SETTLE_TICKS as f32));
    let phase = math::cos(steady * math::TAU / SWAY_PERIOD_TICKS as f32);
    // It lingers over the pocket, for about as long as a person takes to answer the light.
    let sway = width * phase * phase.abs();
    // It starts on the side of the fuller hit.
    let turn = dvec2(math::cos(sway).into(), f64::from(math::sin(sway)) * run.perp_dot(line).signum());
    let out = turn.rotate(run.normalize_or(line));
    let limit = THINNEST_CUT * (1.0 - 4.0 / offset.length_squared()).max(0.0).sqrt();
    let sine = line.perp_dot(out).clamp(-limit, limit);
    let out = line.rotate(dvec2((1.0 - sine * sine).sqrt(), sine));
    let approach = offset - out * 2.0;
    let way = if approach.length() > 1e-3 { approach.normalize() } else { line };
    let fullness = way.dot(out).max(0.1);
    let at_contact = (run.length() + SPARE_RUN) / RUN_PER_SPEED_SQUARED / (fullness * fullness);
    (way, (at_contact + SLIDING_LOSS * approach.length()).sqrt().clamp(SHOT_SPEEDS.0, SHOT_SPEEDS.1))
}
