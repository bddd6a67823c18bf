//! Whether the next bill will be paid. Farmers, warnings and advice all go by this one cautious forecast.

use isocade_engine::seconds;

use super::tuning::*;
use super::{Dollars, Link, Position, Purchase, Role};

/// No sale is counted on in this last stretch before a bill.
pub const LAST_CALL_TICKS: u32 = seconds(15.0);
/// The share of the restaurant's best pace that is counted on until then.
const TRUSTED_PACE: f32 = 0.6;
/// The seed for two calves, which gets an empty chain going.
const SEED_MONEY: Dollars = 4 * SEED_PRICE;

impl Position {
    /// What would be left after the next bill if the player did nothing more. Below zero, bankruptcy looms.
    pub fn spare_money(&self) -> Dollars {
        self.money + self.sure_takings() - self.bill()
    }

    /// Whether a plot can be sown without touching the money for the next bill.
    pub fn can_spare_seed(&self) -> bool {
        self.money.min(self.spare_money()) >= SEED_PRICE
    }

    /// Whether `purchase` can be paid for, but only with the money for the next bill or for the first seed.
    pub fn is_rash(&self, purchase: Purchase) -> bool {
        let is_chain_empty = self.unsold_burgers() == 0 && self.cows().next().is_none();
        let kept = if is_chain_empty { SEED_MONEY } else { 0 };
        self.affords(purchase) && self.price(purchase).is_some_and(|price| price + kept > self.spare_money())
    }

    /// The burgers that will be made with no help from the player.
    pub fn unsold_burgers(&self) -> u32 {
        let meat = if self.is_jammed() { 0 } else { self.factory.meat() };
        self.burgers
            + self.crew(Role::Cook).map(|cook| cook.load).sum::<u32>()
            + meat * self.patties_per_slab()
    }

    fn sure_takings(&self) -> Dollars {
        let paces = [Link::Factory, Link::Kitchen, Link::Customers].map(|link| self.capacity(link));
        let minutes = self.ticks_to_bill().saturating_sub(LAST_CALL_TICKS) as f32 / seconds(60.0) as f32;
        let sales = TRUSTED_PACE * paces.into_iter().fold(f32::MAX, f32::min) * minutes;
        Dollars::from(self.unsold_burgers().min(sales as u32)) * BURGER_PRICE
    }
}
