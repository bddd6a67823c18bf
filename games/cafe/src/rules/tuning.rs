//! The numbers of the economy. The `balance` tests measure what they add up to; incidents keep their own.

use super::{Money, Stock};

pub const START_BALANCE: Money = Money::euros(500);
pub const START_REPUTATION: i32 = 30;
pub const START_STOCK: Stock = Stock::new(50, 20, 30);
pub const GOAL_BALANCE: Money = Money::euros(2000);
pub const GOAL_REPUTATION: i32 = 70;
pub const LAST_DAY: u32 = 30;
pub const DAYS_BETWEEN_EVENTS: u32 = 3;

pub const CUP_PRICE: Money = Money::euros(5);
pub const DAILY_COSTS: Money = Money::euros(50);
/// A visitor's chance of wanting a drink, in thousandths: a base, and more for each point of reputation.
pub const BUYING_PER_MILLE: u32 = 700;
pub const BUYING_PER_MILLE_PER_POINT: u32 = 3;

/// Visitors on a cloudy day: a base, and more for every ten points of reputation.
pub const BASE_VISITORS: u32 = 16;
pub const VISITORS_PER_TEN_POINTS: u32 = 4;
/// How far the day's visitors stray from the forecast, either way.
pub const VISITOR_SPREAD_PERCENT: u32 = 20;
/// The cups that can be made in a day; anyone after that gives up on the queue.
pub const CUPS_PER_DAY: u32 = 45;

/// A day on which nothing runs out earns a point of reputation for this many cups, up to a limit.
pub const CUPS_PER_POINT: u32 = 12;
pub const MAX_POINTS_FROM_CUPS: u32 = 2;
pub const SOLD_OUT_PER_POINT_LOST: u32 = 2;
pub const GIVING_UP_PER_POINT_LOST: u32 = 4;
pub const MAX_POINTS_LOST: u32 = 8;

/// The usual price of one unit, in cents.
pub const USUAL_CENTS: Stock = Stock::new(105, 70, 35);
/// How far prices stray from the usual, either way, on a steady market and on a wild one.
pub const STEADY_SWING_PERCENT: u32 = 25;
pub const WILD_SWING_PERCENT: u32 = 55;
/// From this many units of one supply, this percentage off.
pub const BULK_DISCOUNTS: [(u32, u32); 2] = [(100, 10), (200, 20)];
pub const SHELVES: Stock = Stock::new(300, 50, 250);
/// The share of fresh milk that turns overnight, outside a fridge.
pub const SPOILAGE_PERCENT: u32 = 40;
/// The window sells in lots of this many units.
pub const LOT: u32 = 10;
/// Topping up covers this share of the day's expected use.
pub const TOP_UP_PERCENT: u32 = 150;

pub const FRIDGE_PRICE: Money = Money::euros(60);
pub const FRIDGE_SHELF: u32 = 200;
pub const SIGN_PRICE: Money = Money::euros(180);
pub const SIGN_VISITORS: u32 = 5;
pub const PIANO_PRICE: Money = Money::euros(170);
pub const PIANO_POINTS_PER_DAY: u32 = 1;
pub const TERRACE_PRICE: Money = Money::euros(280);
pub const TERRACE_VISITORS_PERCENT: u32 = 125;
pub const MACHINE_PRICE: Money = Money::euros(260);
pub const MACHINE_CUPS_PER_DAY: u32 = 80;

/// The rival's reputation on the first day, and what each day adds to it.
pub const RIVAL_START_REPUTATION: i32 = 50;
pub const RIVAL_POINTS_PER_DAY: i32 = 2;
/// Each point of its lead takes 1% of the visitors, up to this many.
pub const RIVAL_MOST_PERCENT: i32 = 40;

pub const WIN_POINTS: u32 = 2000;
pub const RIVAL_WIN_POINTS: u32 = 4000;
pub const POINTS_PER_SPARE_DAY: u32 = 250;
/// A win by the end of this day earns the gold medal.
pub const GOLD_DAY: u32 = 22;

/// The most that a save may hold. Play stops at them too, so every save that it writes loads again.
pub const MAX_BALANCE: Money = Money::euros(1_000_000);
pub const MAX_STOCK: u32 = 100_000;
pub const MAX_REPUTATION: i32 = 100;
pub const MAX_CUPS_SOLD: u32 = LAST_DAY * MACHINE_CUPS_PER_DAY;
