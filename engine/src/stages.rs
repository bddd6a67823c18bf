//! What modes with numbered levels share: the number of a level, and the stars that each has earned.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Invalid, Unite};

/// The most that one stage can earn.
pub const MAX_STARS: u8 = 3;
/// A stage opens once one of this many before it is finished, so that no one stage bars the way.
const REACH: usize = 2;

/// Declares `Stage`, a number from 1 to `$count` that is checked as it is read. A refusal calls it `$name`.
///
/// The type is the caller's own, so that it can have methods that look up what the stage holds.
#[macro_export]
macro_rules! numbered_stages {
    ($name:literal, $count:expr) => {
        #[doc = concat!("The number of ", $name, ", from 1.")]
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
        )]
        #[serde(try_from = "u32")]
        pub struct Stage(u32);

        impl TryFrom<u32> for Stage {
            type Error = $crate::Invalid;

            fn try_from(number: u32) -> Result<Self, Self::Error> {
                $crate::Invalid::range($name, number, 1, Self::COUNT as u32).map(|()| Self(number))
            }
        }

        impl From<Stage> for usize {
            fn from(stage: Stage) -> Self {
                stage.index()
            }
        }

        impl Stage {
            pub const COUNT: usize = $count;
            pub const FIRST: Self = Self(1);

            pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                (1..=Self::COUNT as u32).map(Self)
            }

            pub fn number(self) -> u32 {
                self.0
            }

            /// From 0.
            pub fn index(self) -> usize {
                self.0 as usize - 1
            }

            pub fn next(self) -> Option<Self> {
                (self.index() + 1 < Self::COUNT).then_some(Self(self.0 + 1))
            }
        }
    };
}

/// One finish of a stage.
pub trait Finish: Copy {
    /// What it earned, up to [`MAX_STARS`].
    fn stars(self) -> u8;

    /// Whether it should replace `other` as the stage's best.
    fn beats(self, other: Self) -> bool {
        self.stars() > other.stars()
    }

    /// Checks what a file says of it, other than its stars.
    fn check(self) -> Result<(), Invalid> {
        Ok(())
    }
}

/// The best finish of each stage that has earned a star. It is stored as a map by stage number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<S, F>")]
pub struct Bests<S: Ord, F: Finish>(BTreeMap<S, F>);

impl<S: Ord, F: Finish> Default for Bests<S, F> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<S: Ord, F: Finish> TryFrom<BTreeMap<S, F>> for Bests<S, F> {
    type Error = Invalid;

    fn try_from(finishes: BTreeMap<S, F>) -> Result<Self, Invalid> {
        for finish in finishes.values() {
            Invalid::range("stars", finish.stars(), 1, MAX_STARS)?;
            finish.check()?;
        }
        Ok(Self(finishes))
    }
}

/// `S` is a [`numbered_stages!`] type, which converts to its index.
impl<S: Copy + Ord + Into<usize>, F: Finish> Bests<S, F> {
    /// The best finish of `stage`, if it has one.
    pub fn best(&self, stage: S) -> Option<F> {
        self.0.get(&stage).copied()
    }

    /// Each finished stage with its best, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S, F)> {
        self.0.iter().map(|(&stage, &finish)| (stage, finish))
    }

    /// Keeps `finish` if it has a star and is the stage's best, and says whether it did.
    pub fn enter(&mut self, stage: S, finish: F) -> bool {
        let is_best = finish.stars() > 0 && self.best(stage).is_none_or(|best| finish.beats(best));
        self.0.extend(is_best.then_some((stage, finish)));
        is_best
    }

    /// Keeps whichever finishes of `other` are better.
    pub fn absorb(&mut self, other: &Self) {
        other.iter().for_each(|(stage, finish)| _ = self.enter(stage, finish));
    }

    /// How many stages have been finished.
    pub fn finished(&self) -> usize {
        self.0.len()
    }

    /// The stars of one stage: none until it is finished.
    pub fn stars_at(&self, stage: S) -> u8 {
        self.best(stage).map_or(0, F::stars)
    }

    /// The stars of these stages together.
    pub fn stars_of(&self, stages: impl Iterator<Item = S>) -> u32 {
        stages.map(|stage| u32::from(self.stars_at(stage))).sum()
    }

    /// The stars of all stages.
    pub fn stars(&self) -> u32 {
        self.iter().map(|(_, finish)| u32::from(finish.stars())).sum()
    }

    /// Whether the player has come far enough to play `stage`.
    pub fn opens(&self, stage: S) -> bool {
        let latest = self.0.range(..=stage).next_back();
        stage.into() == 0 || latest.is_some_and(|(&done, _)| stage.into() - done.into() <= REACH)
    }
}

impl<S: Copy + Ord + Into<usize>, F: Finish> Unite for Bests<S, F> {
    fn unite(&mut self, other: Self) {
        self.absorb(&other);
    }
}
