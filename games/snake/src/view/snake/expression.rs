//! What a snake's face is doing: where it looks, and when it gapes, blinks and flicks its tongue.

use isocade_engine::prelude::*;

use super::Pose;
use super::head::{Head, Mood};
use super::tube::Joint;
use crate::view::Scene;

/// The jaws open for food this many cells away.
const APPETITE: f32 = 2.6;
const FLICK_PERIOD_TICKS: f32 = 96.0;
const FLICK_TICKS: f32 = 22.0;
const BLINK_PERIOD_TICKS: f32 = 230.0;
const BLINK_TICKS: f32 = 7.0;

impl Pose<'_> {
    pub(super) fn head(&self, time: f32) -> Head {
        let Scene { position, end_age, .. } = self.scene;
        let Joint { center, mut forward, .. } = self.joint(self.head);
        if self.snake.crashed {
            let turned = (end_age + 1) as f32 / 3.0;
            forward =
                forward.lerp(self.snake.heading.step().as_vec2(), turned.min(1.0)).normalize_or(forward);
        }
        let to_food = position.food.map_or(forward, |food| food.as_vec2() - self.spine.point(self.head));
        let is_ahead = to_food.normalize_or_zero().dot(forward) > 0.8;
        let gape = match position.outcome() {
            Some(_) => 0.0,
            None if self.snake.vacated.is_none() => self.head.min(1.0),
            None if is_ahead => math::progress(to_food.length(), APPETITE, 1.2),
            None => 0.0,
        };
        let mood = match position.outcome() {
            Some(_) if self.snake.crashed => Mood::Dazed(time),
            Some(_) => Mood::Content,
            None if time % BLINK_PERIOD_TICKS > BLINK_PERIOD_TICKS - BLINK_TICKS => Mood::Content,
            // The eyes answer a turn at once, though the body must wait for the next cell.
            None => Mood::Watching(self.snake.turns.front().map_or(to_food, |turn| turn.step().as_vec2())),
        };
        let flick = math::arc(time % FLICK_PERIOD_TICKS / FLICK_TICKS);
        let tongue = if self.snake.crashed { 0.6 } else { flick * (1.0 - gape) };
        Head { center, forward, cell: self.girth_pixels() + 2.0, gape, tongue, mood }
    }
}
