//! The business: plain data, typed moves and the events that follow. Lengths are in tiles and times in ticks.
//!
//! Goods pass down one chain and are never made or lost on the way: plots give grain, grain buys calves, a grown
//! cow rides to the factory and leaves as a slab, a cook cuts the slab into patties, and customers take the
//! burgers. A full link holds up the one before it, so the bottleneck can be seen. Staff make the same moves as
//! the player, but have to walk there.

mod calendar;
mod capacity;
mod factory;
mod farm;
mod forecast;
mod goals;
mod line;
mod moves;
mod party;
mod restaurant;
mod shop;
mod staff;
pub mod tuning;
mod validate;

use isocade_engine::input::Seat;
use isocade_engine::{Invalid, Random, Ranking, Rules, Setup, Stake, Standing, Status};
use serde::{Deserialize, Serialize};

pub use self::calendar::{Day, Rush, Setback, Trouble};
pub use self::capacity::{Holdup, Link};
pub use self::factory::{Factory, Slab};
pub use self::farm::{Cow, Crop, Pen, Planting, Plot, Stall};
pub use self::forecast::LAST_CALL_TICKS;
pub use self::goals::{Goal, LADDER, Measure, Tally};
pub use self::line::{Line, Place};
pub use self::moves::{Event, Move, Refusal};
pub use self::party::{Farewell, Party};
pub use self::restaurant::{Customer, Lane};
pub use self::shop::{Levels, Purchase};
pub use self::staff::{Job, Role, Worker};
use self::tuning::*;

/// An amount of money. Only a bill can take it below zero.
pub type Dollars = i64;

/// Whether the business is open, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    Trading,
    /// The last goal was just met; [`Move::CarryOn`] opens it again.
    Won,
    /// A bill could not be paid.
    Bankrupt,
    /// The player stopped.
    Retired,
}

/// The whole state of one play, which is also the lasting part of a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    #[serde(rename = "standing")]
    pub condition: Condition,
    /// Ticks of trading so far.
    pub clock: u32,
    pub money: Dollars,
    /// Grain in store, apart from what staff are carrying.
    pub grain: u32,
    /// Burgers ready on the counter.
    pub burgers: u32,
    /// Burgers sold, which is the score.
    pub sold: u32,
    /// What an empty plot is sown with.
    pub seed: Crop,
    pub plots: Vec<Plot>,
    pub pens: Vec<Pen>,
    pub factory: Factory,
    /// The customers of each [`Lane`].
    pub queues: [Line<Customer>; 2],
    /// The bus party that is calling.
    #[serde(default)]
    pub party: Option<Party>,
    /// Ticks until the next customer.
    pub next_customer: u32,
    /// What customers think, from 0 to [`TOP_RATING`].
    pub rating: u32,
    /// The owner, who cooks for no wage, and then everyone hired.
    pub staff: Vec<Worker>,
    pub levels: Levels,
    /// How many goals of the [`LADDER`] are met.
    pub goals_met: u32,
    /// The clock when the last of them was.
    #[serde(default)]
    pub won_at: Option<u32>,
    pub tally: Tally,
    pub setback: Option<Setback>,
    /// Today's trade so far.
    pub today: Day,
    /// The latest finished days, oldest first.
    pub books: Vec<Day>,
    /// The landlord's rent, as a percentage of the usual.
    pub rent_percent: u32,
    customer_luck: Random,
    setback_luck: Random,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        let rent_percent = match setup.options.get("rent") {
            "low" => LOW_RENT_PERCENT,
            "high" => HIGH_RENT_PERCENT,
            _ => 100,
        };
        Self::opening(setup.seed, rent_percent)
    }

    fn validated(self, _: &Setup, (): &()) -> Result<Self, Invalid> {
        self.validate().map(|()| self)
    }

    fn play(&mut self, _: Seat, chosen: Move, events: &mut Vec<Event>) {
        if let Err(refusal) = self.attempt(chosen, events) {
            events.push(Event::Refused(refusal));
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if !self.is_trading() {
            return;
        }
        self.clock += 1;
        self.grow(events);
        self.run_factory(events);
        self.run_staff(events);
        self.run_party(events);
        self.run_restaurant(events);
        self.climb_ladder(events);
        if self.is_trading() {
            self.run_calendar(events);
        }
    }

    fn standing(&self) -> Standing {
        let has_climbed_ladder = self.goal().is_none();
        let status = match self.condition {
            Condition::Trading => Status::Playing,
            Condition::Bankrupt => Status::Lost,
            Condition::Retired if !has_climbed_ladder => Status::Draw,
            Condition::Won | Condition::Retired => Status::Won,
        };
        Standing {
            status,
            score: self.sold,
            medals: [self.sold >= BRONZE_SALES, has_climbed_ladder, self.won_briskly()],
            ranking: if self.rent_percent < 100 { Ranking::Marked } else { Ranking::Ranked },
            stake: if self.is_trading() && has_climbed_ladder { Stake::Run } else { Stake::Play },
            can_carry_on: self.condition == Condition::Won,
            points: None,
        }
    }
}

impl Position {
    /// Two bare plots, an empty pen and the owner at the grill.
    pub fn opening(seed: u64, rent_percent: u32) -> Self {
        Self {
            condition: Condition::Trading,
            clock: 0,
            money: STARTING_MONEY,
            grain: 0,
            burgers: 0,
            sold: 0,
            seed: Crop::Wheat,
            plots: vec![Plot::default(); STARTING_PLOTS],
            pens: vec![Pen::default()],
            factory: Factory::default(),
            queues: Default::default(),
            party: None,
            next_customer: FIRST_CUSTOMER_TICKS,
            rating: TOP_RATING / 2,
            staff: vec![Worker::new(Role::Cook)],
            levels: Levels::default(),
            goals_met: 0,
            won_at: None,
            tally: Tally::default(),
            setback: None,
            today: Day::default(),
            books: Vec::new(),
            rent_percent,
            customer_luck: Random::new(seed, "customers"),
            setback_luck: Random::new(seed, "setbacks"),
        }
    }

    pub fn is_trading(&self) -> bool {
        self.condition == Condition::Trading
    }

    fn spend(&mut self, price: Dollars) -> Result<(), Refusal> {
        if self.money < price {
            return Err(Refusal::Money { price });
        }
        self.money -= price;
        Ok(())
    }
}
