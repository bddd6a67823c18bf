//! Every number that sets the balance. `tests/game/balance.rs` holds them to the figures in the game's page.
//!
//! Work is counted in hundredths of a tick, so that a pace is a whole percentage.

use isocade_engine::{TICK_SECONDS, seconds};

use super::Dollars;

/// The work done in a tick with no upgrade.
pub const PLAIN_PACE: u32 = 100;

const fn work(plain_seconds: f32) -> u32 {
    seconds(plain_seconds) * PLAIN_PACE
}

pub const STARTING_MONEY: Dollars = 100;
/// The price of sowing a plot.
pub const SEED_PRICE: Dollars = 5;
/// What a customer pays.
pub const BURGER_PRICE: Dollars = 15;

pub const STARTING_PLOTS: usize = 2;
pub const WHEAT_WORK: u32 = work(8.0);
pub const WHEAT_YIELD: u32 = 2;
pub const SOY_WORK: u32 = work(22.0);
pub const SOY_YIELD: u32 = 4;
/// Extra grain from a crop that differs from the plot's last.
pub const ROTATION_BONUS: u32 = 1;
/// With this much grain in store, nothing more is harvested.
pub const FULL_STORE: u32 = 48;
/// With this much grain in store, more can wait.
pub const AMPLE_GRAIN: u32 = 3 * CALF_GRAIN;
/// Pace added to crops by each level of irrigation.
pub const IRRIGATION_PACE: u32 = 25;

/// Cows in a pen.
pub const STALLS: usize = 3;
/// The grain that a calf costs.
pub const CALF_GRAIN: u32 = 4;
/// The work of raising a cow.
pub const COW_WORK: u32 = work(22.0);
/// Pace added to cows by each level of feed.
pub const FEED_PACE: u32 = 25;

/// From a stall to the factory door, in tiles.
pub const CATTLE_RUN: f32 = 11.0;
/// Tiles a tick.
pub const CATTLE_SPEED: f32 = 2.4 * TICK_SECONDS;
/// Tiles from one cow to the next.
pub const CATTLE_SPACING: f32 = 1.6;
/// Cows on the way to the factory.
pub const CATTLE_ROOM: usize = 4;
/// The work of turning a cow into a slab.
pub const MINCE_WORK: u32 = work(7.0);
/// From the factory to the kitchen, in tiles.
pub const SLAB_RUN: f32 = 15.0;
/// Tiles a tick.
pub const SLAB_SPEED: f32 = 3.2 * TICK_SECONDS;
/// Tiles from one slab to the next.
pub const SLAB_SPACING: f32 = 1.1;
/// Slabs on the way to the kitchen.
pub const SLAB_ROOM: usize = 9;
/// Patties from a slab, before the slicer adds one a level.
pub const PATTIES_PER_SLAB: u32 = 3;
/// The work of making a burger.
pub const GRILL_WORK: u32 = work(4.5);
/// Pace added to the mincer and the grills by each level of speed.
pub const SPEED_PACE: u32 = 30;
/// Burgers that the counter holds, by level of heat lamp.
pub const COUNTER_ROOM: [u32; 3] = [6, 14, 28];

pub const FIRST_CUSTOMER_TICKS: u32 = seconds(32.0);
/// Customers a minute at a middling rating, by level of advertising.
pub const CUSTOMERS_PER_MINUTE: [u32; 6] = [12, 19, 28, 40, 55, 72];
/// The share of that at the worst and the best rating, in per cent.
pub const RATING_PULL: [u32; 2] = [70, 130];
/// The share of customers who drive.
pub const DRIVER_SHARE: f32 = 0.35;
/// How long a customer waits.
pub const PATIENCE_TICKS: u32 = seconds(30.0);
/// The patience added by each level of terrace.
pub const TERRACE_TICKS: u32 = seconds(10.0);
/// Five stars. A sale adds one.
pub const TOP_RATING: u32 = 100;
/// What a customer who gives up takes off the rating.
pub const WALKOUT_RATING: u32 = 3;

