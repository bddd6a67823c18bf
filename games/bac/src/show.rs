//! How moves and events sound and feel.

mod ink;
pub mod stamps;

use isocade_engine::TICKS_PER_SECOND;
use isocade_engine::draw::{Shake, Sparks};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::ink::Ink;
use crate::controls::{Controls, Feedback, QUIET_TICKS};
use crate::rules::lexicon::Category;
use crate::rules::{Alphabet, Event, Feat, Phase, Position};

/// Stamps are numbered by category, and this one follows on a full sheet.
pub const BONUS_STAMP: usize = Category::COUNT;
pub const HURRIED_SECONDS: u32 = 10;
/// By this age, every animation has ended.
const REST_TICKS: u32 = seconds(5.0);

/// What the last sheet did for the player's alphabet.
#[derive(Clone, Serialize, Deserialize)]
pub struct News {
    pub feat: Feat,
    pub before: Alphabet,
}

/// The state of the animations.
#[derive(Clone, Serialize, Deserialize)]
pub struct Show {
    pub phase_age: Age,
    pub ink: Ink,
    pub news: Option<News>,
    /// Whether the clock handed in the last sheet.
    pub was_cut_short: bool,
    /// Whether this phase began by turning a page.
    pub has_turned: bool,
    /// For stamps that came down again after vouching, their ages.
    restamped: [Option<Age>; BONUS_STAMP + 1],
    pub shake: Shake,
    pub sparks: Sparks,
}

impl Show {
    pub fn new(seed: u64) -> Self {
        Self {
            phase_age: Age(0),
            ink: Ink::default(),
            news: None,
            was_cut_short: false,
            has_turned: false,
            restamped: Default::default(),
            shake: Shake::default(),
            sparks: Sparks::new(seed, 200),
        }
    }

    /// Ages everything, and lands the stamps that are due.
    pub fn tick(&mut self, position: &Position, controls: &Controls, tick: &mut Tick) {
        let stamps_before = self.stamps_down(position);
        self.restamped.iter_mut().flatten().chain([&mut self.phase_age]).for_each(Age::tick);
        self.ink.tick(controls.shows_keys(position, tick.screen));
        self.shake.tick();
        self.sparks.tick();
        self.land_from(stamps_before, position, tick);
    }

    pub fn acknowledge(&mut self, position: &Position, feedback: Feedback, tick: &mut Tick) {
        match feedback {
            Feedback::Edited { edit, has_changed } => self.ink.edit(edit, has_changed, tick),
            Feedback::PlacedCaret => tick.sound("ui-move"),
            Feedback::EnteredField => self.ink.enter_field(tick),
            Feedback::Browsed => tick.sound("page"),
            Feedback::Hurried => self.hurry(position, tick),
            Feedback::StartedAgain => tick.sound("spin"),
        }
    }

    pub fn answer(&mut self, position: &Position, event: &Event, tick: &mut Tick) {
        match *event {
            Event::HandedIn { is_time_up } => {
                self.begin_phase();
                self.was_cut_short = is_time_up;
                tick.sound("submit");
            }
            Event::Turned(phase) => {
                self.begin_phase();
                self.sparks.clear();
                self.has_turned = phase != Phase::Closed;
                tick.sound(if matches!(phase, Phase::Writing(_)) { "spin" } else { "page" });
            }
            Event::Vouched { category, has_filled_sheet } => {
                for stamp in [category.index()].into_iter().chain(has_filled_sheet.then_some(BONUS_STAMP)) {
                    self.restamped[stamp] = Some(Age(0));
                    self.land(stamp, position, tick);
                }
            }
            Event::WordToggled => tick.sound("erase"),
            Event::LanguageSet | Event::Wrote | Event::Refused => {}
        }
    }

    fn begin_phase(&mut self) {
        (self.phase_age, self.restamped) = Default::default();
        (self.was_cut_short, self.has_turned) = (false, false);
        self.ink.begin_page();
    }

    pub fn is_still(&self) -> bool {
        self.restamped.iter().flatten().chain([&self.phase_age]).all(|age| age.0 > REST_TICKS)
    }

    /// Whether the stamps are still falling, or the clock has only just shut the notebook.
    pub fn is_busy(&self, position: &Position) -> bool {
        match position.is_marked() {
            true => !self.is_stamped(position),
            false => self.was_cut_short && self.phase_age.0 < QUIET_TICKS,
        }
    }

    pub fn feat(&self) -> Option<Feat> {
        self.news.as_ref().map(|news| news.feat)
    }

    /// `alphabet`, without what the stamps have yet to give away.
    pub fn shown_alphabet<'a>(&'a self, position: &Position, alphabet: &'a Alphabet) -> &'a Alphabet {
        match &self.news {
            Some(news) if position.phase == Phase::Marked(0) && !self.is_stamped(position) => &news.before,
            _ => alphabet,
        }
    }
}

/// In the last seconds, the clock ticks higher and higher and the tune hurries.
pub fn sound_clock(ticks_left: u32, tick: &mut Tick) {
    let seconds_left = ticks_left.div_ceil(TICKS_PER_SECOND);
    if tick.is_held || seconds_left > HURRIED_SECONDS {
        return;
    }
    tick.music(1.2, 0.0, 0.8);
    if ticks_left.is_multiple_of(TICKS_PER_SECOND) {
        let pitch = math::semitones((HURRIED_SECONDS - seconds_left) as f32 / 2.0);
        tick.sound_with("tick", Tone { pitch, ..Tone::default() });
    }
}
