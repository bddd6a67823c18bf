//! How the first attempt at each daily challenge went.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// How many challenges a day has.
pub const A_DAY: usize = 3;
/// Beyond this many attempts left unfinished, the oldest ends where it stood.
const MOST_UNFINISHED: usize = 2 * A_DAY;

/// A play of a challenge. It is part of the play's save, and of the run report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The challenge's day.
    pub date: Date,
    /// Its place in that day, from 0.
    pub number: u8,
    /// The score to reach.
    pub goal: u32,
    /// Until it ends.
    pub ticks_left: u32,
    /// Whether it is the one that counts.
    pub is_first: bool,
}

impl Attempt {
    /// Whether `score` meets its goal.
    pub fn is_met_by(&self, score: u32) -> bool {
        score >= self.goal
    }
}

/// A first attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: u32,
    /// As it was then, whatever a later release makes of that day.
    pub goal: u32,
    /// Its save, until it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub save: Option<Value>,
}

impl Outcome {
    pub fn is_met(&self) -> bool {
        self.score >= self.goal
    }
}

/// It holds only dates, and no count that runs with the clock, so a wrong clock can lose nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    days: BTreeMap<Date, [Option<Outcome>; A_DAY]>,
}

impl Dailies {
    pub fn outcome(&self, date: Date, number: usize) -> Option<&Outcome> {
        self.days.get(&date)?.get(number)?.as_ref()
    }

    /// Follows a first attempt. One that is over stays as it ended.
    pub fn follow(&mut self, date: Date, number: usize, outcome: Outcome) {
        let Some(known) = self.days.entry(date).or_default().get_mut(number) else { return };
        if known.as_ref().is_none_or(|known| known.save.is_some()) {
            *known = Some(outcome);
        }
        let others =
            self.days.iter_mut().rev().filter(|(day, _)| **day != date).flat_map(|(_, day)| day).flatten();
        others.filter(|it| it.save.is_some()).skip(MOST_UNFINISHED - A_DAY).for_each(|it| it.save = None);
    }

    /// The days in a row with a goal met. Today does not break it before it is over.
    pub fn streak(&self, today: Date) -> usize {
        let is_kept =
            |&date: &Date| (0..A_DAY).any(|number| self.outcome(date, number).is_some_and(Outcome::is_met));
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!is_kept(&today))).take_while(is_kept).count()
    }

    /// Takes in the attempts of `other`. Where both have one, that which is over wins, and then the higher.
    pub(super) fn unite(&mut self, other: Self) {
        let worth = |it: &Option<Outcome>| it.as_ref().map(|it| (it.save.is_none(), it.score));
        for (date, theirs) in other.days {
            for (own, theirs) in self.days.entry(date).or_default().iter_mut().zip(theirs) {
                if worth(&theirs) > worth(own) {
                    *own = theirs;
                }
            }
        }
    }
}
