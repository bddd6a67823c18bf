//! How a cup runs, and how places in its events become points.

use isocade_engine::party::{Lineup, SEATS, Strength, places};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::hud;

/// The points for each place in an event.
const AWARDS: [u32; SEATS] = [5, 3, 2, 1];
const LEAST_FINAL_MULTIPLIER: u32 = 2;

/// What the screen is given to. All but the last come once for each event, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Title,
    Practice,
    Countdown,
    Event,
    Table,
    Podium,
}

impl Phase {
    pub fn shows_event(self) -> bool {
        matches!(self, Self::Practice | Self::Countdown | Self::Event)
    }

    /// How long it lasts, unless something else ends it.
    fn ticks(self) -> Option<u32> {
        match self {
            Self::Title => Some(seconds(4.5)),
            Self::Practice => Some(seconds(12.0)),
            Self::Countdown => Some(hud::COUNTDOWN_TICKS),
            Self::Table => Some(seconds(5.0)),
            Self::Event | Self::Podium => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    /// The edition id of each event.
    pub programme: Vec<String>,
    /// Each seat's points in each event that has been played.
    pub results: Vec<[u32; SEATS]>,
    pub phase: Phase,
    /// Since the phase began, if it is one that time ends.
    pub ticks: u32,
}

impl Position {
    /// A cup of `count` events. None comes again until all have been played, or comes twice running.
    pub fn new(events: &[&str], count: usize, seed: u64) -> Self {
        let (mut random, mut programme) = (Random::new(seed, "programme"), Vec::<String>::new());
        while programme.len() < count {
            let mut lap = Vec::from_iter(events.iter().map(|&id| id.to_owned()));
            random.shuffle(&mut lap);
            if lap.first() == programme.last() {
                lap.reverse();
            }
            programme.extend(lap);
        }
        programme.truncate(count);
        Self { programme, results: Vec::new(), phase: Phase::Title, ticks: 0 }
    }

    pub fn validated(self, count: usize) -> Result<Self, Invalid> {
        Invalid::range("the number of events", self.programme.len(), count, count)?;
        let (fewest, most) = match self.phase {
            Phase::Table => (1, count),
            Phase::Podium => (count, count),
            _ => (0, count - 1),
        };
        Invalid::range("the number of results", self.results.len(), fewest, most)?;
        Invalid::range("ticks", self.ticks, 0, self.phase.ticks().map_or(0, |ticks| ticks - 1))?;
        Ok(self)
    }

    /// The event that the screen is about, from 0.
    pub fn event(&self) -> usize {
        self.results.len() - usize::from(matches!(self.phase, Phase::Table | Phase::Podium))
    }

    /// A practice has a seed of its own, so that it gives nothing away.
    pub fn seed_of_event(&self, cup_seed: u64) -> u64 {
        let purpose = if self.phase == Phase::Practice { "practice" } else { "event" };
        Random::new(cup_seed, &format!("{purpose} {}", self.event())).bits().into()
    }

    pub fn ticks_left(&self) -> u32 {
        self.phase.ticks().map_or(0, |ticks| ticks - self.ticks)
    }

    pub fn tick(&mut self) {
        match self.ticks_left() {
            0 => {}
            1 => self.begin(match self.phase {
                Phase::Title => Phase::Practice,
                Phase::Practice => Phase::Countdown,
                Phase::Countdown => Phase::Event,
                _ if self.results.len() < self.programme.len() => Phase::Title,
                _ => Phase::Podium,
            }),
            _ => self.ticks += 1,
        }
    }

    pub fn skip_practice(&mut self) {
        if self.phase == Phase::Practice {
            self.begin(Phase::Countdown);
        }
    }

    /// Ends the event in play.
    pub fn record(&mut self, points: [u32; SEATS]) {
        self.results.push(points);
        self.begin(Phase::Table);
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.ticks) = (phase, 0);
    }

    /// What the places in `event` are multiplied by. The last counts just enough for anyone to win the cup.
    pub fn multiplier(&self, event: usize) -> u32 {
        if event + 1 < self.programme.len() {
            return 1;
        }
        let totals = self.totals_before(event);
        let gap = totals.iter().max().unwrap_or(&0) - totals.iter().min().unwrap_or(&0);
        // Whoever is last wins by coming first, if the others finish in reverse order.
        let is_enough = |multiplier: u32| {
            let mut totals = totals;
            totals.sort_unstable();
            let after = |rank: usize| totals[rank] + AWARDS[rank] * multiplier;
            (1..SEATS).all(|rank| after(0) > after(rank))
        };
        (LEAST_FINAL_MULTIPLIER..=gap).find(|&it| is_enough(it)).unwrap_or(LEAST_FINAL_MULTIPLIER)
    }

    /// The cup points that each seat took from `event`.
    pub fn awards(&self, event: usize) -> [u32; SEATS] {
        let multiplier = self.multiplier(event);
        places(self.results[event]).map(|place| AWARDS[place] * multiplier)
    }

    pub fn totals_before(&self, event: usize) -> [u32; SEATS] {
        let add = |sum: [u32; SEATS], more: [u32; SEATS]| std::array::from_fn(|seat| sum[seat] + more[seat]);
        (0..event.min(self.results.len())).map(|event| self.awards(event)).fold([0; SEATS], add)
    }

    pub fn totals(&self) -> [u32; SEATS] {
        self.totals_before(self.results.len())
    }

    pub fn standing(&self, lineup: Lineup) -> Standing {
        let standing = lineup.standing(self.totals(), self.phase == Phase::Podium, [false; 3]);
        let has_won_event =
            |&points: &[u32; SEATS]| lineup.standing(points, true, [false; 3]).status == Status::Won;
        let is_won = standing.status == Status::Won;
        let medals = [
            self.results.iter().any(has_won_event),
            is_won,
            is_won && lineup.0.contains(&Some(Strength::Hard)),
        ];
        Standing { medals, ..standing }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EVENTS: [&str; 7] = ["a", "b", "c", "d", "e", "f", "g"];

    #[test]
    fn every_event_comes_before_any_comes_again_and_none_twice_running() {
        for seed in 0..200 {
            let programme = Position::new(&EVENTS, 10, seed).programme;
            assert!(EVENTS.iter().all(|id| programme[..7].iter().any(|it| it == id)), "{programme:?}");
            assert!(programme.windows(2).all(|pair| pair[0] != pair[1]), "{programme:?}");
        }
    }

    #[test]
    fn anyone_can_win_in_the_last_event() {
        let mut random = Random::new(0, "results");
        for count in [3, 5, 7, 10].into_iter().cycle().take(400) {
            let (mut cup, skew) = (Position::new(&EVENTS, count, 0), random.below(9));
            (1..count).for_each(|_| cup.record([0, 1, 2, 3].map(|seat| seat * skew + random.below(8))));
            let totals = cup.totals();
            for seat in 0..SEATS {
                let mut ended = cup.clone();
                // They come first, and the others finish in reverse order.
                let points =
                    |other: usize| if other == seat { 1000 } else { 900 - 4 * totals[other] - other as u32 };
                ended.record(std::array::from_fn(points));
                assert_eq!(places(ended.totals()).map(|place| place == 0), [0, 1, 2, 3].map(|it| it == seat));
            }
        }
    }
}
