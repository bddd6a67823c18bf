//! Opening books that come from a file.

use isocade_engine::Invalid;

use super::tuning::*;
use super::{Almanac, Books, Business, Money, Outcome, Supply, Upgrade};

impl Books {
    /// Reads a bare save, with no envelope round it.
    pub fn from_document(document: serde_json::Value) -> Result<Self, Invalid> {
        Invalid::unless(
            document.is_object(),
            "it is not an object with balance, inventory, day and reputation",
        )?;
        serde_path_to_error::deserialize(document).map_err(Invalid::because)
    }
}

impl Business {
    /// Carries on from `books`, or says what is impossible in them.
    pub fn reopen(books: Books, almanac: Almanac) -> Result<Self, Invalid> {
        let check_money = |name, amount: Money, least: Money| {
            Invalid::range(name, f64::from(amount), least.into(), MAX_BALANCE.into())
        };
        let is_in_debt = books.outcome == Some(Outcome::InDebt);
        check_money("balance", books.balance, if is_in_debt { -DAILY_COSTS } else { Money::ZERO })?;
        for (supply, name) in
            Supply::ALL.into_iter().zip(["inventory.café", "inventory.lait", "inventory.sucre"])
        {
            Invalid::range(name, books.inventory[supply], 0, MAX_STOCK)?;
        }
        Invalid::range("day", books.day, 1, LAST_DAY)?;
        Invalid::range("reputation", books.reputation, 1, MAX_REPUTATION)?;
        Invalid::range("cups_sold", books.cups_sold, 0, MAX_CUPS_SOLD)?;
        let is_single = |upgrade| books.upgrades.iter().filter(|&it| it == upgrade).count() <= 1;
        Invalid::unless(Upgrade::ALL.iter().all(is_single), "upgrades lists one of them twice")?;
        for closing in &books.history {
            check_money("a balance in history", closing.balance, -DAILY_COSTS)?;
            Invalid::range("a reputation in history", closing.reputation, 1, MAX_REPUTATION)?;
        }
        let business = Self { books, almanac };
        let Books { history, outcome, .. } = &business.books;
        Invalid::range("the length of history", history.len(), 0, business.days_closed() as usize)?;
        Invalid::unless(
            outcome.is_none() || *outcome == business.verdict(),
            "outcome does not follow from balance, reputation and day",
        )?;
        Ok(business)
    }

    /// How many days have been played to their end.
    pub fn days_closed(&self) -> u32 {
        self.books.day - u32::from(self.books.outcome.is_none())
    }
}
