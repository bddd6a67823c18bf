//! What events set going: the day on show, the light, the gauges, the till roll and refusals.

pub mod timetable;
pub mod tips;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::controls::Feedback;
use crate::layout::Sheet;
use crate::layout::widgets::ACTION_IDS;
use crate::rules::{Deal, Event, Figures, Outcome, Position, Refusal};
use crate::text::Note;
use timetable::Timetable;

const REFUSAL_TICKS: u32 = seconds(3.0);
/// From the end of the deciding day until the result screen.
pub const ENDING_TICKS: u32 = seconds(2.2);
/// The share of a day after which the light starts to go.
const SUNSET: f32 = 0.68;
const DUSK_PER_TICK: f32 = 1.0 / seconds(0.8) as f32;
const BOARD_PER_TICK: f32 = 1.0 / seconds(0.25) as f32;
/// A gauge closes this share of its lag in a tick, and at least the second share of its length.
const GAUGE_PER_TICK: (f32, f32) = (0.1, 0.0005);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Show {
    pub clock: u32,
    /// From 0 while the morning's board is rolled up to 1 when it hangs open.
    pub board: f32,
    /// The gauges of balance and reputation, which glide after [`Figures::shares`].
    pub gauges: [f32; 2],
    pub note: Note,
    pub note_age: Age,
    pub refusal: Timed<Refusal>,
    /// The day being acted out, which is already in the books.
    pub day: Option<Timetable>,
    /// From 0 in daylight to 1 after dark.
    pub dusk: f32,
}

impl Show {
    /// What the room and the figures over it show: the books, or the day on show so far.
    pub fn figures(&self, position: &Position) -> Figures {
        self.day.as_ref().map_or_else(|| Figures::of(&position.books), |day| day.figures)
    }

    /// Whether the café is waiting to open.
    pub fn is_morning(&self, position: &Position) -> bool {
        self.day.is_none() && position.books.outcome.is_none()
    }

    /// Comes before the tick's input, so that a day that has just ended is not skipped as well.
    pub fn tick(&mut self, position: &Position, sheet: Sheet, tick: &mut Tick) {
        self.clock = self.clock.saturating_add(1);
        self.note_age.tick();
        self.refusal.tick(REFUSAL_TICKS);
        let dusk = match &mut self.day {
            Some(day) => {
                day.tick(tick);
                self.note = Note::Trading(day.so_far);
                math::progress(day.progress(), SUNSET, 0.92)
            }
            None => f32::from(position.books.outcome.is_some()),
        };
        self.dusk = math::approach(self.dusk, dusk, DUSK_PER_TICK);
        let shares = self.figures(position).shares();
        for (gauge, share) in self.gauges.iter_mut().zip(shares) {
            let step = ((share - *gauge).abs() * GAUGE_PER_TICK.0).max(GAUGE_PER_TICK.1);
            *gauge = math::approach(*gauge, share, step);
        }
        self.board = match sheet {
            Sheet::Home => math::approach(self.board, f32::from(self.is_morning(position)), BOARD_PER_TICK),
            _ => 0.0,
        };
        if self.day.as_ref().is_some_and(|day| day.progress() >= 1.0) {
            self.end_day(position, tick);
            tick.focus(ACTION_IDS[0]);
        }
    }

    /// Answers input that was no move, and left `sheet` open.
    pub fn acknowledge(&mut self, feedback: Feedback, position: &Position, sheet: Sheet, tick: &mut Tick) {
        if feedback.is_stray {
            self.refuse(Refusal::Invalid, tick);
        }
        if feedback.skips_day {
            self.end_day(position, tick);
        }
        if sheet == Sheet::Statistics && self.note == Note::Goal {
            self.write(Note::Standing);
        }
    }

    pub fn answer(&mut self, event: &Event, position: &Position, tick: &mut Tick) {
        match *event {
            Event::Dealt(deal, cost) => {
                self.write(Note::Dealt(deal, cost));
                tick.sound(if matches!(deal, Deal::Buy(_)) { "till" } else { "upgrade" });
            }
            Event::Refused(refusal) => self.refuse(refusal, tick),
            Event::Traded(ref day) => {
                let day = Timetable::of(day, position);
                self.write(Note::Trading(day.so_far));
                self.day = Some(day);
                tick.sound("bell");
                tick.sound("brew");
            }
        }
    }

    /// Goes to the end of the day on show, if there is one.
    fn end_day(&mut self, position: &Position, tick: &mut Tick) {
        let Some(Timetable { takings, .. }) = self.day.take() else { return };
        self.write(Note::Closed(takings));
        if takings.cups > 0 {
            tick.sound("coin");
        }
        match position.books.outcome {
            Some(Outcome::Won) => tick.sound("win"),
            Some(_) => {
                tick.sound("lose");
                tick.haptic(Haptic::LONG);
            }
            None if position.today().incident.is_some() => tick.sound("event"),
            None => tick.sound("till"),
        }
    }

    fn write(&mut self, note: Note) {
        (self.note, self.note_age) = (note, Age(0));
        self.refusal.clear();
    }

    fn refuse(&mut self, refusal: Refusal, tick: &mut Tick) {
        self.refusal.start(refusal);
        tick.sound("error");
        tick.haptic(Haptic::SHORT);
    }
}
