//! A long game is a day in the garden. The score sets the hour, which changes the light and never the rules.

/// A milestone is cheered each time that the score gains this much.
pub const MILESTONE_POINTS: u32 = 100;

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

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&hour| hour > self)
    }
}
