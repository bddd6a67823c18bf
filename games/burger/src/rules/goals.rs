//! The ladder of goals: its first rungs teach the chain, and its last one wins.

use serde::{Deserialize, Serialize};

use super::tuning::{BRISK_DAYS, DAY_TICKS};
use super::{Condition, Dollars, Event, Position, Purchase};

/// Counts over the whole play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub sown: u32,
    pub harvested: u32,
    pub reared: u32,
    pub shipped: u32,
    /// Customers who gave up.
    pub walkouts: u32,
}

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Sown,
    Harvested,
    Reared,
    Shipped,
    Sold,
    /// Burgers sold since the last bill.
    SoldToday,
    Speed,
    Adverts,
    /// Kinds of staff hired.
    Trades,
    Plots,
    Pens,
    Stars,
    Money,
}

/// One rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub measure: Measure,
    pub target: u32,
    pub reward: Dollars,
}

const fn goal(measure: Measure, target: u32, reward: Dollars) -> Goal {
    Goal { measure, target, reward }
}

/// Every goal, in order. The first four pay nothing, so that the first dollar earned is from a burger.
/// Saving comes last but one, so that the play ends in a sprint with money to spend.
pub const LADDER: [Goal; 20] = [
    goal(Measure::Sown, 2, 0),
    goal(Measure::Harvested, 4, 0),
    goal(Measure::Reared, 1, 0),
    goal(Measure::Shipped, 1, 0),
    goal(Measure::Sold, 5, 30),
    goal(Measure::Speed, 1, 30),
    goal(Measure::Adverts, 1, 40),
    goal(Measure::Trades, 1, 40),
    goal(Measure::Sold, 50, 60),
    goal(Measure::Plots, 4, 60),
    goal(Measure::Pens, 2, 80),
    goal(Measure::Trades, 3, 80),
    goal(Measure::Sold, 150, 100),
    goal(Measure::SoldToday, 35, 120),
    goal(Measure::Stars, 5, 150),
    goal(Measure::Sold, 400, 150),
    goal(Measure::SoldToday, 60, 200),
    goal(Measure::SoldToday, 80, 200),
    goal(Measure::Money, 3000, 250),
    goal(Measure::Sold, 1000, 0),
];

impl Position {
    /// The goal to meet next, unless the ladder is climbed.
    pub fn goal(&self) -> Option<Goal> {
        LADDER.get(self.goals_met as usize).copied()
    }

    /// The purchase that the goal in hand asks for, if it asks for one.
    pub fn goal_purchase(&self) -> Option<Purchase> {
        match self.goal()?.measure {
            Measure::Speed => Some(Purchase::Speed),
            Measure::Adverts => Some(Purchase::Adverts),
            Measure::Plots => Some(Purchase::Plot),
            Measure::Pens => Some(Purchase::Pen),
            Measure::Trades => Purchase::STAFF.into_iter().find(|&hire| self.level(hire) == 0),
            _ => None,
        }
    }

    /// Whether the ladder was climbed within [`BRISK_DAYS`].
    pub fn won_briskly(&self) -> bool {
        self.won_at.is_some_and(|clock| clock <= BRISK_DAYS * DAY_TICKS)
    }

    /// Where `measure` stands.
    pub fn count(&self, measure: Measure) -> u32 {
        match measure {
            Measure::Sown => self.tally.sown,
            Measure::Harvested => self.tally.harvested,
            Measure::Reared => self.tally.reared,
            Measure::Shipped => self.tally.shipped,
            Measure::Sold => self.sold,
            Measure::SoldToday => self.today.sold,
            Measure::Speed => self.levels.speed,
            Measure::Adverts => self.levels.adverts,
            Measure::Trades => Purchase::STAFF.iter().map(|&hire| self.level(hire).min(1)).sum(),
            Measure::Plots => self.plots.len() as u32,
            Measure::Pens => self.pens.len() as u32,
            Measure::Stars => self.stars(),
            Measure::Money => self.money.clamp(0, u32::MAX.into()) as u32,
        }
    }

    pub(super) fn climb_ladder(&mut self, events: &mut Vec<Event>) {
        let Some(goal) = self.goal().filter(|goal| self.count(goal.measure) >= goal.target) else { return };
        self.goals_met += 1;
        self.money += goal.reward;
        events.push(Event::GoalMet(goal.reward));
        if self.goal().is_none() {
            self.won_at = Some(self.clock);
            self.close(Condition::Won, events);
        }
    }
}
