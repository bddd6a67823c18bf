//! What the clock brings: bills, rush hours and setbacks.

use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Condition, Dollars, Event, Position, Refusal};

/// One day's trade. Purchases and rewards are left out, so that it shows whether the chain itself pays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub sold: u32,
    /// Seed, rent and wages.
    pub costs: Dollars,
}

impl Day {
    pub fn profit(self) -> Dollars {
        Dollars::from(self.sold) * BURGER_PRICE - self.costs
    }
}

/// The phase of a rush hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rush {
    /// It is announced.
    Coming,
    /// Customers are pouring in.
    On,
}

/// Something that can go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trouble {
    /// Nothing grows on this plot until they are shooed.
    Crows(usize),
    /// The mincer stops until it is repaired.
    Jam,
    /// Wheat all but stops growing.
    Drought,
}

/// Trouble in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setback {
    pub trouble: Trouble,
    /// Until it ends by itself.
    pub ticks_left: u32,
}

impl Position {
    /// The day, counted from 0.
    pub fn day(&self) -> u32 {
        self.clock / DAY_TICKS
    }

    pub fn ticks_to_bill(&self) -> u32 {
        DAY_TICKS - self.clock % DAY_TICKS
    }

    /// The rent that ends `day`.
    pub fn rent_on(&self, day: u32) -> Dollars {
        rent(day) * Dollars::from(self.rent_percent) / 100
    }

    /// The wages in the next bill.
    pub fn wages(&self) -> Dollars {
        self.staff[1..].iter().filter(|worker| !worker.is_new).count() as Dollars * WAGE
    }

    pub fn bill(&self) -> Dollars {
        self.rent_on(self.day()) + self.wages()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.setback.map(|setback| setback.trouble)
    }

    pub fn rush(&self) -> Option<Rush> {
        let [announced, start, end] = RUSH_TICKS;
        let time = self.clock % DAY_TICKS;
        let phase = if time < start { Rush::Coming } else { Rush::On };
        (self.is_rush_day() && (announced..end).contains(&time)).then_some(phase)
    }

    fn is_rush_day(&self) -> bool {
        self.day() > 0 && self.day().is_multiple_of(RUSH_EVERY_DAYS)
    }

    pub(super) fn run_calendar(&mut self, events: &mut Vec<Event>) {
        if let Some(setback) = &mut self.setback {
            setback.ticks_left = setback.ticks_left.saturating_sub(1);
        }
        let over = self.setback.take_if(|setback| setback.ticks_left == 0);
        events.extend(over.map(|setback| Event::Cleared(setback.trouble)));

        match self.clock % DAY_TICKS {
            0 => self.end_day(events),
            SETBACK_TIME_TICKS if self.day() > RUSH_EVERY_DAYS && !self.is_rush_day() => self.strike(events),
            time if RUSH_TICKS.contains(&time) => events.extend(self.rush().map(Event::Rush)),
            _ => {}
        }
    }

    fn end_day(&mut self, events: &mut Vec<Event>) {
        let bill = self.rent_on(self.day() - 1) + self.wages();
        self.money -= bill;
        self.today.costs += bill;
        self.staff.iter_mut().for_each(|worker| worker.is_new = false);
        if self.books.len() == BOOKED_DAYS {
            self.books.remove(0);
        }
        self.books.push(std::mem::take(&mut self.today));
        events.push(Event::Billed(bill));
        if self.money < 0 {
            self.close(Condition::Bankrupt, events);
        }
    }

    fn strike(&mut self, events: &mut Vec<Event>) {
        let crows = Trouble::Crows(self.setback_luck.below(self.plots.len() as u32) as usize);
        // They take turns, so that no run of luck favours one crop.
        let turn = self.day() - self.day() / RUSH_EVERY_DAYS;
        let trouble = [crows, Trouble::Jam, Trouble::Drought][turn as usize % 3];
        self.setback = Some(Setback { trouble, ticks_left: SETBACK_TICKS });
        events.push(Event::Struck(trouble));
    }

    pub(super) fn clear(&mut self, trouble: Trouble, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.setback.take_if(|setback| setback.trouble == trouble).ok_or(Refusal::Nothing)?;
        events.push(Event::Cleared(trouble));
        Ok(())
    }
}
