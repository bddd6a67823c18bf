//! All that the seed and the options fix: each day's weather, prices and event.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Drink, Event, Money, Stock, Supply};

pub const OPTIONS: &[GameOption] = &[
    GameOption::choice(
        "milk",
        Text::new("Milk", "Lait"),
        &[Choice::new("keeps", "Long-life", "Se conserve"), Choice::new("spoils", "Spoils", "Périssable")],
        "keeps",
    ),
    GameOption::choice(
        "market",
        Text::new("Market", "Marché"),
        &[Choice::new("steady", "Steady", "Calme"), Choice::new("wild", "Wild", "Agité")],
        "steady",
    ),
    GameOption::choice(
        "rival",
        Text::new("Rival", "Concurrent"),
        &[Choice::new("none", "None", "Aucun"), Choice::new("van", "Van (hard)", "Camion (difficile)")],
        "none",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    Sun,
    Cloud,
    Rain,
    Heat,
    Snow,
}

impl Weather {
    /// Heat and snow come only with their events.
    const ORDINARY: [Self; 7] =
        [Self::Sun, Self::Sun, Self::Sun, Self::Cloud, Self::Cloud, Self::Rain, Self::Rain];

    pub fn is_dry(self) -> bool {
        !matches!(self, Self::Rain | Self::Snow)
    }

    pub(super) fn visitors_percent(self) -> u32 {
        match self {
            Self::Heat => 120,
            Self::Sun | Self::Snow => 110,
            Self::Cloud => 100,
            Self::Rain => 80,
        }
    }

    /// The drink that is ordered most.
    pub fn favourite(self) -> Drink {
        self.tastes().max_by_key(|(_, percent)| *percent).map_or(Drink::Espresso, |(drink, _)| drink)
    }

    /// Each drink with its percentage of the orders.
    pub fn tastes(self) -> impl Iterator<Item = (Drink, u32)> {
        Drink::ALL.into_iter().zip(match self {
            Self::Sun => [30, 15, 20, 35],
            Self::Cloud => [35, 25, 30, 10],
            Self::Rain => [20, 25, 50, 5],
            Self::Heat => [10, 5, 5, 80],
            Self::Snow => [10, 15, 75, 0],
        })
    }
}

/// What one day has in store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Morning {
    pub weather: Weather,
    pub event: Option<Event>,
    cents: Stock,
}

impl Morning {
    /// The price of one unit.
    pub fn price(&self, supply: Supply) -> Money {
        Money::cents(self.cents[supply])
    }

    /// How far that is above the usual price.
    pub fn markup_percent(&self, supply: Supply) -> i32 {
        (self.cents[supply] * 100 / USUAL_CENTS[supply]) as i32 - 100
    }
}

/// How the coffee van on the square is doing.
#[derive(Clone, Copy, Debug)]
pub struct Rivalry {
    pub reputation: i32,
    /// Its share of those who would have come to the café.
    pub percent_taken: u32,
}

#[derive(Clone, Debug)]
pub struct Almanac {
    pub milk_spoils: bool,
    pub has_rival: bool,
    seed: u64,
    mornings: [Morning; LAST_DAY as usize],
}

impl Almanac {
    pub fn new(setup: &Setup) -> Self {
        let swing =
            if setup.options.get("market") == "wild" { WILD_SWING_PERCENT } else { STEADY_SWING_PERCENT };
        let [mut sky, mut market, mut fate] =
            ["weather", "prices", "events"].map(|it| Random::new(setup.seed, it));
        let mut deck = Event::ALL;
        fate.shuffle(&mut deck);
        let mut deck = deck.into_iter();
        let mornings = std::array::from_fn(|index| {
            let event = (index as u32 + 1).is_multiple_of(DAYS_BETWEEN_EVENTS).then(|| deck.next()).flatten();
            let ordinary = Weather::ORDINARY[sky.below(Weather::ORDINARY.len() as u32) as usize];
            let cents = Stock::from_fn(|supply| {
                let percent = 100 - swing + market.below(2 * swing + 1);
                USUAL_CENTS[supply] * percent * event.map_or(100, |it| it.price_percent(supply)) / 10_000
            });
            Morning { weather: event.and_then(Event::weather).unwrap_or(ordinary), event, cents }
        });
        Self {
            milk_spoils: setup.options.get("milk") == "spoils",
            has_rival: setup.options.get("rival") == "van",
            seed: setup.seed,
            mornings,
        }
    }

    /// The morning of `day`, from 1 to the last.
    pub fn on(&self, day: u32) -> Morning {
        self.mornings[day as usize - 1]
    }

    /// The weather of the two days after `day`, as far as the month goes.
    pub fn forecast(&self, day: u32) -> impl Iterator<Item = Weather> {
        self.mornings.iter().skip(day as usize).take(2).map(|morning| morning.weather)
    }

    /// The rival as it stands on `day` against a café of `reputation`, if there is one.
    pub fn rivalry(&self, day: u32, reputation: i32) -> Option<Rivalry> {
        let theirs = (RIVAL_START_REPUTATION + RIVAL_POINTS_PER_DAY * (day as i32 - 1)).min(MAX_REPUTATION);
        let percent_taken = (theirs - reputation).clamp(0, RIVAL_MOST_PERCENT) as u32;
        self.has_rival.then_some(Rivalry { reputation: theirs, percent_taken })
    }

    pub(super) fn customers(&self, day: u32) -> Random {
        Random::new(self.seed, &format!("customers of day {day}"))
    }
}
