//! Ways to run the business, on the rules alone. The bot follows one; the balance tests compare several.

use crate::rules::tuning::*;
use crate::rules::{Crop, Dollars, Measure, Move, Party, Position, Purchase, Role, Trouble};

/// Meat at which the pens can be left to the ranchers.
const AMPLE_MEAT: u32 = 5;
/// Cash kept for seed, on top of any bill.
const FLOAT: Dollars = 4 * SEED_PRICE;
/// The share of yesterday's pace of takings that is counted on before the bill, in per cent.
const TRUSTED_PERCENT: Dollars = 30;

/// How money is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spending {
    Never,
    /// On the goal in hand, and otherwise on the bottleneck.
    Bottleneck,
    /// On the goal in hand, and otherwise on whatever is cheapest.
    Cheapest,
    /// On every level of advertising before anything else.
    AdvertsFirst,
}

/// How much of the farm work is left to staff.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// None of it.
    Alone,
    /// A farmer for every three plots, and a rancher for each pen after the first.
    Shared,
    /// A farmer for every two plots, and a rancher for each pen.
    Full,
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub spending: Spending,
    pub help: Help,
    /// The only crop that it sows; otherwise it suits the crop to the store.
    pub crop: Option<Crop>,
    /// Whether it takes the orders of bus parties, when most of their burgers are on the way.
    pub caters: bool,
}

impl Strategy {
    /// The bot's.
    pub const SOUND: Self =
        Self { spending: Spending::Bottleneck, help: Help::Shared, crop: None, caters: true };

    /// The most pressing move, if anything needs doing.
    pub fn next_move(self, position: &Position) -> Option<Move> {
        let fix = match position.trouble() {
            Some(Trouble::Jam) => Some(Move::Repair),
            Some(Trouble::Crows(plot)) => Some(Move::Tend(plot)),
            _ => None,
        };
        let crop = self.crop.unwrap_or_else(|| suitable_crop(position));
        let can_feed = |party: Party| party.is_asking() && 3 * position.unsold_burgers() >= 2 * party.wanted;
        fix.or((self.caters && position.party.is_some_and(can_feed)).then_some(Move::Cater))
            .or_else(|| self.affordable_wish(position).map(Move::Buy))
            .or((crop != position.seed).then_some(Move::Choose(crop)))
            .or_else(|| ranch_chore(position))
            .or_else(|| field_chore(position))
    }

    fn affordable_wish(self, position: &Position) -> Option<Purchase> {
        let takings = position.books.last().map_or(0, |day| Dollars::from(day.sold) * BURGER_PRICE);
        let to_come = takings * Dollars::from(position.ticks_to_bill()) / Dollars::from(DAY_TICKS);
        let spare = position.money - FLOAT - (position.bill() - to_come * TRUSTED_PERCENT / 100).max(0);
        let wish = self.wish(position).filter(|_| position.sold > 0)?;
        (position.price(wish)? <= spare).then_some(wish)
    }

    fn wish(self, position: &Position) -> Option<Purchase> {
        let cheapest = |choices: &[Purchase]| {
            let on_sale = choices.iter().filter_map(|&choice| Some((position.price(choice)?, choice)));
            on_sale.min_by_key(|&(price, _)| price).map(|(_, choice)| choice)
        };
        let for_goal = match position.goal().map(|goal| goal.measure) {
            Some(Measure::Money) => return None,
            Some(Measure::Trades) => {
                let allowed =
                    |&hire: &Purchase| self.help != Help::Alone || hire == Purchase::Hire(Role::Cook);
                Purchase::STAFF.into_iter().filter(allowed).find(|&hire| position.level(hire) == 0)
            }
            _ => position.goal_purchase(),
        };
        let otherwise = match self.spending {
            Spending::Never => return None,
            Spending::AdvertsFirst if position.price(Purchase::Adverts).is_some() => {
                return Some(Purchase::Adverts);
            }
            Spending::Cheapest => cheapest(&Purchase::all().collect::<Vec<_>>()),
            Spending::Bottleneck | Spending::AdvertsFirst => cheapest(position.bottleneck().remedies()),
        };
        for_goal.or_else(|| missing_hand(position, self.help)).or(otherwise)
    }
}

fn missing_hand(position: &Position, help: Help) -> Option<Purchase> {
    let (plots, pens) = (position.plots.len(), position.pens.len());
    let wanted = match help {
        Help::Alone => return None,
        Help::Shared => [(Role::Farmer, plots / 3), (Role::Rancher, pens - 1)],
        Help::Full => [(Role::Farmer, plots / 2), (Role::Rancher, pens)],
    };
    let short = wanted.into_iter().find(|&(role, count)| position.crew(role).count() < count);
    short.map(|(role, _)| Purchase::Hire(role))
}

fn suitable_crop(position: &Position) -> Crop {
    match position.grain {
        _ if position.trouble() == Some(Trouble::Drought) => Crop::Soy,
        0 => Crop::Wheat,
        AMPLE_GRAIN.. => Crop::Soy,
        _ => position.seed,
    }
}

fn ranch_chore(position: &Position) -> Option<Move> {
    if position.employs(Role::Rancher) && position.factory.meat() >= AMPLE_MEAT {
        return None;
    }
    let rear = (0..position.pens.len()).find(|&pen| position.can_rear(pen)).map(Move::Rear);
    rear.or(position.adults().next().filter(|_| position.factory.takes_cattle()).map(Move::Ship))
}

fn field_chore(position: &Position) -> Option<Move> {
    let enough = if position.employs(Role::Farmer) { AMPLE_GRAIN } else { 2 * AMPLE_GRAIN };
    let can_sow = position.money >= SEED_PRICE;
    let bare = position.plots.iter().position(|plot| can_sow && plot.planting.is_none());
    let plot = bare.or_else(|| position.plots.iter().position(|plot| plot.is_ripe()));
    plot.filter(|_| position.grain < enough).map(Move::Tend)
}
