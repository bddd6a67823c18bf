//! The café, as plain data and typed moves. The window, the terminal and the simulations all play this.
//!
//! Weather, prices, incidents and customers follow from the seed and the day alone. So a save holds no random
//! stream, and loading one again cannot buy a luckier day.

mod almanac;
mod day;
mod forecast;
mod goods;
mod incident;
mod money;
pub mod tuning;
mod validate;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use almanac::{Almanac, Config, Morning, Rivalry, Weather};
pub use day::{Day, Fate, Figures, Takings, Visit};
pub use goods::{Drink, Stock, Supply, Upgrade};
pub use incident::Incident;
pub use money::Money;
use tuning::*;

/// What a player can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    Make(Deal),
    /// Pays for this order, if it has anything in it, and then brews and sells for a day.
    Trade(Stock),
}

/// What came of a move.
#[derive(Clone, Debug)]
pub enum Event {
    /// A deal was made, at this cost.
    Dealt(Deal, Money),
    Refused(Refusal),
    Traded(Day),
}

/// How a play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    InDebt,
    OutOfTime,
}

/// Where one day ended, for the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closing {
    pub balance: Money,
    pub reputation: i32,
}

impl Closing {
    /// The balance and the reputation, each as a share of its goal.
    pub fn shares(self) -> [f32; 2] {
        [self.balance.share_of(GOAL_BALANCE), self.reputation as f32 / GOAL_REPUTATION as f32]
    }
}

/// The lasting part of a save. Its first four fields are a complete save by themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an object with balance, inventory, day and reputation")]
pub struct Books {
    pub balance: Money,
    pub inventory: Stock,
    pub day: u32,
    pub reputation: i32,
    #[serde(default)]
    pub upgrades: Vec<Upgrade>,
    #[serde(default)]
    pub has_cat: bool,
    /// Whether today's offer has been accepted.
    #[serde(default)]
    pub accepted: bool,
    #[serde(default)]
    pub cups_sold: u32,
    /// The latest closings, oldest first.
    #[serde(default)]
    pub history: Vec<Closing>,
    #[serde(default)]
    pub outcome: Option<Outcome>,
}

impl Books {
    /// As a day would end on them.
    pub fn closing(&self) -> Closing {
        Closing { balance: self.balance, reputation: self.reputation }
    }
}

/// Something to do before opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deal {
    Buy(Stock),
    Install(Upgrade),
    /// Take up the offer of today's incident.
    Accept,
}

/// Why a deal cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It makes no sense: an empty order, an upgrade already owned, an offer that is not there.
    Invalid,
    /// It costs this much more than the balance.
    Short(Money),
    /// The shelf has room for only this many more.
    NoRoom(Supply, u32),
    /// It takes more of this than there is.
    Lacks(Supply),
}

/// A café in play.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Position {
    pub books: Books,
    /// The shell saves the seed and the options that this comes from.
    #[serde(skip)]
    pub almanac: Almanac,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        Self::opening(Almanac::new(setup.seed, Config::chosen(&setup.options)))
    }

    fn validated(self, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        let position = Self { books: self.books, ..Self::new(setup, &()) };
        validate::check(&position).map(|()| position)
    }

    /// The books alone, with no envelope round them.
    fn import(document: serde_json::Value, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        let cause = "it is not an object with balance, inventory, day and reputation";
        Invalid::unless(document.is_object(), cause)?;
        let position: Self = serde_path_to_error::deserialize(document).map_err(Invalid::because)?;
        position.validated(setup, &())
    }

    fn play(&mut self, _: Seat, mv: Move, events: &mut Vec<Event>) {
        let deal = match mv {
            Move::Make(deal) => Some(deal),
            Move::Trade(Stock::NONE) if self.books.outcome.is_none() => None,
            Move::Trade(order) => Some(Deal::Buy(order)),
        };
        if let Some(deal) = deal {
            match self.make(deal) {
                Ok(cost) => events.push(Event::Dealt(deal, cost)),
                Err(refusal) => return events.push(Event::Refused(refusal)),
            }
        }
        if let Move::Trade(_) = mv {
            events.push(Event::Traded(self.trade()));
        }
    }

    fn standing(&self) -> Standing {
        let status = match self.books.outcome {
            None => Status::Playing,
            Some(Outcome::Won) => Status::Won,
            Some(Outcome::InDebt | Outcome::OutOfTime) => Status::Lost,
        };
        let has_won = status == Status::Won;
        let medals =
            [self.books.reputation >= GOAL_REPUTATION, has_won, has_won && self.books.day <= GOLD_DAY];
        Standing::new(status, self.score(), medals)
    }
}

impl Position {
    pub fn opening(almanac: Almanac) -> Self {
        let books = Books {
            balance: START_BALANCE,
            inventory: START_STOCK,
            day: 1,
            reputation: START_REPUTATION,
            upgrades: Vec::new(),
            has_cat: false,
            accepted: false,
            cups_sold: 0,
            history: Vec::new(),
            outcome: None,
        };
        Self { books, almanac }
    }

