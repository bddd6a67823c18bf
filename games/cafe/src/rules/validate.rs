//! What is impossible in books that come from a file.

use isocade_engine::Invalid;

use super::tuning::*;
use super::{Money, Outcome, Position, Supply, Upgrade};

pub fn check(position: &Position) -> Result<(), Invalid> {
    let books = &position.books;
    let check_money = |name, amount: Money, least: Money| {
        Invalid::range(name, f64::from(amount), least.into(), MAX_BALANCE.into())
    };
    let is_in_debt = books.outcome == Some(Outcome::InDebt);
    check_money("balance", books.balance, if is_in_debt { -DAILY_COSTS } else { Money::ZERO })?;
    for (supply, name) in Supply::ALL.into_iter().zip(["inventory.café", "inventory.lait", "inventory.sucre"])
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
    Invalid::range("the length of history", books.history.len(), 0, position.days_closed() as usize)?;
    Invalid::unless(
        books.outcome.is_none() || books.outcome == position.verdict(),
        "outcome does not follow from balance, reputation and day",
    )
}