/// Tiles a tick.
pub const STAFF_SPEED: f32 = 2.8 * TICK_SECONDS;
/// The work of one chore at a plot or a pen.
pub const CHORE_WORK: u32 = work(0.8);
/// The work of picking up or putting down a load.
pub const HANDLING_WORK: u32 = work(0.25);
/// The grain at which a farmer goes to the store, and the most that a rancher takes from it.
pub const ARMFUL: u32 = 2 * CALF_GRAIN;
/// A day's wage. The price of hiring includes the first.
pub const WAGE: Dollars = 12;
/// Tiles from the store along the field lane, to each row of two plots.
pub const PLOT_ROWS: [f32; 3] = [1.75, 4.05, 6.35];
/// Tiles from the store along the ranch lane, to each pen.
pub const PEN_GATES: [f32; 3] = [6.1, 4.1, 8.5];
/// Tiles from the end of the conveyor, to each grill.
pub const GRILLS: [f32; 4] = [1.1, 2.4, 3.7, 5.0];

/// From one bill to the next.
pub const DAY_TICKS: u32 = seconds(60.0);
/// The rent with the option `low`, as a percentage of the usual.
pub const LOW_RENT_PERCENT: u32 = 60;
/// The same with `high`.
pub const HIGH_RENT_PERCENT: u32 = 200;
/// This many sales earn the bronze medal.
pub const BRONZE_SALES: u32 = 150;
/// A win within this many days earns the gold medal.
pub const BRISK_DAYS: u32 = 20;
/// The days that the books remember.
pub const BOOKED_DAYS: usize = 24;
/// Every this many days, there is a rush hour in place of a setback.
pub const RUSH_EVERY_DAYS: u32 = 3;
/// The times of day at which a rush hour is announced, starts and ends.
pub const RUSH_TICKS: [u32; 3] = [seconds(8.0), seconds(20.0), seconds(45.0)];
/// How many times more customers come in a rush hour.
pub const RUSH_FACTOR: u32 = 2;
/// The time of day at which a setback strikes.
pub const SETBACK_TIME_TICKS: u32 = seconds(15.0);
/// How long a setback lasts if it is left alone.
pub const SETBACK_TICKS: u32 = seconds(35.0);
/// How many times slower wheat grows in a drought. Soy has deep roots.
pub const DROUGHT_FACTOR: u32 = 4;

/// The day of the first bus party, counted from 0.
pub const FIRST_PARTY_DAY: u32 = 4;
/// One comes every this many days.
pub const PARTY_EVERY_DAYS: u32 = 2;
/// The time of day at which its bus comes into sight.
pub const PARTY_TIME_TICKS: u32 = seconds(35.0);
/// From then until it stops.
pub const PARTY_APPROACH_TICKS: u32 = seconds(2.0);
/// How long it waits for an answer.
pub const PARTY_OFFER_TICKS: u32 = seconds(25.0);
/// How long it waits for its burgers, once the order is taken.
pub const PARTY_SERVICE_TICKS: u32 = seconds(30.0);
/// From one of its burgers to the next, at best.
pub const PARTY_HANDOVER_TICKS: u32 = seconds(0.4);
/// A party orders what the chain could make in this many minutes.
pub const PARTY_MINUTES: f32 = 0.35;
/// The smallest order and the largest.
pub const PARTY_SIZES: [u32; 2] = [5, 32];
/// The tip for each burger of an order that is met.
pub const PARTY_TIP: Dollars = 10;
/// What an order that is taken and not met takes off the rating: one star.
pub const LET_DOWN_RATING: u32 = TOP_RATING / 5;

/// The usual rent at the end of a day, counted from 0. It forgives a slow start, and outgrows any income in the end.
pub const fn rent(day: u32) -> Dollars {
    let day = day as Dollars;
    20 + 6 * day + day * day * day / 80
}
