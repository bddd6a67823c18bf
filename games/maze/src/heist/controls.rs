//! Turns each seat's direction and button into its choice for the next beat.
//!
//! A press stands until the beat. A direction that is only held over from the last beat stands while it is held, so
//! that letting go after a step never takes a second.

use isocade_engine::party::SEATS;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::layout::{self, Places};
use super::rules::{Move, Position};

/// A stick that leans this far along a direction holds it.
const HOLDING_TILT: f32 = 0.45;

#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    /// Each seat's latest press, and the beat in which it was made.
    presses: [Option<(Direction, u32)>; SEATS],
}

impl Controls {
    pub fn new(position: &Position) -> Self {
        Self { presses: position.thieves.map(|thief| thief.aim.map(|way| (way, position.beat))) }
    }

    pub fn read(&mut self, position: &Position, places: &Places, tick: &Tick, moves: &mut Moves<Move>) {
        for (index, seat) in position.lineup.people().filter(|_| !position.is_over()) {
            let (input, press) = (tick.input.of_seat(seat, tick.screen.bounds), &mut self.presses[index]);
            let tapped = input.tap.and_then(|point| {
                layout::targets(position, index).find(|it| places.tile(it.0).contains(point))
            });
            if let Some(way) = tapped.map(|(_, way, _)| way).or(input.turn) {
                *press = Some((way, position.beat));
            }
            let aim = match *press {
                Some((way, beat)) if beat == position.beat => Some(way),
                _ => held(position, index, input.axis, press.map(|(way, _)| way)),
            };
            // Early, so that players can find themselves by their arrows during the countdown.
            if aim != position.thieves[index].aim {
                moves.push_early(seat, Move::Aim(aim));
            }
            if tapped.map_or(input.acts, |(.., strides)| strides == 2) {
                moves.push_for(seat, Move::Leap);
            }
        }
    }
}

/// On a diagonal, it is the way that is open, and of two such the `latest` pressed.
fn held(position: &Position, seat: usize, axis: Vec2, latest: Option<Direction>) -> Option<Direction> {
    let ways = Direction::ALL.into_iter().filter(|way| axis.dot(way.step().as_vec2()) > HOLDING_TILT);
    ways.max_by_key(|&way| (position.reach(seat, way, 1).is_some(), Some(way) == latest))
}
