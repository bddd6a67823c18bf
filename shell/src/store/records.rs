//! One game's top ten and medals.

use std::collections::BTreeMap;

use isocade_engine::{Initials, Invalid, Tips};
use serde::{Deserialize, Serialize};

/// One line of a top ten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The score.
    pub points: u32,
    /// Who made it.
    #[serde(default)]
    pub initials: Initials,
    /// The options that differed from the defaults.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// Whether the game asked for it to be starred, as for a word that the player vouched for.
    #[serde(default)]
    pub marked: bool,
    /// The seed of its play, by which a play that is decided again keeps to one line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

impl Score {
    fn is_of_same_play(&self, other: &Self) -> bool {
        self.seed.is_some() && (self.seed, &self.options) == (other.seed, &other.options)
    }
}

/// What is remembered of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// Best first.
    pub scores: Vec<Score>,
    /// Bronze, silver and gold.
    pub medals: [bool; 3],
    /// The initials last entered, offered for the next score.
    pub initials: Initials,
    /// The options last chosen on the title card.
    pub options: BTreeMap<String, String>,
    /// The tips that need not be shown again.
    #[serde(skip_serializing_if = "Tips::is_empty")]
    pub tips: Tips,
}

impl Records {
    /// The length of a full table.
    pub const PLACES: usize = 10;

    /// The best score, or zero.
    pub fn best(&self) -> u32 {
        self.scores.first().map_or(0, |score| score.points)
    }

    /// Enters a score, and returns its place from zero if it made the table. An equal score ranks below.
    pub(crate) fn enter(&mut self, score: Score) -> Option<usize> {
        if let Some(place) = self.scores.iter().position(|earlier| earlier.is_of_same_play(&score)) {
            if self.scores[place].points >= score.points {
                return (self.scores[place].points == score.points).then_some(place);
            }
            self.scores.remove(place);
        }
        let place = self.scores.partition_point(|other| other.points >= score.points);
        (score.points > 0 && place < Self::PLACES).then(|| {
            self.scores.insert(place, score);
            self.scores.truncate(Self::PLACES);
            place
        })
    }

    /// The place of `score`'s play, if the table has it with those points.
    pub(crate) fn place_of(&self, score: &Score) -> Option<usize> {
        self.scores.iter().position(|other| other.is_of_same_play(score) && other.points == score.points)
    }

    /// Puts the initials of `signed` on its line, if the table has it, and remembers them for the next.
    pub(crate) fn sign(&mut self, signed: &Score) {
        if let Some(place) = self.place_of(signed) {
            (self.scores[place].initials, self.initials) = (signed.initials, signed.initials);
        }
    }

    pub(super) fn checked(mut self) -> Result<Self, Invalid> {
        Invalid::range("the number of scores", self.scores.len(), 0, Self::PLACES)?;
        self.scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_keeps_the_best_ten_and_the_earlier_of_a_tie() {
        let mut records = Records::default();
        let mut enter = |points| {
            records.enter(Score {
                points,
                initials: Initials::default(),
                options: BTreeMap::new(),
                marked: false,
                seed: None,
            })
        };
        assert_eq!(enter(0), None);
        assert!((1..=10).all(|points| enter(points * 10) == Some(0)));
        assert_eq!([enter(10), enter(100), enter(25)], [None, Some(1), Some(9)]);
        assert_eq!((records.best(), records.scores.len()), (100, 10));
    }

    #[test]
    fn a_play_keeps_to_one_line_and_signs_no_other() {
        let score = |points, seed| Score {
            points,
            initials: Initials::default(),
            options: BTreeMap::new(),
            marked: false,
            seed: Some(seed),
        };
        let mut records = Records::default();
        let places = [(50, 1), (20, 2), (20, 2), (10, 2), (60, 2)]
            .map(|(points, seed)| records.enter(score(points, seed)));
        assert_eq!(places, [Some(0), Some(1), Some(1), None, Some(0)]);
        records.sign(&Score { initials: "ZOE".to_owned().try_into().unwrap(), ..score(60, 3) });
        assert_eq!(records.scores, [score(60, 2), score(50, 1)]);
    }
}
