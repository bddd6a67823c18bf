//! The business, as plain data and typed moves. The window, the terminal and the simulations all play this.
//!
//! Weather, prices, events and customers follow from the seed and the day alone. So a save holds no random
//! stream, and loading one again cannot buy a luckier day.

mod almanac;
mod day;
mod event;
mod forecast;
mod goods;
mod money;
mod save;
pub mod tuning;

use serde::{Deserialize, Serialize};

pub use almanac::{Almanac, Morning, OPTIONS, Rivalry, Weather};
pub use day::{Fate, Takings, Visit};
pub use event::Event;
pub use goods::{Drink, Stock, Supply, Upgrade};
pub use money::Money;
use tuning::*;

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

/// Something to do before opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deal {
    Buy(Stock),
    Install(Upgrade),
    /// Take up the offer of today's event.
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
#[derive(Clone, Debug)]
pub struct Business {
    pub books: Books,
    pub almanac: Almanac,
}

impl Business {
    pub fn new(almanac: Almanac) -> Self {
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

    /// Today's event, if it has an offer that is still open.
    pub fn open_offer(&self) -> Option<Event> {
        self.today().event.filter(|event| event.offer().is_some() && !self.books.accepted)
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
            Deal::Buy(order) => Supply::ALL.into_iter().map(|it| self.quote(it, order[it])).sum(),
            Deal::Install(upgrade) => upgrade.price(),
            Deal::Accept => {
                self.today().event.and_then(Event::offer).map_or(Money::ZERO, |offer| offer.price)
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
            Deal::Accept => match self.open_offer().and_then(Event::offer) {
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
        let event = self.today().event;
        if let Some(offer) = event.and_then(Event::offer) {
            self.books.inventory.remove(offer.takes);
            self.books.inventory.add(offer.brings);
            self.move_reputation(offer.reputation);
        }
        self.books.has_cat |= event == Some(Event::StrayCat);
        self.books.accepted = true;
    }

    fn earn(&mut self, amount: Money) {
        self.books.balance = (self.books.balance + amount).min(MAX_BALANCE);
    }

    fn move_reputation(&mut self, points: i32) {
        self.books.reputation = (self.books.reputation + points).clamp(1, MAX_REPUTATION);
    }

    /// A point a cup, and for a win a bonus that grows with the days to spare.
    pub fn score(&self) -> u32 {
        let win = if self.almanac.has_rival { RIVAL_WIN_POINTS } else { WIN_POINTS };
        let bonus = win + POINTS_PER_SPARE_DAY * (LAST_DAY - self.books.day);
        self.books.cups_sold + if self.books.outcome == Some(Outcome::Won) { bonus } else { 0 }
    }
}

/// The percentage taken off `quantity` of one supply.
pub fn bulk_discount(quantity: u32) -> u32 {
    BULK_DISCOUNTS.iter().rfind(|(least, _)| quantity >= *least).map_or(0, |(_, percent)| *percent)
}