    pub fn today(&self) -> Morning {
        self.almanac.on(self.books.day)
    }

    pub fn owns(&self, upgrade: Upgrade) -> bool {
        self.books.upgrades.contains(&upgrade)
    }

    /// Today's incident, if it has an offer that is still open.
    pub fn open_offer(&self) -> Option<Incident> {
        self.today().incident.filter(|incident| incident.offer().is_some() && !self.books.accepted)
    }

    /// How many days have been played to their end.
    pub fn days_closed(&self) -> u32 {
        self.books.day - u32::from(self.books.outcome.is_none())
    }

    /// The latest closings, each with its day.
    pub fn closings(&self) -> impl Iterator<Item = (u32, Closing)> + Clone {
        let first_day = self.days_closed() + 1 - self.books.history.len() as u32;
        (first_day..).zip(self.books.history.iter().copied())
    }

    pub fn rivalry(&self) -> Option<Rivalry> {
        self.almanac.rivalry(self.books.day, self.books.reputation)
    }

    pub fn shelf(&self, supply: Supply) -> u32 {
        if supply == Supply::Milk && self.owns(Upgrade::Fridge) { FRIDGE_SHELF } else { SHELVES[supply] }
    }

    /// How many more can be bought. Gifts and offers may overfill a shelf.
    pub fn room_for(&self, supply: Supply) -> u32 {
        self.shelf(supply).saturating_sub(self.books.inventory[supply])
    }

    /// Today's price of `quantity`, less its bulk discount, to the nearest cent.
    pub fn quote(&self, supply: Supply, quantity: u32) -> Money {
        (self.today().price(supply) * quantity).percent(100 - bulk_discount(quantity))
    }

    /// What `deal` takes from the balance; negative if it pays.
    pub fn cost(&self, deal: Deal) -> Money {
        match deal {
            Deal::Buy(order) => {
                Supply::ALL.iter().fold(Money::ZERO, |sum, &it| sum + self.quote(it, order[it]))
            }
            Deal::Install(upgrade) => upgrade.price(),
            Deal::Accept => {
                self.today().incident.and_then(Incident::offer).map_or(Money::ZERO, |it| it.price)
            }
        }
    }

    /// Whether `deal` can be made.
    pub fn check(&self, deal: Deal) -> Result<(), Refusal> {
        let obstacle = match deal {
            _ if self.books.outcome.is_some() => Some(Refusal::Invalid),
            Deal::Buy(Stock::NONE) => Some(Refusal::Invalid),
            Deal::Buy(order) => {
                let overfull = Supply::ALL.into_iter().find(|&it| order[it] > self.room_for(it));
                overfull.map(|it| Refusal::NoRoom(it, self.room_for(it)))
            }
            Deal::Install(upgrade) => self.owns(upgrade).then_some(Refusal::Invalid),
            Deal::Accept => match self.open_offer().and_then(Incident::offer) {
                Some(offer) => self.books.inventory.lacks(offer.takes).map(Refusal::Lacks),
                None => Some(Refusal::Invalid),
            },
        };
        let shortfall = self.cost(deal) - self.books.balance;
        obstacle.or((shortfall > Money::ZERO).then_some(Refusal::Short(shortfall))).map_or(Ok(()), Err)
    }

    /// Makes `deal` and returns its cost, or changes nothing.
    pub fn make(&mut self, deal: Deal) -> Result<Money, Refusal> {
        self.check(deal)?;
        let cost = self.cost(deal);
        self.earn(-cost);
        match deal {
            Deal::Buy(order) => self.books.inventory.add(order),
            Deal::Install(upgrade) => self.books.upgrades.push(upgrade),
            Deal::Accept => self.accept(),
        }
        Ok(cost)
    }

    fn accept(&mut self) {
        if let Some(offer) = self.today().incident.and_then(Incident::offer) {
            self.books.inventory.remove(offer.takes);
            self.books.inventory.add(offer.brings);
            self.move_reputation(offer.reputation);
        }
        self.books.has_cat |= self.today().incident == Some(Incident::StrayCat);
        self.books.accepted = true;
    }

    fn earn(&mut self, amount: Money) {
        self.books.balance = (self.books.balance + amount).min(MAX_BALANCE);
    }

    fn move_reputation(&mut self, points: i32) {
        self.books.reputation = (self.books.reputation + points).clamp(1, MAX_REPUTATION);
    }

    /// A point a cup, and for a win a bonus that grows with the days to spare.
    fn score(&self) -> u32 {
        let win = if self.almanac.config.has_rival { RIVAL_WIN_POINTS } else { WIN_POINTS };
        let bonus = win + POINTS_PER_SPARE_DAY * (LAST_DAY - self.books.day);
        self.books.cups_sold + if self.books.outcome == Some(Outcome::Won) { bonus } else { 0 }
    }
}

/// The percentage taken off `quantity` of one supply.
pub fn bulk_discount(quantity: u32) -> u32 {
    BULK_DISCOUNTS.iter().rfind(|(least, _)| quantity >= *least).map_or(0, |(_, percent)| *percent)
}
