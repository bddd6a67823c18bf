//! A greedy player with a human's reaction time.
//!
//! What it decides reaches the stick 250 ms later. It allows for its own moves in between, as a practised player
//! does, and reads a lurch from Santa's lean; it knows nothing that is not on screen.

use isocade_engine::prelude::*;

use crate::rules::tuning::*;
use crate::rules::{Body, Position, ThingKind};

const DECISION_TICKS: u32 = 3;
const REACTION_TICKS: u32 = seconds(0.25);
/// How far ahead it plans.
const FORESIGHT_SECONDS: f32 = 1.3;
/// The sideways speed that it counts on.
const PLANNED_SPEED: f32 = 1.7;
/// The room that it likes to leave.
const COMFORT: f32 = 0.5;
/// How much of a lean it steers against.
const LEAN_READING: f32 = 0.3;

/// The bot's memory.
#[derive(Debug, Default)]
pub struct Bot {
    /// Steering that is on its way to its thumb, soonest first.
    pending: [f32; (REACTION_TICKS / DECISION_TICKS) as usize],
    /// The X that it is making for.
    goal: f32,
}

/// Plans the next inputs.
pub fn play(position: &Position, bot: &mut Bot, hands: &mut Hands) {
    let decision = bot.decide(position);
    let due = std::mem::replace(&mut bot.pending[0], decision);
    bot.pending.rotate_left(1);
    let tilt = due.signum() * math::lerp(hands.screen.dead_zone(), 1.0, due.abs());
    hands.stick(vec2((tilt * 100.0).round() / 100.0, 0.0));
    hands.wait(DECISION_TICKS);
}

impl Bot {
    fn decide(&mut self, position: &Position) -> f32 {
        let mut santa = position.santa;
        for steering in self.pending {
            (0..DECISION_TICKS).for_each(|_| santa.advance(&position.roof, steering, 0.0));
        }
        // He cannot stop at once.
        santa.x += santa.drift * 0.18;
        let goals = (-10..=10).map(|step| step as f32 * 0.2);
        let rated = goals.map(|goal| (goal, worth(position, &santa, goal) - 0.3 * (goal - self.goal).abs()));
        self.goal = rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(goal, _)| goal);
        let slope = (santa.x / RIDGE_HALF_WIDTH).clamp(-1.0, 1.0) * SLOPE_PULL.1;
        let push = slope + position.roof.wind(santa.z) + position.sway.warning() * LEAN_READING;
        (((self.goal - santa.x) * 4.0 - push) / STEER_SPEED).clamp(-1.0, 1.0)
    }
}

/// How good it looks to make straight for `goal`. Near things count for more than far ones.
fn worth(position: &Position, santa: &Body, goal: f32) -> f32 {
    let pace = santa.pace(&position.roof);
    let x_after = |seconds: f32| math::approach(santa.x, goal, PLANNED_SPEED * seconds.max(0.0));
    let urgency = |seconds: f32| 1.1 - seconds.max(0.0) / FORESIGHT_SECONDS;
    let danger = |room: f32| (COMFORT - room).max(0.0) * (COMFORT - room);
    let mut worth = -0.3 * goal.abs();
    for seconds in [0.2, 0.5, 0.8, 1.1] {
        let room = position.roof.half_width(santa.z + pace * seconds) - x_after(seconds).abs();
        worth -= 40.0 * danger(room - 0.2) * urgency(seconds);
    }
    for thing in position.roof.things().filter(|thing| !thing.touched) {
        let half = thing.kind.half_size();
        let seconds = (thing.z - half.y - santa.z) / pace;
        if thing.z + half.y < santa.z || seconds > FORESIGHT_SECONDS {
            continue;
        }
        let gap = (x_after(seconds) - thing.x).abs() - half.x;
        let closeness = 1.0 - math::progress(gap, 0.2, REACH);
        worth += urgency(seconds)
            * match thing.kind {
                ThingKind::Bottle => 3.0 * closeness,
                ThingKind::Cookies => 5.0 * closeness,
                ThingKind::Ice => -danger(gap),
                ThingKind::Aerial => -12.0 * danger(gap - BODY_RADIUS),
                ThingKind::Chimney | ThingKind::Dormer => -40.0 * danger(gap - BODY_RADIUS),
            };
    }
    worth
}
