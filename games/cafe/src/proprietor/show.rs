//! What events set going: the day being acted out, sounds, and the cues of small animations.

pub mod timetable;
pub mod tips;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::timetable::Timetable;
use self::tips::Tip;
use super::layout::Page;
use super::rules::tuning::LOWEST_PRICE;
use super::rules::{Chat, Event, Fate, Money, Outcome, Position};

/// How long the end is acted out before its result.
pub const ENDING_TICKS: u32 = seconds(2.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    pub clock: u32,
    page: Page,
    pub page_age: Age,
    /// The day on show, until its report is put away.
    pub day: Option<Timetable>,
    pub tip: Timed<Tip>,
    /// Since an upgrade was fitted.
    pub fitted: Age,
    /// The menu as it was a tick ago, and how long ago each price or drink changed.
    prices: [Money; 3],
    pub changed: [Age; 3],
}

impl Show {
    pub fn new(position: &Position, page: Page) -> Self {
        Self {
            clock: 0,
            page,
            page_age: Age(0),
            day: None,
            tip: Timed::default(),
            fitted: Age::OLD,
            prices: position.books.items().map(|it| it.price),
            changed: [Age::OLD; 3],
        }
    }

    pub fn is_day_over(&self) -> bool {
        self.day.as_ref().is_none_or(Timetable::is_over)
    }

    pub fn answer(&mut self, event: &Event, tips: &mut Tips, tick: &mut Tick) {
        if let Some(tip) = self.tip.value().filter(|_| matches!(event, Event::Traded(_))) {
            tips.mark(tip.name());
        }
        match event {
            Event::Served(place) => {
                self.changed[usize::from(*place)] = Age(0);
                tick.sound("pour");
            }
            Event::Priced(price) => {
                let pitch = math::semitones(3.0 * price.share_of(LOWEST_PRICE) - 3.0);
                tick.sound_with("chalk", Tone { pitch, ..Tone::default() });
            }
            Event::Fitted => {
                self.fitted = Age(0);
                tick.sound("upgrade");
            }
            Event::Traded(day) => {
                self.day = Some(Timetable::new((**day).clone()));
                tick.sound("bell");
            }
            Event::Refused => tick.sound("ui-deny"),
        }
    }

    pub fn tick(&mut self, position: &Position, page: Page, tip: Option<Tip>, tick: &mut Tick) {
        self.clock += 1;
        self.page_age.tick();
        self.fitted.tick();
        self.tip.follow(tip);
        let prices = position.books.items().map(|it| it.price);
        for (place, age) in self.changed.iter_mut().enumerate() {
            if prices[place] == self.prices[place] { age.tick() } else { *age = Age(0) }
        }
        self.prices = prices;
        if std::mem::replace(&mut self.page, page) != page {
            self.page_age = Age(0);
            greet(position, page, tick);
        }
        match (&mut self.day, page) {
            (Some(day), Page::Day) => act_out(day, tick),
            (Some(day), Page::Evening) => day.finish(),
            _ => self.day = None,
        }
    }
}

/// The sound of a page that has just come up.
fn greet(position: &Position, page: Page, tick: &mut Tick) {
    let books = &position.books;
    match page {
        Page::Evening if books.yesterday.is_some_and(|it| matches!(it.chat, Chat::Chapter(_))) => {
            tick.sound("story")
        }
        Page::Evening => tick.sound("till"),
        Page::Arrival => tick.sound("arrive"),
        Page::End if books.outcome == Some(Outcome::Won) => tick.sound("win"),
        Page::End => {
            tick.sound("lose");
            tick.haptic(Haptic::LONG);
        }
        _ => {}
    }
}

fn act_out(day: &mut Timetable, tick: &mut Tick) {
    day.ticks += 1;
    for visit in day.day.visits.iter().filter(|it| timetable::settles(it) == day.ticks) {
        match visit.fate {
            Fate::Bought(place) | Fate::Bargain(place) => {
                let pitch = math::semitones([0.0, 3.0, 7.0][usize::from(place)]);
                tick.sound_with("coin", Tone { pitch, pan: -0.3, ..Tone::default() });
            }
            Fate::Rival(_) => {}
            _ => tick.sound("grumble"),
        }
    }
}
