//! How much a game or mode has been played.

use serde::{Deserialize, Serialize};

/// A play's latest score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    pub seed: u64,
    pub points: u32,
}

/// It counts the plays that were decided.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    /// How many there were.
    pub plays: u32,
    /// How long they lasted in all.
    pub seconds: u32,
    /// Oldest first.
    recent: Vec<Recent>,
}

impl Statistics {
    /// How many scores are kept.
    pub(crate) const RECENT: usize = 20;

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The latest scores, oldest first.
    pub(crate) fn recent(&self) -> impl Iterator<Item = u32> + Clone {
        self.recent.iter().skip(self.recent.len().saturating_sub(Self::RECENT)).map(|it| it.points)
    }

    /// Counts a play that has gone on for `seconds` more. One that is decided again, as after a retry, counts once.
    pub(crate) fn count(&mut self, play: Recent, seconds: u32) {
        if self.recent.pop_if(|last| last.seed == play.seed).is_none() {
            self.plays = self.plays.saturating_add(1);
        }
        self.seconds = self.seconds.saturating_add(seconds);
        self.recent.push(play);
        self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT));
    }

    /// Two devices may share a past, so a sum would count it twice. The longer history stands.
    pub(super) fn unite(&mut self, other: Self) {
        if (other.plays, other.seconds) > (self.plays, self.seconds) {
            *self = other;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_play_that_is_decided_twice_counts_once_and_only_the_latest_scores_stay() {
        let mut statistics = Statistics::default();
        (1..=30).for_each(|seed| statistics.count(Recent { seed, points: seed as u32 }, 10));
        statistics.count(Recent { seed: 30, points: 99 }, 5);
        assert_eq!((statistics.plays, statistics.seconds), (30, 305));
        assert!(statistics.recent().eq((11..30).chain([99])));
    }
}
