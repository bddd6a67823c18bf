//! How moves and events sound and feel.

mod stamps;
mod tip;

use isocade_engine::draw::{Shake, Sparks};
use isocade_engine::palette::BLUE;
use isocade_engine::prelude::*;
use isocade_engine::raster::flat::Particle;
use serde::{Deserialize, Serialize};

pub use self::tip::Tip;
use super::controls::completion::QUARTERS;
use super::controls::{Controls, Feedback};
use super::layout::{Page, Places};
use super::rules::{Card, DEALT, Event, Line, Phase, Position, words};
use crate::controls::QUIET_TICKS;
use crate::show::stamps::spark;
use crate::show::{BONUS_STAMP, Ink, sound_clock};

/// The time between one card leaving the pile and the next.
pub const DEAL_PERIOD_TICKS: u32 = 6;
/// By this age, every animation has ended.
const REST_TICKS: u32 = seconds(5.0);
/// A tip has been read after the first of these. Over a running clock, it goes after the second.
const READ_TICKS: u32 = seconds(1.5);
const TIP_TICKS: u32 = seconds(5.0);

/// The state of the animations.
#[derive(Clone, Serialize, Deserialize)]
pub struct Show {
    pub phase_age: Age,
    pub ink: Ink,
    /// Since the discard or the star last moved.
    pub choice_age: Age,
    /// The card that was the discard before, and is turning back.
    pub kept: Option<Card>,
    /// The compass's last stroke, by quarter.
    pub stroke: Option<(usize, Age)>,
    pub tip: Option<(Tip, Age)>,
    /// Whether the clock handed in the last sheet.
    pub was_cut_short: bool,
    /// Whether this phase began by turning a page.
    pub has_turned: bool,
    /// The line whose stamp came down again after vouching.
    restamped: Option<(Line, Age)>,
    pub shake: Shake,
    pub sparks: Sparks,
}

impl Show {
    pub fn new(seed: u64) -> Self {
        Self {
            phase_age: Age(0),
            ink: Ink::default(),
            choice_age: Age(REST_TICKS),
            kept: None,
            stroke: None,
            tip: None,
            was_cut_short: false,
            has_turned: false,
            restamped: None,
            shake: Shake::default(),
            sparks: Sparks::new(seed, 200),
        }
    }

    /// Ages everything, and lands the cards and stamps that are due.
    pub fn tick(&mut self, position: &Position, controls: &Controls, tick: &mut Tick) {
        let (stamps_before, age) = (self.stamps_down(position), self.phase_age.0);
        if position.phase == Phase::Deal
            && age.is_multiple_of(DEAL_PERIOD_TICKS)
            && age / DEAL_PERIOD_TICKS < DEALT as u32
        {
            let pitch = math::semitones((age / DEAL_PERIOD_TICKS) as f32);
            tick.sound_with("deal", Tone { pitch, ..Tone::default() });
        }
        // Not on the first tick, whose frame paints the page.
        if position.is_writing() && age > 0 {
            words::prepare(position.round.lang, position.round.letter, age as usize - 1);
        }
        self.phase_age.tick();
        self.choice_age.tick();
        self.stroke.iter_mut().for_each(|(_, age)| age.tick());
        self.restamped.iter_mut().for_each(|(_, age)| age.tick());
        self.ink.tick(controls.shows_tray(position, tick.screen));
        self.shake.tick();
        self.sparks.tick();
        self.land_from(stamps_before, position, tick);
        if position.is_writing() {
            sound_clock(position.ticks_left(), tick);
        }
    }

    pub fn acknowledge(&mut self, position: &Position, feedback: Feedback, tick: &mut Tick) {
        match feedback {
            Feedback::Edited { edit, has_changed } => self.ink.edit(edit, has_changed, tick),
            Feedback::PlacedCaret => tick.sound("ui-move"),
            Feedback::EnteredField => self.ink.enter_field(tick),
            Feedback::Stroked(direction) => {
                let quarter = QUARTERS.iter().position(|it| it.0 == direction).unwrap_or(0);
                self.stroke = Some((quarter, Age(0)));
                let pitch = math::semitones([0.0, 3.0, 5.0, 7.0][quarter]);
                tick.sound_with("stroke", Tone { pitch, ..Tone::default() });
            }
            Feedback::Took(line) => {
                let at = Places::new(tick.screen, Page::AboveKeys).answer(line).middle();
                self.sparks.burst(Particle { color: BLUE[3], ..spark(at, 18) }, 8, 3.5);
                tick.sound("key");
            }
            Feedback::Denied => tick.sound("ui-deny"),
            Feedback::Hurried => self.hurry(position, tick),
        }
    }

    pub fn answer(&mut self, position: &Position, event: &Event, tick: &mut Tick) {
        match *event {
            Event::Discarded { before } if before != position.round.discard => {
                (self.choice_age, self.kept) = (Age(0), before);
                tick.sound("flip");
            }
            Event::Starred => {
                self.choice_age = Age(0);
                tick.sound("star");
            }
            Event::HandedIn { is_time_up } => {
                self.begin_phase();
                self.was_cut_short = is_time_up;
                tick.sound("submit");
            }
            Event::Turned => {
                self.begin_phase();
                self.sparks.clear();
                self.has_turned = matches!(position.phase, Phase::Writing(_) | Phase::Marked(_));
                tick.sound(if position.is_writing() { "spin" } else { "page" });
            }
            Event::Vouched(line) => {
                self.restamped = Some((line, Age(0)));
                self.land(line.index(), position, tick);
                self.land_from(BONUS_STAMP, position, tick);
            }
            Event::Discarded { .. } | Event::Wrote | Event::Refused => {}
        }
    }

    /// Brings up the tip that is due, and marks it once it has been read.
    pub fn teach(&mut self, position: &Position, seen: &mut Tips) {
        self.tip
            .take_if(|(tip, age)| !tip.applies(position) || (position.is_writing() && age.0 >= TIP_TICKS));
        match &mut self.tip {
            Some((tip, age)) => {
                age.tick();
                if age.0 == READ_TICKS {
                    seen.mark(tip.name());
                }
            }
            None => self.tip = Tip::due(position, seen).map(|tip| (tip, Age(0))),
        }
    }

    fn begin_phase(&mut self) {
        (self.phase_age, self.kept, self.stroke, self.restamped) = Default::default();
        (self.was_cut_short, self.has_turned) = (false, false);
        self.ink.begin_page();
    }

    pub fn is_still(&self) -> bool {
        let ages = [Some(self.phase_age), Some(self.choice_age), self.restamped.map(|it| it.1)];
        ages.into_iter().flatten().all(|age| age.0 > REST_TICKS)
    }

    /// Whether the stamps are still falling, or the clock has only just shut the notebook.
    pub fn is_busy(&self, position: &Position) -> bool {
        match position.is_marked() {
            true => !self.is_stamped(position),
            false => self.was_cut_short && self.phase_age.0 < QUIET_TICKS,
        }
    }
}
