//! One day of trade: who comes, what they are served, and what it does to the books.

use isocade_engine::Random;
use serde::{Deserialize, Serialize};

use super::incident::{CRITIC_POINTS, GIFT_OF_MILK};
use super::tuning::*;
use super::{Books, Closing, Drink, Incident, Money, Outcome, Position, Stock, Supply, Upgrade, Weather};

/// A day that has been settled.
#[derive(Clone, Debug)]
pub struct Day {
    /// As the doors opened.
    pub opening: Figures,
    pub visits: Vec<Visit>,
    pub takings: Takings,
}

/// The part of the books that a day changes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Figures {
    pub day: u32,
    pub balance: Money,
    pub stock: Stock,
    pub reputation: i32,
    pub accepted: bool,
}

impl Figures {
    pub fn of(books: &Books) -> Self {
        let Books { day, balance, inventory, reputation, accepted, .. } = *books;
        Self { day, balance, stock: inventory, reputation, accepted }
    }

    pub fn shares(&self) -> [f32; 2] {
        Closing { balance: self.balance, reputation: self.reputation }.shares()
    }
}

/// How a visit ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Served,
    /// Wanted nothing.
    Browsed,
    SoldOut(Supply),
    /// Left the queue, which was too slow.
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub drink: Drink,
    pub fate: Fate,
}

/// The figures of a day, or of its first visits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takings {
    pub day: u32,
    pub visitors: u32,
    pub cups: u32,
    pub sold_out: u32,
    pub gave_up: u32,
    /// The first supply to run out.
    pub ran_out: Option<Supply>,
    pub spoiled_milk: u32,
    pub reputation_change: i32,
}

impl Takings {
    pub fn count(&mut self, fate: Fate) {
        self.visitors += 1;
        match fate {
            Fate::Served => self.cups += 1,
            Fate::Browsed => {}
            Fate::SoldOut(supply) => {
                self.sold_out += 1;
                self.ran_out.get_or_insert(supply);
            }
            Fate::GaveUp => self.gave_up += 1,
        }
    }

    pub fn sales(&self) -> Money {
        CUP_PRICE * self.cups
    }
}

impl Position {
    /// Brews and sells, closes the day's books, and then ends the game or wakes to the next morning.
    pub fn trade(&mut self) -> Day {
        let opening = Figures::of(&self.books);
        let mut takings = Takings { day: self.books.day, ..Takings::default() };
        let visits = self.serve(&mut takings);
        let reputation_before = self.books.reputation;
        self.move_reputation(self.word_of_mouth(&takings));
        takings.reputation_change = self.books.reputation - reputation_before;
        takings.spoiled_milk = self.books.inventory[Supply::Milk] * self.spoilage_percent() / 100;
        self.books.inventory[Supply::Milk] -= takings.spoiled_milk;
        self.earn(takings.sales() - DAILY_COSTS);
        self.books.cups_sold = (self.books.cups_sold + takings.cups).min(MAX_CUPS_SOLD);
        self.books.history.push(self.books.closing());
        self.books.outcome = self.verdict();
        if self.books.outcome.is_none() {
            self.wake();
        }
        Day { opening, visits, takings }
    }

    fn serve(&mut self, takings: &mut Takings) -> Vec<Visit> {
        let mut random = self.almanac.customers(self.books.day);
        let percent = 100 - VISITOR_SPREAD_PERCENT + random.below(2 * VISITOR_SPREAD_PERCENT + 1);
        let visitors = (self.expected_visitors() * percent + 50) / 100;
        let (weather, capacity, buying) = (self.today().weather, self.capacity(), self.buying_per_mille());
        let stock = &mut self.books.inventory;
        let visit = |_| {
            let (wants_one, drink) = (random.below(1000) < buying, choose(weather, &mut random));
            let fate = match stock.lacks(drink.recipe()) {
                _ if !wants_one => Fate::Browsed,
                _ if takings.cups == capacity => Fate::GaveUp,
                Some(supply) => Fate::SoldOut(supply),
                None => {
                    stock.remove(drink.recipe());
                    Fate::Served
                }
            };
            takings.count(fate);
            Visit { drink, fate }
        };
        (0..visitors).map(visit).collect()
    }

    /// A day on which something ran out earns no praise, so running out always costs reputation.
    fn word_of_mouth(&self, takings: &Takings) -> i32 {
        let music = if self.owns(Upgrade::Piano) { PIANO_POINTS_PER_DAY } else { 0 };
        let praise = (takings.cups / CUPS_PER_POINT).min(MAX_POINTS_FROM_CUPS) + music;
        let blame =
            takings.sold_out.div_ceil(SOLD_OUT_PER_POINT_LOST) + takings.gave_up / GIVING_UP_PER_POINT_LOST;
        let review = match self.today().incident {
            Some(Incident::Critic) if takings.sold_out + takings.gave_up == 0 => CRITIC_POINTS,
            Some(Incident::Critic) => -CRITIC_POINTS,
            _ => 0,
        };
        review - blame.min(MAX_POINTS_LOST) as i32 + if takings.sold_out == 0 { praise as i32 } else { 0 }
    }

    pub(super) fn verdict(&self) -> Option<Outcome> {
        if self.books.balance < Money::ZERO {
            Some(Outcome::InDebt)
        } else if self.books.balance >= GOAL_BALANCE && self.books.reputation >= GOAL_REPUTATION {
            Some(Outcome::Won)
        } else {
            self.is_last_day().then_some(Outcome::OutOfTime)
        }
    }

    fn wake(&mut self) {
        self.books.day += 1;
        self.books.accepted = false;
        match self.today().incident {
            Some(Incident::Mice) if !self.books.has_cat => self.books.inventory[Supply::Sugar] /= 2,
            Some(Incident::Farmer) => self.books.inventory.add(Stock::only(Supply::Milk, GIFT_OF_MILK)),
            _ => {}
        }
    }
}

fn choose(weather: Weather, random: &mut Random) -> Drink {
    let (roll, mut reached) = (random.below(100), 0);
    let chosen = weather.tastes().find(|(_, percent)| {
        reached += percent;
        roll < reached
    });
    chosen.map_or(Drink::Espresso, |(drink, _)| drink)
}
