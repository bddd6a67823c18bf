//! One day of trade: who comes, what they are served, and what it does to the books.

use isocade_engine::Random;
use serde::{Deserialize, Serialize};

use super::event::{CRITIC_POINTS, GIFT_OF_MILK};
use super::tuning::*;
use super::{Business, Closing, Drink, Event, Money, Outcome, Stock, Supply, Upgrade, Weather};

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

impl Business {
    /// Brews and sells, closes the day's books, and then ends the game or wakes to the next morning.
    pub fn trade(&mut self) -> (Takings, Vec<Visit>) {
        let mut takings = Takings { day: self.books.day, ..Takings::default() };
        let visits = self.serve(&mut takings);
        let reputation_before = self.books.reputation;
        self.move_reputation(self.word_of_mouth(&takings));
        takings.reputation_change = self.books.reputation - reputation_before;
        takings.spoiled_milk = self.books.inventory[Supply::Milk] * self.spoilage_percent() / 100;
        self.books.inventory[Supply::Milk] -= takings.spoiled_milk;
        self.earn(takings.sales() - DAILY_COSTS);
        self.books.cups_sold = (self.books.cups_sold + takings.cups).min(MAX_CUPS_SOLD);
        self.books.history.push(Closing { balance: self.books.balance, reputation: self.books.reputation });
        self.books.outcome = self.verdict();
        if self.books.outcome.is_none() {
            self.wake();
        }
        (takings, visits)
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
        let review = match self.today().event {
            Some(Event::Critic) if takings.sold_out + takings.gave_up == 0 => CRITIC_POINTS,
            Some(Event::Critic) => -CRITIC_POINTS,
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
        match self.today().event {
            Some(Event::Mice) if !self.books.has_cat => self.books.inventory[Supply::Sugar] /= 2,
            Some(Event::Farmer) => self.books.inventory.add(Stock::only(Supply::Milk, GIFT_OF_MILK)),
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

#[cfg(test)]
mod tests {
    use isocade_engine::{Options, Setup};

    use super::*;
    use crate::rules::{Almanac, OPTIONS};

    /// The visitors of a thousand first days at `reputation`, and the share of them who wanted a drink.
    fn custom(reputation: i32) -> (usize, f64) {
        let visits: Vec<Visit> = (0..1000)
            .flat_map(|seed| {
                let mut business =
                    Business::new(Almanac::new(&Setup { seed, options: Options::new(OPTIONS) }));
                business.books.reputation = reputation;
                business.trade().1
            })
            .collect();
        let buyers = visits.iter().filter(|visit| visit.fate != Fate::Browsed).count();
        (visits.len(), buyers as f64 / visits.len() as f64)
    }

    #[test]
    fn reputation_brings_visitors_and_makes_them_buy() {
        let [unknown, known, famous] = [1, 50, 100].map(custom);
        assert!(unknown.0 < known.0 && known.0 < famous.0);
        assert!((unknown.1 - 0.703).abs() < 0.01 && (known.1 - 0.85).abs() < 0.01);
        assert_eq!(famous.1, 1.0);
    }
}
