//! Plots and pens.

use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Event, Position, Refusal, Trouble};

/// What a plot can grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Crop {
    /// The most grain from the land, for more seed and more labour.
    Wheat,
    /// The most grain from a sowing, and safe from drought.
    Soy,
}

impl Crop {
    /// The work of growing it.
    pub fn work(self) -> u32 {
        if self == Self::Wheat { WHEAT_WORK } else { SOY_WORK }
    }

    /// Its yield, without the bonus for rotation.
    pub fn grain(self) -> u32 {
        if self == Self::Wheat { WHEAT_YIELD } else { SOY_YIELD }
    }

    pub fn other(self) -> Self {
        if self == Self::Wheat { Self::Soy } else { Self::Wheat }
    }
}

/// A crop in the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Planting {
    pub crop: Crop,
    /// The work done so far.
    pub growth: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    pub planting: Option<Planting>,
    /// What was last harvested there.
    pub last: Option<Crop>,
}

impl Plot {
    /// Whether it can be harvested.
    pub fn is_ripe(&self) -> bool {
        self.planting.is_some_and(|planting| planting.growth >= planting.crop.work())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cow {
    /// The work done so far.
    pub growth: u32,
}

impl Cow {
    /// Whether it can go to the factory.
    pub fn is_adult(self) -> bool {
        self.growth >= COW_WORK
    }
}

/// The stalls of one pen.
pub type Pen = [Option<Cow>; STALLS];

/// A cow's place, counted from 0 through all the pens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stall(pub u8);

impl Stall {
    fn new(pen: usize, corner: usize) -> Self {
        Self((pen * STALLS + corner) as u8)
    }

    pub fn pen(self) -> usize {
        usize::from(self.0) / STALLS
    }

    /// Its place in its pen.
    pub fn corner(self) -> usize {
        usize::from(self.0) % STALLS
    }
}

impl Position {
    pub fn cow(&self, stall: Stall) -> Option<Cow> {
        self.pens.get(stall.pen())?[stall.corner()]
    }

    pub fn cows(&self) -> impl Iterator<Item = (Stall, Cow)> {
        (0..).zip(self.pens.as_flattened()).filter_map(|(number, cow)| Some((Stall(number), (*cow)?)))
    }

    /// The stalls of the grown cows.
    pub fn adults(&self) -> impl Iterator<Item = Stall> {
        self.cows().filter(|(_, cow)| cow.is_adult()).map(|(stall, _)| stall)
    }

    /// Where a calf would go in `pen`.
    pub fn free_stall(&self, pen: usize) -> Option<Stall> {
        Some(Stall::new(pen, self.pens.get(pen)?.iter().position(Option::is_none)?))
    }

    /// Whether `pen` has room for a calf, and the store the grain for one.
    pub fn can_rear(&self, pen: usize) -> bool {
        self.grain >= CALF_GRAIN && self.free_stall(pen).is_some()
    }

    pub(super) fn crop_pace(&self) -> u32 {
        PLAIN_PACE + IRRIGATION_PACE * self.levels.irrigation
    }

    pub(super) fn cow_pace(&self) -> u32 {
        PLAIN_PACE + FEED_PACE * self.levels.feed
    }

    pub(super) fn grow(&mut self, events: &mut Vec<Event>) {
        let (crop_pace, cow_pace, trouble) = (self.crop_pace(), self.cow_pace(), self.trouble());
        for (index, plot) in self.plots.iter_mut().enumerate().filter(|(_, plot)| !plot.is_ripe()) {
            let Some(planting) = &mut plot.planting else { continue };
            let pace = match trouble {
                Some(Trouble::Crows(pecked)) if pecked == index => 0,
                Some(Trouble::Drought) if planting.crop == Crop::Wheat => crop_pace / DROUGHT_FACTOR,
                _ => crop_pace,
            };
            planting.growth = (planting.growth + pace).min(planting.crop.work());
            events.extend(plot.is_ripe().then_some(Event::Ripened(index)));
        }
        for (number, stall) in (0..).zip(self.pens.as_flattened_mut()) {
            let Some(cow) = stall.as_mut().filter(|cow| !cow.is_adult()) else { continue };
            cow.growth = (cow.growth + cow_pace).min(COW_WORK);
            events.extend(cow.is_adult().then_some(Event::Grown(Stall(number))));
        }
    }

    pub fn has_crows(&self, plot: usize) -> bool {
        self.trouble() == Some(Trouble::Crows(plot))
    }

    pub(super) fn tend(&mut self, plot: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.has_crows(plot) {
            self.clear(Trouble::Crows(plot), events)
        } else if self.plots.get(plot).ok_or(Refusal::Nothing)?.planting.is_none() {
            self.sow(plot, events)
        } else {
            let grain = self.reap(plot)?;
            self.grain += grain;
            events.push(Event::Harvested { plot, grain, carried: false });
            Ok(())
        }
    }

    pub(super) fn sow(&mut self, plot: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.spend(SEED_PRICE)?;
        self.today.costs += SEED_PRICE;
        self.tally.sown += 1;
        self.plots[plot].planting = Some(Planting { crop: self.seed, growth: 0 });
        events.push(Event::Sown(plot));
        Ok(())
    }

    /// Clears a ripe plot and returns its grain, which the caller must put somewhere.
    pub(super) fn reap(&mut self, plot: usize) -> Result<u32, Refusal> {
        let plot = &mut self.plots[plot];
        let Planting { crop, .. } = plot.planting.filter(|_| plot.is_ripe()).ok_or(Refusal::Unripe)?;
        if self.grain >= FULL_STORE {
            return Err(Refusal::StoreFull);
        }
        let grain = crop.grain() + if plot.last == Some(crop.other()) { ROTATION_BONUS } else { 0 };
        *plot = Plot { planting: None, last: Some(crop) };
        self.tally.harvested += grain;
        Ok(grain)
    }

    pub(super) fn rear_from_store(&mut self, pen: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.pens.get(pen).ok_or(Refusal::Nothing)?;
        let stall = self.free_stall(pen).ok_or(Refusal::PenFull)?;
        self.grain = self.grain.checked_sub(CALF_GRAIN).ok_or(Refusal::Grain)?;
        self.rear(stall, events);
        Ok(())
    }

    /// Puts a calf, already paid for, in an empty stall.
    pub(super) fn rear(&mut self, stall: Stall, events: &mut Vec<Event>) {
        self.pens[stall.pen()][stall.corner()] = Some(Cow::default());
        self.tally.reared += 1;
        events.push(Event::Reared(stall));
    }

    pub(super) fn ship(&mut self, stall: Stall, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if !self.cow(stall).ok_or(Refusal::Nothing)?.is_adult() {
            return Err(Refusal::TooYoung);
        }
        if !self.factory.takes_cattle() {
            return Err(Refusal::ConveyorFull);
        }
        self.pens[stall.pen()][stall.corner()] = None;
        self.factory.cattle.join(stall, CATTLE_RUN);
        self.tally.shipped += 1;
        events.push(Event::Shipped(stall));
        Ok(())
    }
}
