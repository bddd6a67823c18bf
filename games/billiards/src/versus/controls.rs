//! Each seat's direction and button, into moves.

use isocade_engine::party::{SEATS, SeatInput};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::layout::{TAP_REACH, places};
use super::rules::sight::targets;
use super::rules::{Move, Position, Round};

/// A lesser tilt is no push, so a finger that slides back to its start cancels.
const LEAST_TILT: f32 = 0.4;
/// Two directions within this cosine, or 8 degrees, are the same.
const SAME_COSINE: f32 = 0.99;
/// A push that turns counts after this long. Two keys never come up together, and a stick springs back crooked.
const TURN_TICKS: u32 = 4;
/// The same push again within this long asks for the next ball that way.
const AGAIN_TICKS: u32 = seconds(0.5);

/// What is remembered of one seat's pushes.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Hand {
    /// The direction of this push, or zero between pushes.
    way: Vec2,
    /// For how many ticks it has been turning away from that.
    turning: u32,
    /// The push before, while it is recent.
    last: Timed<Vec2>,
    /// How many times in a row that one was repeated.
    repeats: u8,
}

impl Hand {
    /// Follows `axis` for a tick. A new key, unlike one that comes up, counts at once.
    fn push(&mut self, axis: Vec2, has_new_key: bool) -> Option<Move> {
        let is_same = |a: Vec2, b: Vec2| a.dot(b) > SAME_COSINE;
        if axis.length() < LEAST_TILT {
            self.last.tick(AGAIN_TICKS);
            if self.way != Vec2::ZERO {
                self.repeats = self.repeats_of(self.way);
                self.last.start(std::mem::take(&mut self.way));
            }
            return None;
        }
        let way = axis.normalize();
        self.turning = if is_same(way, self.way) { 0 } else { self.turning + 1 };
        let wait = if self.way == Vec2::ZERO || has_new_key { 1 } else { TURN_TICKS };
        (self.turning >= wait).then(|| {
            (self.way, self.turning) = (way, 0);
            Move::Aim(way, self.repeats_of(way))
        })
    }

    fn repeats_of(&self, way: Vec2) -> u8 {
        let is_again = self.last.value().is_some_and(|last| last.dot(way) > SAME_COSINE);
        if is_again { self.repeats.wrapping_add(1) } else { 0 }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Controls([Hand; SEATS]);

impl Controls {
    pub fn read(&mut self, Position { round, lineup, .. }: &Position, tick: &Tick, moves: &mut Moves<Move>) {
        for (index, seat) in lineup.people() {
            let SeatInput { axis, turn, acts, tap, lets_go, .. } =
                tick.input.of_seat(seat, tick.screen.bounds);
            // A stick points, but a finger draws a catapult back.
            let is_finger = tick.input.axis(seat) == Vec2::ZERO;
            let hand = &mut self.0[index];
            let pushed = hand.push(if is_finger { -axis } else { axis }, turn.is_some());
            let tapped = tap.and_then(|point| tapped_way(round, index, point, tick.screen));
            if let Some(aim) = tapped.map(|way| Move::Aim(way, 0)).or(pushed) {
                moves.push_early(seat, aim);
            }
            if acts && tapped.is_none() || lets_go.is_some_and(|tilt| tilt.length() >= LEAST_TILT) {
                moves.push_for(seat, Move::Shoot);
                hand.last.clear();
            }
        }
    }
}

/// The way to the ball under a tap, unless the cue is already on it.
fn tapped_way(round: &Round, seat: usize, point: Vec2, screen: &Screen) -> Option<Vec2> {
    let distance = |ball: usize| places(screen).pixel(round.balls[ball].position).distance(point) as i32;
    let ball = targets(&round.balls, seat).min_by_key(|&ball| distance(ball))?;
    let way = (round.balls[ball].position - round.balls[seat].position).as_vec2();
    (distance(ball) <= TAP_REACH && round.cues[seat].target() != Some(ball)).then_some(way)
}
