//! Customers, their two queues, and what they think of the place.

use isocade_engine::{TICK_SECONDS, seconds};
use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Event, Position, Rush};

/// A way to be served.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lane {
    Counter,
    DriveThrough,
}

impl Lane {
    /// In the order of [`Position::queues`].
    pub const ALL: [Self; 2] = [Self::Counter, Self::DriveThrough];
    /// Tiles from where customers appear to where they are served.
    pub const LENGTH: f32 = 16.0;

    /// Tiles a tick.
    pub fn speed(self) -> f32 {
        [2.6, 4.6][self as usize] * TICK_SECONDS
    }

    fn spacing(self) -> f32 {
        [0.8, 2.2][self as usize]
    }

    /// Those who find it full go elsewhere.
    pub(super) fn room(self) -> usize {
        [11, 5][self as usize]
    }

    fn order_ticks(self) -> u32 {
        [seconds(0.5), seconds(0.9)][self as usize]
    }
}

/// Someone who wants a burger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Customer {
    /// Which clothes, hair and car they have.
    pub look: u8,
    /// Ticks since they appeared.
    pub waited: u32,
    /// Ticks spent at the head of the queue.
    pub ordering: u32,
}

impl Position {
    pub fn patience_ticks(&self) -> u32 {
        PATIENCE_TICKS + TERRACE_TICKS * self.levels.terrace
    }

    /// How many burgers the counter holds.
    pub fn counter_room(&self) -> u32 {
        COUNTER_ROOM[self.levels.lamps as usize]
    }

    /// The rating in whole stars, from 0 to 5.
    pub fn stars(&self) -> u32 {
        (self.rating * 5 + TOP_RATING / 2) / TOP_RATING
    }

    /// Customers a minute, outside a rush hour.
    pub fn demand(&self) -> f32 {
        let [worst, best] = RATING_PULL;
        let percent = worst + (best - worst) * self.rating / TOP_RATING;
        (CUSTOMERS_PER_MINUTE[self.levels.adverts as usize] * percent) as f32 / 100.0
    }

    pub(super) fn run_restaurant(&mut self, events: &mut Vec<Event>) {
        let haste = if self.rush() == Some(Rush::On) { RUSH_FACTOR } else { 1 };
        self.next_customer = self.next_customer.saturating_sub(haste);
        if self.next_customer == 0 {
            self.welcome();
        }
        // The lanes take turns to go first, so that neither gets every scarce burger.
        let first = self.sold as usize % 2;
        for lane in [Lane::ALL[first], Lane::ALL[1 - first]] {
            self.queues[lane as usize].advance(lane.speed(), lane.spacing());
            self.serve(lane, events);
            self.lose_patience(lane, events);
        }
    }

    fn welcome(&mut self) {
        self.next_customer = seconds(60.0 / self.demand() * self.customer_luck.between(0.5, 1.5));
        let lane = Lane::ALL[usize::from(self.customer_luck.chance(DRIVER_SHARE))];
        let look = self.customer_luck.below(256) as u8;
        let queue = &mut self.queues[lane as usize];
        if queue.count() < lane.room() {
            queue.join(Customer { look, waited: 0, ordering: 0 }, Lane::LENGTH);
        }
    }

    fn serve(&mut self, lane: Lane, events: &mut Vec<Event>) {
        let has_burger = self.burgers > 0 && !self.is_catering();
        let queue = &mut self.queues[lane as usize];
        let Some(customer) = queue.arrived() else { return };
        customer.ordering += 1;
        if customer.ordering >= lane.order_ticks() && has_burger {
            events.extend(queue.take().map(|customer| Event::Sold(lane, customer)));
            self.sell();
        }
    }

    /// Turns a burger on the counter into money and good will.
    pub(super) fn sell(&mut self) {
        self.burgers -= 1;
        self.sold += 1;
        self.money += BURGER_PRICE;
        self.today.sold += 1;
        self.rating = (self.rating + 1).min(TOP_RATING);
    }

    fn lose_patience(&mut self, lane: Lane, events: &mut Vec<Event>) {
        let patience = self.patience_ticks();
        self.queues[lane as usize].0.retain_mut(|place| {
            place.item.waited += 1;
            let stays = place.item.waited < patience;
            if !stays {
                // The first customers come before any burger could be ready.
                if self.sold > 0 {
                    self.rating = self.rating.saturating_sub(WALKOUT_RATING);
                }
                self.tally.walkouts += 1;
                events.push(Event::WalkedOut(lane, place.item, place.distance));
            }
            stays
        });
    }
}
