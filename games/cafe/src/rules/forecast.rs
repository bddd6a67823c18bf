//! What to expect of today, and the order that would cover it.

use super::tuning::*;
use super::{Incident, Position, Stock, Supply, Upgrade, Weather};

impl Position {
    /// The forecast of today's visitors.
    pub fn expected_visitors(&self) -> u32 {
        let today = self.today();
        let drawn = self.books.reputation as u32 * VISITORS_PER_TEN_POINTS / 10;
        let regulars = BASE_VISITORS + drawn + if self.owns(Upgrade::Sign) { SIGN_VISITORS } else { 0 };
        let terrace = if self.is_terrace_open(today.weather) { TERRACE_VISITORS_PERCENT } else { 100 };
        let incident = today.incident.map_or(100, |incident| incident.visitors_percent(self.books.accepted));
        let loyal = 100 - self.rivalry().map_or(0, |rival| rival.percent_taken);
        (regulars * today.weather.visitors_percent() * terrace / 100 * incident * loyal / 100 + 5000) / 10_000
    }

    pub fn is_terrace_open(&self, weather: Weather) -> bool {
        self.owns(Upgrade::Terrace) && weather.is_dry()
    }

    pub(super) fn buying_per_mille(&self) -> u32 {
        BUYING_PER_MILLE + BUYING_PER_MILLE_PER_POINT * self.books.reputation as u32
    }

    /// The most cups that can be made today.
    pub fn capacity(&self) -> u32 {
        let cups = if self.owns(Upgrade::Machine) { MACHINE_CUPS_PER_DAY } else { CUPS_PER_DAY };
        if self.open_offer() == Some(Incident::Breakdown) { cups / 2 } else { cups }
    }

    fn expected_orders(&self) -> u32 {
        self.expected_visitors() * self.buying_per_mille() / 1000
    }

    /// Whether more cups should be asked for today than can be made.
    pub fn expects_a_rush(&self) -> bool {
        self.expected_orders() > self.capacity()
    }

    /// What today should use, if nothing runs out; never zero.
    pub fn expected_use(&self) -> Stock {
        let cups = self.expected_orders().min(self.capacity());
        Stock::from_fn(|supply| {
            let tastes = self.today().weather.tastes();
            let per_hundred: u32 = tastes.map(|(drink, percent)| drink.recipe()[supply] * percent).sum();
            (cups * per_hundred).div_ceil(100).max(1)
        })
    }

    /// How many days like today the stock of `supply` would last with `extra` more.
    pub fn days_of(&self, supply: Supply, extra: u32) -> f64 {
        f64::from(self.books.inventory[supply] + extra) / f64::from(self.expected_use()[supply])
    }

    pub fn is_last_day(&self) -> bool {
        self.books.day == LAST_DAY
    }

    /// How much of `supply` would be left when the month ends, with `extra` more and days like today.
    /// A top-up leaves a margin on purpose, so nothing within that counts.
    pub fn surplus(&self, supply: Supply, extra: u32) -> Option<u32> {
        let needed = self.expected_use()[supply] * (LAST_DAY + 1 - self.books.day);
        let held = self.books.inventory[supply] + extra;
        (held >= needed * TOP_UP_PERCENT / 100 + LOT).then(|| held - needed)
    }

    /// The percentage of the milk left at closing that turns overnight.
    pub fn spoilage_percent(&self) -> u32 {
        if self.almanac.config.milk_spoils && !self.owns(Upgrade::Fridge) { SPOILAGE_PERCENT } else { 0 }
    }

    /// The order, in whole lots, that covers today with a margin.
    pub fn top_up(&self) -> Stock {
        let expected = self.expected_use();
        Stock::from_fn(|it| {
            let missing = (expected[it] * TOP_UP_PERCENT / 100).saturating_sub(self.books.inventory[it]);
            missing.next_multiple_of(LOT).min(self.room_for(it))
        })
    }
}
