//! Checks a business that was read from a file, so that no value in it can overflow or index out of range.

use isocade_engine::{Invalid, seconds};

use super::tuning::*;
use super::{Condition, Day, Dollars, Job, LADDER, Lane, Line, Position, Purchase, Role, Trouble, Worker};

/// Far beyond any play, and far within the types.
const MOST_COUNT: u32 = 9_999_999;
const MOST_MONEY: Dollars = 999_999_999;
const MOST_DAYS: u32 = 999;
const MOST_GRAIN: u32 = 999;
/// Longer than any wait.
const MOST_WAIT_TICKS: u32 = seconds(120.0);
/// Longer than any lane, in tiles.
const MOST_WALK: f32 = 10.0;

impl Position {
    /// Says which field is out of range, if any is.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.validate_accounts()?;
        self.validate_estate()?;
        self.validate_farm()?;
        self.validate_traffic()?;
        self.staff.iter().try_for_each(|worker| self.validate_worker(worker))
    }

    fn validate_accounts(&self) -> Result<(), Invalid> {
        let least_money = if self.condition == Condition::Bankrupt { -MOST_MONEY } else { 0 };
        Invalid::range("money", self.money, least_money, MOST_MONEY)?;
        Invalid::range("clock", self.clock, 0, MOST_DAYS * DAY_TICKS)?;
        Invalid::range("grain", self.grain, 0, MOST_GRAIN)?;
        Invalid::range("rating", self.rating, 0, TOP_RATING)?;
        Invalid::range("rent_percent", self.rent_percent, 10, 1000)?;
        let least_goals = if self.condition == Condition::Won { LADDER.len() as u32 } else { 0 };
        Invalid::range("goals_met", self.goals_met, least_goals, LADDER.len() as u32)?;
        Invalid::range("won_at", self.won_at.unwrap_or(0), 0, self.clock)?;
        for (name, count) in [
            ("sold", self.sold),
            ("tally.sown", self.tally.sown),
            ("tally.harvested", self.tally.harvested),
            ("tally.reared", self.tally.reared),
            ("tally.shipped", self.tally.shipped),
            ("tally.walkouts", self.tally.walkouts),
        ] {
            Invalid::range(name, count, 0, MOST_COUNT)?;
        }
        Invalid::range("the number of days in books", self.books.len(), 0, BOOKED_DAYS)?;
        self.books.iter().chain([&self.today]).try_for_each(|&Day { sold, costs }| {
            Invalid::range("a day's sold", sold, 0, MOST_COUNT)?;
            Invalid::range("a day's costs", costs, 0, MOST_MONEY)
        })
    }

    fn validate_estate(&self) -> Result<(), Invalid> {
        Invalid::range("the number of plots", self.plots.len(), STARTING_PLOTS, 2 * PLOT_ROWS.len())?;
        Invalid::range("the number of pens", self.pens.len(), 1, PEN_GATES.len())?;
        let has_owner = self.staff.first().is_some_and(|owner| owner.role == Role::Cook);
        Invalid::unless(has_owner, "staff must start with a cook, who is the owner")?;
        for purchase in Purchase::all() {
            let name = match purchase {
                Purchase::Hire(role) => format!("the number of {role:?}s hired"),
                _ => format!("levels.{purchase:?}"),
            };
            Invalid::range(&name.to_lowercase(), self.level(purchase), 0, purchase.prices().len() as u32)?;
        }
        Invalid::range("burgers", self.burgers, 0, self.counter_room())
    }

    fn validate_farm(&self) -> Result<(), Invalid> {
        for planting in self.plots.iter().filter_map(|plot| plot.planting) {
            Invalid::range("a crop's growth", planting.growth, 0, planting.crop.work())?;
        }
        self.cows().try_for_each(|(_, cow)| Invalid::range("a cow's growth", cow.growth, 0, COW_WORK))?;
        if let Some(Trouble::Crows(plot)) = self.trouble() {
            Invalid::range("the crows' plot", plot, 0, self.plots.len() - 1)?;
        }
        Invalid::range("setback.ticks_left", self.setback.map_or(0, |it| it.ticks_left), 0, SETBACK_TICKS)
    }

    fn validate_traffic(&self) -> Result<(), Invalid> {
        validate_line("factory.cattle", &self.factory.cattle, CATTLE_ROOM, CATTLE_RUN)?;
        for cow in &self.factory.cattle.0 {
            Invalid::range("the pen that a cow left", cow.item.pen(), 0, self.pens.len() - 1)?;
        }
        Invalid::range("factory.mincing", self.factory.mincing.unwrap_or(0), 0, MINCE_WORK)?;
        validate_line("factory.slabs", &self.factory.slabs, SLAB_ROOM, SLAB_RUN)?;
        for (lane, queue) in Lane::ALL.into_iter().zip(&self.queues) {
            validate_line("a queue", queue, lane.room(), Lane::LENGTH)?;
            for place in &queue.0 {
                Invalid::range("a customer's waited", place.item.waited, 0, MOST_WAIT_TICKS)?;
                Invalid::range("a customer's ordering", place.item.ordering, 0, MOST_WAIT_TICKS)?;
            }
        }
        if let Some(party) = self.party {
            Invalid::range("party.wanted", party.wanted, PARTY_SIZES[0], PARTY_SIZES[1])?;
            Invalid::range("party.served", party.served, 0, party.wanted - 1)?;
            Invalid::range("party.ticks_left", party.ticks_left, 0, PARTY_SERVICE_TICKS)?;
        }
        Invalid::range("next_customer", self.next_customer, 0, MOST_WAIT_TICKS)
    }

    fn validate_worker(&self, worker: &Worker) -> Result<(), Invalid> {
        Invalid::range("a worker's distance", worker.distance, 0.0, MOST_WALK)?;
        Invalid::range("a worker's stride", worker.stride, -1.0, 1.0)?;
        Invalid::range("a worker's work", worker.work, 0, GRILL_WORK)?;
        Invalid::range("a worker's load", worker.load, 0, 2 * ARMFUL)?;
        let Job::Site(site) = worker.job else { return Ok(()) };
        let sites = match worker.role {
            Role::Farmer => self.plots.len(),
            Role::Rancher => self.pens.len(),
            Role::Cook => self.crew(Role::Cook).count(),
        };
        Invalid::range("a worker's site", site, 0, sites - 1)
    }
}

fn validate_line<T>(name: &str, line: &Line<T>, room: usize, length: f32) -> Result<(), Invalid> {
    Invalid::range(&format!("the length of {name}"), line.count(), 0, room)?;
    line.0.iter().try_for_each(|place| {
        Invalid::range(&format!("a distance in {name}"), place.distance, 0.0, length)?;
        Invalid::range(&format!("a stride in {name}"), place.stride, 0.0, 1.0)
    })
}
