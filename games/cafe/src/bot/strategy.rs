//! How the bot runs a café. It knows only what a player is shown.

use std::ops::RangeInclusive;

use crate::rules::tuning::*;
use crate::rules::{Deal, Incident, Money, Position, Stock, Supply, Upgrade};

/// Each upgrade with the days on which it is worth its price.
const TIMELY: [(Upgrade, RangeInclusive<u32>); 5] = [
    (Upgrade::Piano, 1..=6),
    (Upgrade::Sign, 1..=10),
    (Upgrade::Terrace, 1..=12),
    (Upgrade::Machine, 6..=18),
    (Upgrade::Fridge, 3..=12),
];
/// What it keeps for supplies when it spends on anything else.
const RESERVE: Money = Money::euros(120);
/// At this markup or below, it fills the shelf.
const BARGAIN_PERCENT: i32 = -5;
/// About what a day adds to the balance once the café is busy.
const GOOD_DAY: Money = Money::euros(180);

/// The next thing to do this morning; `None` once it is time to open.
pub fn next_deal(position: &Position) -> Option<Deal> {
    let can_spare = |deal: &Deal| position.cost(*deal) + RESERVE <= position.books.balance;
    let due = TIMELY.into_iter().filter(|(_, days)| days.contains(&position.books.day));
    let offer =
        position.open_offer().filter(|&incident| is_worth_it(incident, position)).map(|_| Deal::Accept);
    let extras = offer.into_iter().chain(due.map(|(upgrade, _)| Deal::Install(upgrade)));
    let deals = extras.chain([Deal::Buy(stockpile(position))]).filter(can_spare);
    deals.chain([Deal::Buy(position.top_up())]).find(|&deal| position.check(deal).is_ok())
}

fn is_worth_it(incident: Incident, position: &Position) -> bool {
    let wanted = position.rivalry().map_or(0, |rival| rival.reputation).max(GOAL_REPUTATION);
    match incident {
        Incident::Musician | Incident::StrayCat | Incident::Advert => position.books.reputation < wanted,
        Incident::Wholesale => days_to_go(position) > 3,
        _ => true,
    }
}

fn days_to_go(position: &Position) -> u32 {
    let by_money = (GOAL_BALANCE - position.books.balance).share_of(GOOD_DAY) as u32;
    by_money.min(LAST_DAY - position.books.day) + 1
}

/// Today's needs, and as much of each bargain as will be used before the end.
fn stockpile(position: &Position) -> Stock {
    let (needed, daily) = (position.top_up(), position.expected_use());
    Stock::from_fn(|supply| {
        let spoils = supply == Supply::Milk && position.spoilage_percent() > 0;
        let useful = (daily[supply] * days_to_go(position)).saturating_sub(position.books.inventory[supply]);
        let lots = useful.min(position.room_for(supply)) / LOT * LOT;
        let is_bargain = position.today().markup_percent(supply) <= BARGAIN_PERCENT;
        let is_bulk = needed[supply] > 0 && position.today().markup_percent(supply) < 10;
        if !spoils && (is_bulk || is_bargain && lots >= BULK_DISCOUNTS[0].0) {
            lots.max(needed[supply])
        } else {
            needed[supply]
        }
    })
}
