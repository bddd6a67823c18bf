//! One night's round: the classic run, with presents to drop and a stake that a fall would lose.
//!
//! The classic [`Run`] does the walking, swaying and falling. This adds to its houses and keeps the score.

mod block;
mod builder;
mod combo;
mod district;
mod encounters;
mod missions;
mod profile;

pub mod tuning;

use arrayvec::ArrayVec;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::block::{Block, Feature, Stocking};
pub use self::combo::Combo;
pub use self::district::{District, Route};
pub use self::missions::{Goal, MISSIONS, Mission, Tally};
pub use self::profile::{Outfit, Profile};
use self::tuning::*;
use crate::rules::tuning::{BOTTLE_POINTS, COOKIE_POINTS, FULL_GAUGE_BOTTLES, HOUSE_LENGTH};
use crate::rules::{Drink, Event as RunEvent, Position as Run, Roof, Side};

/// What a player can do.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Move {
    /// Steers from -1 (left) to 1, until the next move.
    Steer(f32),
    /// Throws a present.
    Drop,
}

/// What a tick can bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Something that the classic game has too.
    Run(RunEvent),
    /// A present went down the chimney at this X and Z.
    Delivered {
        at: Vec2,
        points: u32,
        is_close: bool,
    },
    /// A present was thrown with no chimney in reach.
    Wasted,
    /// He left a stocking empty.
    Skipped,
    /// Coffee or the sleigh made these points safe.
    Banked(u32),
    TrippedOnCat,
    TrippedOnSignpost,
    /// A gull took these points from the stake.
    Robbed(u32),
    Entered(District),
    Accomplished(Mission),
    ReachedSleigh,
}

/// All that decides a night. It is the lasting part of a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// Its `bottles` are the notches on the gauge, which coffee empties.
    pub run: Run,
    pub route: Route,
    /// Whether any district could come first, as for someone who is no newcomer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_shuffled: bool,
    /// What each of the run's houses has besides.
    pub blocks: [Block; 3],
    pub combo: Combo,
    pub banked: u32,
    /// Until he will waste another present.
    pub reload_ticks: u32,
    pub tally: Tally,
    /// Those dealt for this night.
    pub missions: ArrayVec<Mission, MISSIONS_AT_A_TIME>,
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = Profile;

    fn new(setup: &Setup, profile: &Profile) -> Self {
        let is_shuffled = !profile.is_newcomer() || setup.options.get("districts") == "shuffled";
        let mut night = Self::start_with(setup.seed, profile, is_shuffled);
        night.run.drink = Drink::of(&setup.options);
        night
    }

    fn validated(self, setup: &Setup, _: &Profile) -> Result<Self, Invalid> {
        Invalid::range("run.roof.passed", self.run.roof.passed, 0, SLEIGH_HOUSE)?;
        Invalid::range("run.bottles", self.run.bottles, 0, FULL_GAUGE_BOTTLES)?;
        Invalid::range("combo.length", self.combo.length, 0, LONGEST_COMBO)?;
        Invalid::range("reload_ticks", self.reload_ticks, 0, RELOAD_TICKS)?;
        self.route.validate()?;
        self.blocks.iter().try_for_each(Block::validate)?;
        Ok(Self { run: self.run.validated(setup, &Default::default())?, ..self })
    }

    fn play(&mut self, seat: Seat, mv: Move, events: &mut Vec<Event>) {
        match mv {
            _ if self.is_over() => {}
            Move::Steer(steering) => {
                self.run.play(seat, crate::rules::Move::Steer(steering), &mut Vec::new())
            }
            Move::Drop if self.reload_ticks > 0 && !self.is_in_reach() => {}
            Move::Drop => self.with_missions(events, Self::drop_present),
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if !self.is_over() {
            self.with_missions(events, Self::advance);
        }
    }

    fn pinned_option(&self) -> Option<(&'static str, String)> {
        self.is_shuffled.then(|| ("districts", "shuffled".to_owned()))
    }

    fn lap(&self) -> Option<Lap> {
        Some(Lap::of_play(self.standing()))
    }

    fn standing(&self) -> Standing {
        let (score, is_home) = (self.score(), self.has_reached_sleigh());
        let medals = [self.tally.best_bank >= BRONZE_BANK, is_home, score >= GOLD_POINTS];
        let (status, stake) = match self.run.fall {
            Some(_) => (Status::Lost, Stake::Nothing),
            None if is_home => (Status::Won, Stake::Nothing),
            None => (Status::Playing, Stake::Run),
        };
        Standing { stake, ..Standing::new(status, score, medals) }
    }
}

impl Position {
    /// A night from the start.
    pub fn start(seed: u64, profile: &Profile) -> Self {
        Self::start_with(seed, profile, !profile.is_newcomer())
    }

    fn start_with(seed: u64, profile: &Profile, is_shuffled: bool) -> Self {
        let (route, mut blocks) = (Route::new(seed, !is_shuffled), <[Block; 3]>::default());
        let roof = Roof::new(seed, |random, number, previous| {
            let (house, block) = builder::build(random, &route, number, previous);
            blocks[number as usize + 1] = block;
            house
        });
        Self {
            run: Run::on(roof, seed),
            is_shuffled,
            route,
            blocks,
            combo: Combo::default(),
            banked: 0,
            reload_ticks: 0,
            tally: Tally::default(),
            missions: profile.next_missions().collect(),
        }
    }

