//! All that the seed and the options fix: each day's weather, prices and incident.

use isocade_engine::{Options, Random};
use serde::Serialize;

use super::tuning::*;
use super::{Drink, Incident, Money, Stock, Supply};

/// The options, parsed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Config {
    pub milk_spoils: bool,
    pub is_market_wild: bool,
    pub has_rival: bool,
}

impl Config {
    pub fn chosen(options: &Options) -> Self {
        Self {
            milk_spoils: options.get("milk") == "spoils",
            is_market_wild: options.get("market") == "wild",
            has_rival: options.get("rival") == "van",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    #[default]
    Sun,
    Cloud,
    Rain,
    Heat,
    Snow,
}

impl Weather {
    /// Heat and snow come only with their incidents.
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
#[derive(Clone, Copy, Debug, Default)]
pub struct Morning {
    pub weather: Weather,
    pub incident: Option<Incident>,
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

#[derive(Clone, Debug, Default)]
pub struct Almanac {
    pub config: Config,
    seed: u64,
    mornings: [Morning; LAST_DAY as usize],
}

impl Almanac {
    pub fn new(seed: u64, config: Config) -> Self {
        let swing = if config.is_market_wild { WILD_SWING_PERCENT } else { STEADY_SWING_PERCENT };
        let [mut sky, mut market, mut fate] = ["weather", "prices", "events"].map(|it| Random::new(seed, it));
        let mut deck = Incident::ALL;
        fate.shuffle(&mut deck);
        let mut deck = deck.into_iter();
        let mornings = std::array::from_fn(|index| {
            let incident =
                (index as u32 + 1).is_multiple_of(DAYS_BETWEEN_EVENTS).then(|| deck.next()).flatten();
            let ordinary = Weather::ORDINARY[sky.below(Weather::ORDINARY.len() as u32) as usize];
            let cents = Stock::from_fn(|supply| {
                let percent = 100 - swing + market.below(2 * swing + 1);
                USUAL_CENTS[supply] * percent * incident.map_or(100, |it| it.price_percent(supply)) / 10_000
            });
            Morning { weather: incident.and_then(Incident::weather).unwrap_or(ordinary), incident, cents }
        });
        Self { config, seed, mornings }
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
        self.config.has_rival.then_some(Rivalry { reputation: theirs, percent_taken })
    }

    pub(super) fn customers(&self, day: u32) -> Random {
        Random::new(self.seed, &format!("customers of day {day}"))
    }
}
