//! The meals that deserve a cheer.

use isocade_engine::prelude::*;

use crate::rules::day::{Hour, MILESTONE_POINTS};
use crate::rules::{POINTS_PER_MEAL, Player, Position};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    NewHour(Hour),
    BestBeaten,
    Milestone { apples: u32 },
}

impl Feat {
    /// What the meal that `player` has just had achieved. In a duel, only the first to a milestone is cheered.
    pub fn of_meal(position: &Position, player: Player, best: Option<u32>) -> Option<Self> {
        let snake = &position.snakes[player];
        let (points, hour) = (snake.points(), Hour::at(snake.points()));
        if position.snakes.iter().filter(|other| other.points() >= points).count() > 1 {
            None
        } else if points == hour.points() {
            Some(Self::NewHour(hour))
        } else if best.is_some_and(|best| (points - POINTS_PER_MEAL..points).contains(&best)) {
            Some(Self::BestBeaten)
        } else {
            points.is_multiple_of(MILESTONE_POINTS).then_some(Self::Milestone { apples: snake.meals() })
        }
    }

    pub fn words(self, lang: Lang) -> String {
        match self {
            Self::NewHour(hour) => text::HOURS[hour as usize].get(lang).to_owned(),
            Self::BestBeaten => text::BEST_BEATEN.get(lang).to_owned(),
            Self::Milestone { apples } => fill!(text::APPLES_EATEN, lang, apples).to_string(),
        }
    }
}
