//! A long game is a day in the garden. The score sets the hour, which changes the light and never the rules.

use super::{POINTS_PER_MEAL, Position, START_LENGTH};

/// A milestone is cheered each time that the score gains this much.
pub const MILESTONE_POINTS: u32 = 100;
/// Once night has fallen, goals are this far apart.
const NIGHT_GOAL_POINTS: u32 = 500;

/// The next score to aim for: that of the next hour, or after the last a round one, up to a full field.
pub fn goal(position: &Position) -> u32 {
    let (points, field) = (position.points(), position.config.field);
    let next_hour = Hour::ALL.into_iter().map(Hour::points).find(|&start| start > points);
    next_hour.unwrap_or_else(|| {
        let most_meals = field.cells().filter(|&cell| field.is_open(cell)).count() - START_LENGTH;
        (points + 1).next_multiple_of(NIGHT_GOAL_POINTS).min(most_meals as u32 * POINTS_PER_MEAL)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hour {
    Morning,
    Golden,
    Dusk,
    Night,
}

impl Hour {
    pub const ALL: [Self; 4] = [Self::Morning, Self::Golden, Self::Dusk, Self::Night];

    pub fn at(points: u32) -> Self {
        Self::ALL.into_iter().rfind(|hour| hour.points() <= points).unwrap_or(Self::Morning)
    }

    /// The score that it begins at.
    pub fn points(self) -> u32 {
        [0, 200, 500, 1000][self as usize]
    }
}