    /// The points that no fall can take.
    pub fn score(&self) -> u32 {
        let treats = [(self.tally.drinks, BOTTLE_POINTS), (self.run.cookies, COOKIE_POINTS)];
        treats
            .into_iter()
            .fold(self.banked, |sum, (count, each)| sum.saturating_add(count.saturating_mul(each)))
    }

    /// One, and one more for each drink since the last coffee.
    pub fn multiplier(&self) -> u32 {
        1 + self.run.bottles / NOTCHES_PER_DRINK
    }

    pub fn district(&self) -> District {
        self.route.district_of(self.run.roof.passed)
    }

    pub fn has_reached_sleigh(&self) -> bool {
        self.run.fall.is_none() && self.run.distance() >= NIGHT_METRES
    }

    pub fn is_over(&self) -> bool {
        self.run.fall.is_some() || self.has_reached_sleigh()
    }

    /// Whether he is on the safe roof of a fork, where nothing can go wrong.
    pub fn is_resting(&self) -> bool {
        let place = self.place();
        matches!(self.blocks[1].feature, Some(Feature::Fork { rich }) if Side::of(place.x) != rich && ALLEY.contains(&place.y))
    }

    /// Each block with the Z at which it starts.
    pub fn placed_blocks(&self) -> impl Iterator<Item = (f32, &Block)> {
        self.run.roof.placed_houses().map(|(start, _)| start).zip(&self.blocks)
    }

    /// Every chimney with a stocking, with its Z measured as Santa's is.
    pub fn stockings(&self) -> impl Iterator<Item = Stocking> {
        self.placed_blocks().flat_map(|(start, block)| {
            block.stockings.iter().map(move |&it| Stocking { z: start + it.z, ..it })
        })
    }

    /// Where Santa is on the house under him.
    fn place(&self) -> Vec2 {
        vec2(self.run.santa.x, self.run.santa.z - HOUSE_LENGTH)
    }

    /// Whether a present thrown now would go down a chimney.
    pub fn is_in_reach(&self) -> bool {
        self.blocks[1].stockings.iter().any(|stocking| stocking.takes_a_present_from(self.place()))
    }

    /// Makes a change, and announces the missions that it completes.
    fn with_missions(&mut self, events: &mut Vec<Event>, change: fn(&mut Self, &mut Vec<Event>)) {
        let mut open = self.missions.clone();
        open.retain(|mission| !mission.is_done(self));
        change(self, events);
        events.extend(open.into_iter().filter(|mission| mission.is_done(self)).map(Event::Accomplished));
    }

    fn drop_present(&mut self, events: &mut Vec<Event>) {
        let (place, multiplier) = (self.place(), self.multiplier());
        self.reload_ticks = RELOAD_TICKS;
        let Some(stocking) =
            self.blocks[1].stockings.iter_mut().find(|stocking| stocking.takes_a_present_from(place))
        else {
            self.combo.slip();
            return events.push(Event::Wasted);
        };
        stocking.is_filled = true;
        let is_close = stocking.at().distance(place) <= CLOSE_REACH;
        let doublings = u32::from(is_close) + u32::from(stocking.is_golden);
        let points = self.combo.extend(multiplier << doublings);
        self.tally.count_present(stocking, is_close, multiplier, self.combo.length);
        events.push(Event::Delivered { at: stocking.at() + Vec2::Y * HOUSE_LENGTH, points, is_close });
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        let before = self.place();
        self.reload_ticks = self.reload_ticks.saturating_sub(1);
        // A tick can bring an event for each thing on the house, and four more.
        let mut happenings = ArrayVec::<RunEvent, 32>::new();
        self.run.advance(&mut happenings, |random, number, previous, _| {
            let (house, block) = builder::build(random, &self.route, number, previous);
            self.blocks.rotate_left(1);
            self.blocks[2] = block;
            house
        });
        for happening in happenings {
            events.push(Event::Run(happening));
            self.answer(happening, events);
        }
        if self.run.fall.is_none() {
            self.meet_block(before, events);
        }
        if self.has_reached_sleigh() {
            self.bank(events);
            events.push(Event::ReachedSleigh);
        }
    }

    fn answer(&mut self, happening: RunEvent, events: &mut Vec<Event>) {
        match happening {
            RunEvent::Drank => {
                // The run has counted the first notch.
                self.run.bottles = (self.run.bottles + NOTCHES_PER_DRINK - 1).min(FULL_GAUGE_BOTTLES);
                self.tally.count_drink(self.multiplier());
            }
            RunEvent::Stumbled(_) => self.combo.slip(),
            RunEvent::NextHouse if Route::is_gateway(self.run.roof.passed) => {
                events.push(Event::Entered(self.district()))
            }
            _ => {}
        }
    }

    fn bank(&mut self, events: &mut Vec<Event>) {
        let stake = std::mem::take(&mut self.combo.stake);
        (self.banked, self.tally.best_bank) =
            (self.banked.saturating_add(stake), self.tally.best_bank.max(stake));
        events.push(Event::Banked(stake));
    }
}
