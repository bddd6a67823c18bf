//! Café: thirty days to make a small café pay, in the window or in text.
//!
//! `rules` settles each deal and each whole day at once. In the window, `controls` turns input into those
//! moves, `desk` remembers what is open, `advice` picks a newcomer's next hint, and `show` acts out the day
//! that has just been settled; `view` paints them where `plan` has placed them. `terminal` makes the same
//! moves from lines of text, and both take their words from `text`. This file joins them to the [`Game`]
//! contract.

mod advice;
mod bot;
mod controls;
mod desk;
mod floor;
mod info;
mod plan;
mod rules;
mod show;
mod terminal;
mod text;
mod view;

use isocade_engine::prelude::*;
use isocade_engine::terminal::{Page, Terminal};
use serde::Serialize;

use advice::Advice;
use desk::Desk;
use plan::Plan;
use rules::{Almanac, Books, Business, Event, Money, Outcome, Stock, Upgrade, Weather};
use terminal::Menu;

/// One play of Café.
#[derive(Debug)]
pub struct Cafe {
    business: Business,
    desk: Desk,
    menu: Menu,
}

impl Game for Cafe {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Books;
    type Transient = Desk;
    type Profile = ();
    type Cache = view::Cache;
    type Bot = ();

    fn new(setup: &Setup, (): ()) -> Self {
        Self { business: Business::new(Almanac::new(setup)), desk: Desk::default(), menu: Menu::Main }
    }

    fn rules(&self) -> impl Serialize {
        &self.business.books
    }

    fn transient(&self) -> impl Serialize {
        &self.desk
    }

    fn restore(setup: &Setup, (): (), books: Books, desk: Option<Desk>) -> Result<Self, Invalid> {
        let business = Business::reopen(books, Almanac::new(setup))?;
        Ok(Self { business, desk: desk.unwrap_or_default(), menu: Menu::Main })
    }

    fn import(setup: &Setup, (): (), document: serde_json::Value) -> Result<Self, Invalid> {
        Self::restore(setup, (), Books::from_document(document)?, None)
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        controls::lay_out(&self.business, &self.desk, screen, layout);
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.desk.tick(&self.business, tick);
        controls::apply(&mut self.business, &mut self.desk, tick);
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(&self.business, &self.desk, cache, canvas);
    }

    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        let strip = Plan::new(screen, &self.desk).strip()?;
        match Advice::now(&self.business, &self.desk) {
            None => Some(strip),
            // A medal may come on the last morning, and is announced above the warning.
            Some(Advice::LastDay) => Some(Rect { h: strip.h - plan::TIP_HEIGHT, ..strip }),
            Some(_) => None,
        }
    }

    fn status(&self) -> Status {
        match self.business.books.outcome {
            None => Status::Playing,
            Some(Outcome::Won) => Status::Won,
            Some(Outcome::InDebt | Outcome::OutOfTime) => Status::Lost,
        }
    }

    fn stake(&self) -> Stake {
        let is_told = self.status() != Status::Playing && self.desk.has_had_its_moment();
        if is_told { Stake::Nothing } else { Stake::Play }
    }

    fn is_in_suspense(&self) -> bool {
        // The day on show is already in the books, and announcing its medal would give it away.
        self.desk.show.is_some()
    }

    fn score(&self) -> u32 {
        self.business.score()
    }

    fn medals(&self) -> [bool; 3] {
        info::medals_earned(&self.business.books)
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        text::ending(&self.business.books, lang).filter(|_| self.desk.has_had_its_moment())
    }

    fn report(&self, _: &Screen) -> impl Serialize {
        let (Books { balance, inventory, day, reputation, .. }, today) =
            (&self.business.books, self.business.today());
        State {
            balance: *balance,
            inventory: *inventory,
            day: *day,
            reputation: *reputation,
            upgrades: &self.business.books.upgrades,
            weather: today.weather,
            event: today.event,
        }
    }

    fn bot(&self, (): &mut (), hands: &mut Hands) {
        bot::play(&self.business, &self.desk, hands);
    }

    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        Some(self)
    }
}

impl Terminal for Cafe {
    fn open(&mut self, page: &mut Page) {
        // A day that the window left half shown would be stale after a move made here.
        self.desk = Desk::default();
        terminal::open(&self.business, page);
    }

    fn answer(&mut self, command: &str, page: &mut Page) {
        self.menu = terminal::answer(self.menu, command, &mut self.business, page);
    }
}

/// The `state` of the run report, which also loads as a save.
#[derive(Serialize)]
struct State<'a> {
    balance: Money,
    inventory: Stock,
    day: u32,
    reputation: i32,
    upgrades: &'a [Upgrade],
    weather: Weather,
    event: Option<Event>,
}
