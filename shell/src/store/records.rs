//! One game's medals, and its top ten for each set of options that changes play.

use std::collections::BTreeMap;

use isocade_engine::{GameInfo, Initials, Options, Tips};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Statistics;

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
    /// Whether any of it was played at a lower game speed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slowed: bool,
    /// Whether any of it was rewound.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rewound: bool,
    /// The seed of its play, by which a play that is decided again keeps to one line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// When it was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
}

/// One of a game's top tens. A score belongs to it by its options, so the file need not say which.
#[derive(Clone, Debug)]
pub struct Table {
    game: &'static GameInfo,
    /// The options that differ from the defaults.
    pub(crate) options: BTreeMap<String, String>,
}

impl Table {
    /// The one for plays of `game` with these `options`.
    pub fn of(game: &'static GameInfo, options: &Options) -> Self {
        // An edition's records are its own, so their lines need not name their mode.
        let is_implied =
            |option: &&isocade_engine::GameOption| option.is_mode() && game.extras.edition.is_some();
        let of_mode = game.options.iter().filter(|it| it.applies_to(options.mode().id) && !is_implied(it));
        let values = of_mode.map(|option| (option, options.get(option.key)));
        let changed = values.filter(|(option, value)| *value != option.default);
        Self {
            game,
            options: changed.map(|(option, value)| (option.key.to_owned(), value.to_owned())).collect(),
        }
    }

    /// The one that `score` belongs to.
    pub fn of_score(game: &'static GameInfo, score: &Score) -> Self {
        Self { game, options: score.options.clone() }
    }

    /// Whether the option `key` sets its tables apart. One that the title card does not offer, such as a stage or a
    /// letter, is a choice within the game.
    pub(crate) fn is_told_by(&self, key: &str) -> bool {
        self.game.options.iter().any(|option| option.key == key && option.on_card && !option.is_cosmetic)
    }

    pub(crate) fn has(&self, score: &Score) -> bool {
        let is_telling = |(key, _): &(&String, &String)| self.is_told_by(key);
        score.options.iter().filter(is_telling).eq(self.options.iter().filter(is_telling))
    }
}

impl Score {
    /// A play that is rewound after its end gets a second line, so that it keeps the score that it made unaided.
    fn is_of_same_play(&self, other: &Self) -> bool {
        self.seed.is_some()
            && (self.seed, &self.options, self.rewound) == (other.seed, &other.options, other.rewound)
    }
}

/// What is remembered of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// Those of every table, best first.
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
    /// How much it has been played.
    #[serde(skip_serializing_if = "Statistics::is_empty")]
    pub statistics: Statistics,
}

impl Records {
    /// The length of a full table.
    pub const PLACES: usize = 10;

    /// The lines of `table`, best first.
    pub fn lines<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Score> + Clone {
        self.scores.iter().filter(|score| table.has(score)).take(Self::PLACES)
    }

    /// The best score in `table`, or zero.
    pub fn best(&self, table: &Table) -> u32 {
        self.lines(table).next().map_or(0, |score| score.points)
    }

    /// Enters a score, and returns its place from zero if it made its table. An equal score ranks below.
    pub(crate) fn enter(&mut self, game: &'static GameInfo, score: Score) -> Option<usize> {
        let table = Table::of_score(game, &score);
        if let Some(index) = self.scores.iter().position(|earlier| earlier.is_of_same_play(&score)) {
            if self.scores[index].points >= score.points {
                return self.place_of(&table, &score);
            }
            self.scores.remove(index);
        }
        let place = self.lines(&table).take_while(|other| other.points >= score.points).count();
        (score.points > 0 && place < Self::PLACES).then(|| {
            self.scores.insert(self.scores.partition_point(|other| other.points >= score.points), score);
            let mut places = 0..Self::PLACES;
            self.scores.retain(|score| !table.has(score) || places.next().is_some());
            place
        })
    }

    /// The place of `score`'s play, if `table` has it with those points.
    pub(crate) fn place_of(&self, table: &Table, score: &Score) -> Option<usize> {
        self.lines(table).position(|other| other.is_of_same_play(score) && other.points == score.points)
    }

    /// Puts the initials of `signed` on its line, if it has one, and remembers them for the next.
    pub(crate) fn sign(&mut self, signed: &Score) {
        if let Some(line) =
            self.scores.iter_mut().find(|it| it.is_of_same_play(signed) && it.points == signed.points)
        {
            (line.initials, self.initials) = (signed.initials, signed.initials);
        }
    }

    /// Takes in the scores, medals, tips and statistics of `other`.
    pub(super) fn unite(&mut self, game: &'static GameInfo, other: Self) {
        for score in other.scores {
            if !self.scores.contains(&score) {
                self.enter(game, score);
            }
        }
        self.medals = std::array::from_fn(|medal| self.medals[medal] || other.medals[medal]);
        self.tips.unite(&other.tips);
        self.statistics.unite(other.statistics);
    }

    pub(super) fn sorted(mut self) -> Self {
        self.scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        self
    }
}

#[cfg(test)]
mod tests {
    use isocade_engine::Game;

    use super::*;

    const GAME: &GameInfo = isocade_ripe::Ripe::INFO;

    fn score(points: u32, seed: Option<u64>) -> Score {
        Score {
            points,
            initials: Initials::default(),
            options: BTreeMap::new(),
            marked: false,
            slowed: false,
            rewound: false,
            seed,
            date: None,
        }
    }

    fn usual() -> Table {
        Table::of(GAME, &Options::new(GAME.options))
    }

    #[test]
    fn the_table_keeps_the_best_ten_and_the_earlier_of_a_tie() {
        let mut records = Records::default();
        let mut enter = |points| records.enter(GAME, score(points, None));
        assert_eq!(enter(0), None);
        assert!((1..=10).all(|points| enter(points * 10) == Some(0)));
        assert_eq!([enter(10), enter(100), enter(25)], [None, Some(1), Some(9)]);
        assert_eq!((records.best(&usual()), records.scores.len()), (100, 10));
    }

    #[test]
    fn a_full_table_keeps_nobody_out_of_another() {
        let mut records = Records::default();
        (1..=10).for_each(|points| _ = records.enter(GAME, score(points * 100, None)));
        let short = Score { options: [("goal".to_owned(), "5".to_owned())].into(), ..score(50, None) };
        assert_eq!(records.enter(GAME, short.clone()), Some(0));
        assert_eq!(records.enter(GAME, score(2000, None)), Some(0));
        assert_eq!(Vec::from_iter(records.lines(&Table::of_score(GAME, &short))), [&short]);
        assert_eq!((records.lines(&usual()).count(), records.scores.len()), (10, 11));
    }

    #[test]
    fn a_play_keeps_to_one_line_and_signs_no_other() {
        let mut records = Records::default();
        let places = [(50, 1), (20, 2), (20, 2), (10, 2), (60, 2)]
            .map(|(points, seed)| records.enter(GAME, score(points, Some(seed))));
        assert_eq!(places, [Some(0), Some(1), Some(1), None, Some(0)]);
        records.sign(&Score { initials: "ZOE".to_owned().try_into().unwrap(), ..score(60, Some(3)) });
        assert_eq!(records.scores, [score(60, Some(2)), score(50, Some(1))]);
    }
}
