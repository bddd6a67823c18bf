//! A computer player. It looks, pushes a direction, and tries to press as the arrow crosses the pocket.

use isocade_engine::party::Strength;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::round::{Move, Round};
use super::sight::{easiest_pot, targets};
use super::tuning::SWAY_PERIOD_TICKS;

/// It looks for another shot after this many ticks of waiting on balls that roll.
const PATIENCE_TICKS: u32 = 40;

struct Skill {
    /// The least and most ticks that it takes to choose a ball.
    thought: (i32, i32),
    /// How long it watches the arrow before it dares to press.
    watch: u32,
    /// The most ticks by which a press is early or late. Small slips are likelier.
    slip: i32,
    /// How far it misjudges what a shot is worth, from 0 to 1.
    whim: f32,
    /// The chance that it goes for any ball at all.
    blunder: f32,
}

impl Skill {
    fn of(strength: Strength) -> Self {
        match strength {
            Strength::Easy => Self { thought: (200, 330), watch: 30, slip: 45, whim: 1.0, blunder: 0.65 },
            Strength::Normal => Self { thought: (65, 125), watch: 40, slip: 26, whim: 0.8, blunder: 0.05 },
            Strength::Hard => Self { thought: (30, 56), watch: 20, slip: 15, whim: 0.3, blunder: 0.0 },
        }
    }
}

/// What it has in mind.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Computer {
    /// Ticks until it chooses a ball; zero once it has, or before it has begun to think.
    thought: u32,
    /// The ball that it chose, and how steady the cue will be when it presses.
    plan: Option<(u8, u32)>,
    /// For how long the plan has been held up.
    waited: u32,
}

impl Computer {
    /// Its move on this tick, if any.
    pub fn decide(
        &mut self,
        round: &Round,
        seat: usize,
        strength: Strength,
        random: &mut Random,
    ) -> Option<Move> {
        let (cue, skill) = (&round.cues[seat], Skill::of(strength));
        if !round.can_shoot(seat) {
            *self = Self::default();
            return None;
        }
        if let Some((ball, moment)) = self.plan {
            self.waited = self.waited.saturating_add(u32::from(cue.steady == 0));
            if cue.target != Some(ball) || self.waited > PATIENCE_TICKS {
                *self = Self::default();
            }
            return (self.plan.is_some() && cue.steady >= moment).then_some(Move::Shoot);
        }
        if self.thought == 0 {
            self.thought = random.int(skill.thought.0, skill.thought.1) as u32;
        }
        self.thought -= 1;
        if self.thought > 0 {
            return None;
        }
        let ball = choose(round, seat, &skill, random)?;
        let earliest = skill.watch + if cue.target() == Some(ball) { cue.steady } else { 0 };
        // The arrow crosses the pocket a quarter of the way through a swing, and at every half after that.
        let (quarter, half) = (SWAY_PERIOD_TICKS / 4, SWAY_PERIOD_TICKS / 2);
        let crossing = quarter + earliest.saturating_sub(quarter).next_multiple_of(half);
        let slip = random.int(0, skill.slip) - random.int(0, skill.slip);
        self.plan = Some((ball as u8, crossing.saturating_add_signed(slip)));
        Some(Move::Aim((round.balls[ball].position - round.balls[seat].position).as_vec2(), 0))
    }
}

/// The ball whose pot seems to pay best.
fn choose(round: &Round, seat: usize, skill: &Skill, random: &mut Random) -> Option<usize> {
    if random.chance(skill.blunder) {
        return targets(&round.balls, seat).max_by_key(|_| random.bits());
    }
    let mut appeal = |ball: usize| {
        let ease = easiest_pot(&round.balls, seat, ball).map_or(0.0, |pot| pot.ease.sqrt());
        let stillness = if round.balls[ball].is_moving() { 0.4 } else { 1.0 };
        (ease + 0.01) * stillness * (round.worth(ball) as f32 + 0.1) * (1.0 - skill.whim * random.unit())
    };
    let appeals = targets(&round.balls, seat).map(|ball| (appeal(ball), ball));
    appeals.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, ball)| ball)
}
