//! What the window keeps besides the books: the open sheet, the order being made up, and the day on show.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Business, Outcome, Refusal, Stock};
use crate::show::{Figures, Show};
use crate::text::Note;

const REFUSAL_TICKS: u32 = seconds(3.0);
const ENDING_TICKS: u32 = seconds(2.2);
/// The share of a day after which the light starts to go.
const SUNSET: f32 = 0.68;
const DUSK_PER_TICK: f32 = 1.0 / seconds(0.8) as f32;
const BOARD_PER_TICK: f32 = 1.0 / seconds(0.25) as f32;
/// A gauge closes this share of its lag in a tick, and at least the second share of its length.
const GAUGE_PER_TICK: (f32, f32) = (0.1, 0.0005);

/// What lies beside the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sheet {
    /// The day's news and the latest summary.
    #[default]
    Home,
    Supplies,
    Upgrades,
    Statistics,
}

/// Times are readings of `clock`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    pub clock: u32,
    pub sheet: Sheet,
    pub sheet_since: u32,
    /// From 0 while the morning's board is rolled up to 1 when it hangs open.
    pub board: f32,
    /// The gauges of balance and reputation, which glide after [`Figures::shares`].
    pub gauges: [f32; 2],
    /// Not yet paid for. It lasts from sheet to sheet, until they are all closed.
    pub order: Stock,
    pub note: Note,
    pub note_since: u32,
    pub refusal: Option<(Refusal, u32)>,
    pub show: Option<Show>,
    /// From 0 in daylight to 1 after dark.
    pub dusk: f32,
    pub has_bought: bool,
    pub has_seen_upgrades: bool,
}

impl Desk {
    pub fn figures(&self, business: &Business) -> Figures {
        self.show.as_ref().map_or_else(|| Figures::of(&business.books), |show| show.figures)
    }

    pub fn tick(&mut self, business: &Business, tick: &mut Tick) {
        self.clock = self.clock.saturating_add(1);
        self.refusal = self.refusal.filter(|(_, since)| self.clock - since < REFUSAL_TICKS);
        let dusk = match &mut self.show {
            Some(show) => {
                show.tick(tick);
                self.note = Note::Trading(show.so_far);
                math::progress(show.progress(), SUNSET, 0.92)
            }
            None => f32::from(business.books.outcome.is_some()),
        };
        self.dusk = math::approach(self.dusk, dusk, DUSK_PER_TICK);
        let shares = self.figures(business).shares();
        for (gauge, share) in self.gauges.iter_mut().zip(shares) {
            let step = ((share - *gauge).abs() * GAUGE_PER_TICK.0).max(GAUGE_PER_TICK.1);
            *gauge = math::approach(*gauge, share, step);
        }
        let is_morning = self.show.is_none() && business.books.outcome.is_none();
        self.board = match self.sheet {
            Sheet::Home => math::approach(self.board, f32::from(is_morning), BOARD_PER_TICK),
            _ => 0.0,
        };
        if self.show.as_ref().is_some_and(|show| show.progress() >= 1.0) {
            self.end_show(business, tick);
        }
    }

    pub fn start_show(&mut self, business: &mut Business, tick: &mut Tick) {
        let show = Show::open(business);
        self.open(Sheet::Home);
        self.write(Note::Trading(show.so_far));
        self.show = Some(show);
        tick.sound("bell");
        tick.sound("brew");
    }

    /// Goes to the end of the day on show, if there is one.
    pub fn end_show(&mut self, business: &Business, tick: &mut Tick) {
        let Some(show) = self.show.take() else { return };
        self.write(Note::Closed(show.takings));
        if show.takings.cups > 0 {
            tick.sound("coin");
        }
        match business.books.outcome {
            Some(Outcome::Won) => tick.sound("win"),
            Some(_) => {
                tick.sound("lose");
                tick.haptic(Haptic::LONG);
            }
            None if business.today().event.is_some() => tick.sound("event"),
            None => tick.sound("till"),
        }
        tick.focus("action-1");
    }

    pub fn open(&mut self, sheet: Sheet) {
        if self.sheet != sheet {
            (self.sheet, self.sheet_since) = (sheet, self.clock);
            self.has_seen_upgrades |= sheet == Sheet::Upgrades;
        }
        if sheet == Sheet::Home {
            self.order = Stock::NONE;
        }
    }

    pub fn write(&mut self, note: Note) {
        (self.note, self.note_since, self.refusal) = (note, self.clock, None);
    }

    pub fn refuse(&mut self, refusal: Refusal, tick: &mut Tick) {
        self.refusal = Some((refusal, self.clock));
        tick.sound("error");
        tick.haptic(Haptic::SHORT);
    }

    pub fn has_had_its_moment(&self) -> bool {
        self.show.is_none() && self.clock - self.note_since >= ENDING_TICKS
    }
}
