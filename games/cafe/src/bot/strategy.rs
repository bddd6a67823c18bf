//! How the bot runs a café. It knows only what a player is shown.

use crate::rules::tuning::*;
use crate::rules::{Business, Deal, Event, Money, Stock, Supply, Upgrade};

/// Each upgrade with the first and last day on which it is worth its price.
const PLANS: [(Upgrade, u32, u32); 5] = [
    (Upgrade::Piano, 1, 6),
    (Upgrade::Sign, 1, 10),
    (Upgrade::Terrace, 1, 12),
    (Upgrade::Machine, 6, 18),
    (Upgrade::Fridge, 3, 12),
];
/// What it keeps for supplies when it spends on anything else.
const RESERVE: Money = Money::euros(120);
/// At this markup or below, it fills the shelf.
const BARGAIN_PERCENT: i32 = -5;
/// About what a day adds to the balance once the café is busy.
const GOOD_DAY: Money = Money::euros(180);

/// The next thing to do this morning; `None` once it is time to open.
pub fn next_deal(business: &Business) -> Option<Deal> {
    let can_spare = |deal: &Deal| business.cost(*deal) + RESERVE <= business.books.balance;
    let due = PLANS.iter().filter(|(_, first, last)| (*first..=*last).contains(&business.books.day));
    let offer = business.open_offer().filter(|&event| is_worth_it(event, business)).map(|_| Deal::Accept);
    let extras = offer.into_iter().chain(due.map(|plan| Deal::Install(plan.0)));
    let deals = extras.chain([Deal::Buy(stockpile(business))]).filter(can_spare);
    deals.chain([Deal::Buy(business.top_up())]).find(|&deal| business.check(deal).is_ok())
}

fn is_worth_it(event: Event, business: &Business) -> bool {
    let wanted = business.rivalry().map_or(0, |rival| rival.reputation).max(GOAL_REPUTATION);
    match event {
        Event::Musician | Event::StrayCat | Event::Advert => business.books.reputation < wanted,
        Event::Wholesale => days_to_go(business) > 3,
        _ => true,
    }
}

fn days_to_go(business: &Business) -> u32 {
    let by_money = (GOAL_BALANCE - business.books.balance).share_of(GOOD_DAY) as u32;
    by_money.min(LAST_DAY - business.books.day) + 1
}

/// Today's needs, and as much of each bargain as will be used before the end.
fn stockpile(business: &Business) -> Stock {
    let (needed, daily) = (business.top_up(), business.expected_use());
    Stock::from_fn(|supply| {
        let spoils = supply == Supply::Milk && business.spoilage_percent() > 0;
        let useful = (daily[supply] * days_to_go(business)).saturating_sub(business.books.inventory[supply]);
        let lots = useful.min(business.room_for(supply)) / LOT * LOT;
        let is_bargain = business.today().markup_percent(supply) <= BARGAIN_PERCENT;
        let is_bulk = needed[supply] > 0 && business.today().markup_percent(supply) < 10;
        if !spoils && (is_bulk || is_bargain && lots >= BULK_DISCOUNTS[0].0) {
            lots.max(needed[supply])
        } else {
            needed[supply]
        }
    })
}
