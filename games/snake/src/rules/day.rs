//! A long game is a day in the garden. The score sets the hour, which changes the light and never the rules.

use super::Position;

/// A milestone is cheered each time that the score gains this much.
pub const MILESTONE_POINTS: u32 = 100;
/// Once night has fallen, goals are this far apart.
const NIGHT_GOAL_POINTS: u32 = 500;

/// The next score to aim for: that of the next hour, or after the last a round one, up to a full field.
pub fn goal(position: &Position) -> u32 {
    let points = position.points();
    match Hour::at(points).next() {
        Some(hour) => hour.points(),
        None => (points + 1).next_multiple_of(NIGHT_GOAL_POINTS).min(position.most_points()),
    }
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
        match self {
            Self::Morning => 0,
            Self::Golden => 200,
            Self::Dusk => 500,
            Self::Night => 1000,
        }
    }

    fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&hour| hour > self)
    }
}
