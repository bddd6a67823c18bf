//! Timing, sound and sparks: all that a save can do without.

mod effects;

use isocade_engine::draw::{Shake, Sparks};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use effects::sound_clock;

use crate::lexicon::Category;
use crate::pen::Edit;
use crate::rules::{Alphabet, Contest, FULL_SHEET_POINTS, Feat, Phase, Verdict};

/// Stamps are numbered by category, and this one follows on a full sheet.
pub const BONUS_STAMP: usize = Category::COUNT;
pub const HURRIED_SECONDS: u32 = 10;
const FIRST_STAMP_TICKS: u32 = 24;
const STAMP_PERIOD_TICKS: u32 = 18;
/// Keys count as typing until they have been quiet this long.
const QUIET_TICKS: u32 = seconds(0.75);
/// By this age, every animation has ended.
const REST_TICKS: u32 = seconds(5.0);
const KEYS_SLIDE_TICKS: u8 = 8;

/// What the last sheet did for the player's alphabet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct News {
    pub feat: Feat,
    pub before: Alphabet,
}

/// The state of the animations. Ages are in ticks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Show {
    pub phase_age: u32,
    /// Since the last edit or change of field.
    pub pen_age: u32,
    pub field_age: u32,
    /// Since a real key last typed.
    quiet_ticks: u32,
    /// Whether the last edit wrote a letter, whose ink is still wet.
    pub has_written: bool,
    /// Whether the player types on real keys, so that the mouse should not raise ours.
    pub has_real_keys: bool,
    /// Whether the fields have spread into the room of our keyboard.
    pub has_whole_page: bool,
    pub news: Option<News>,
    /// Whether the clock handed in the last sheet.
    pub was_cut_short: bool,
    /// Whether this phase began by turning a page.
    pub has_turned: bool,
    /// For stamps that came down again after vouching, their ages.
    restamped: [Option<u32>; BONUS_STAMP + 1],
    keys_raised: u8,
    pub shake: Shake,
    pub sparks: Sparks,
}

impl Show {
    pub fn new(seed: u64) -> Self {
        Self {
            phase_age: 0,
            pen_age: 0,
            field_age: 0,
            quiet_ticks: QUIET_TICKS,
            has_written: false,
            has_real_keys: false,
            has_whole_page: false,
            news: None,
            was_cut_short: false,
            has_turned: false,
            restamped: Default::default(),
            keys_raised: 0,
            shake: Shake::default(),
            sparks: Sparks::new(seed, 200),
        }
    }

    pub fn tick(&mut self, keys_are_up: bool, has_typed: bool) {
        let ages = [&mut self.phase_age, &mut self.pen_age, &mut self.field_age, &mut self.quiet_ticks];
        for age in ages.into_iter().chain(self.restamped.iter_mut().flatten()) {
            *age = age.saturating_add(1);
        }
        if has_typed {
            self.quiet_ticks = 0;
        }
        self.keys_raised = match keys_are_up {
            true => (self.keys_raised + 1).min(KEYS_SLIDE_TICKS),
            false => self.keys_raised.saturating_sub(1),
        };
        self.shake.tick();
        self.sparks.tick();
    }

    pub fn is_still(&self) -> bool {
        let mut ages = self.restamped.iter().flatten().chain([&self.phase_age]);
        ages.all(|&age| age > REST_TICKS) && self.quiet_ticks > QUIET_TICKS
    }

    /// How far up our keyboard is, from 0 to 1.
    pub fn keys_raised(&self) -> f32 {
        math::ease_out(f32::from(self.keys_raised) / f32::from(KEYS_SLIDE_TICKS))
    }

    pub fn begin_phase(&mut self) {
        (self.phase_age, self.field_age, self.restamped) = (0, 0, Default::default());
        (self.was_cut_short, self.has_turned, self.has_written) = (false, false, false);
    }

    pub fn turn_page(&mut self, contest: &Contest, tick: &mut Tick) {
        self.begin_phase();
        self.sparks.clear();
        self.has_turned = contest.phase != Phase::Closed;
        tick.sound(if contest.is_writing() { "spin" } else { "page" });
    }

    pub fn enter_field(&mut self, tick: &mut Tick) {
        (self.pen_age, self.field_age, self.has_written) = (0, 0, false);
        tick.sound("field");
    }

    pub fn stroke(&mut self, edit: Edit, has_changed: bool, tick: &mut Tick) {
        self.pen_age = 0;
        self.has_written = has_changed && matches!(edit, Edit::Type(_));
        if tick.screen.device == Device::Keyboard {
            self.has_real_keys = true;
        }
        match edit {
            Edit::Type(_) if has_changed => tick.sound("key"),
            Edit::Type(_) => tick.sound("ui-deny"),
            Edit::Backspace | Edit::Delete if has_changed => tick.sound("erase"),
            _ if has_changed => tick.sound("ui-move"),
            _ => {}
        }
    }

    fn stamp_count(contest: &Contest) -> usize {
        if contest.is_marked() { Category::COUNT + usize::from(contest.sheet().is_full()) } else { 0 }
    }

    fn landing_tick(stamp: usize) -> u32 {
        FIRST_STAMP_TICKS + STAMP_PERIOD_TICKS * (stamp as u32 + u32::from(stamp == BONUS_STAMP))
    }

    /// How many stamps are on the open sheet.
    pub fn stamps_down(&self, contest: &Contest) -> usize {
        let has_landed = |&stamp: &usize| {
            let is_past = contest.phase == Phase::Closed || self.restamped[stamp].is_some();
            is_past || self.phase_age >= Self::landing_tick(stamp)
        };
        (0..Self::stamp_count(contest)).filter(has_landed).count()
    }

    /// The ticks since a stamp landed, which are negative while it falls.
    pub fn stamp_age(&self, contest: &Contest, stamp: usize, canvas: &Canvas) -> f32 {
        match self.restamped[stamp] {
            _ if contest.phase == Phase::Closed => REST_TICKS as f32,
            Some(age) => canvas.time(age),
            None => canvas.time(self.phase_age + 1) - Self::landing_tick(stamp) as f32,
        }
    }

    /// The age of the last stamp to have landed; zero before the first.
    pub fn latest_stamp_age(&self, contest: &Contest, canvas: &Canvas) -> f32 {
        self.stamps_down(contest).checked_sub(1).map_or(0.0, |stamp| self.stamp_age(contest, stamp, canvas))
    }

    pub fn is_stamped(&self, contest: &Contest) -> bool {
        contest.is_marked() && self.stamps_down(contest) == Self::stamp_count(contest)
    }

    /// Whether the player has had time to notice that the writing is over.
    pub fn is_settled(&self, contest: &Contest) -> bool {
        let has_waited = match contest.is_marked() {
            true => self.is_stamped(contest),
            false => !self.has_just_been_cut_short(),
        };
        has_waited && self.quiet_ticks >= QUIET_TICKS
    }

    pub fn has_just_been_cut_short(&self) -> bool {
        self.was_cut_short && self.phase_age < QUIET_TICKS
    }

    pub fn can_hurry(&self, contest: &Contest) -> bool {
        let is_watching = !self.was_cut_short && self.phase_age >= FIRST_STAMP_TICKS;
        contest.is_marked() && is_watching && !self.is_stamped(contest)
    }

    pub fn hurry(&mut self, contest: &Contest) {
        self.phase_age = self.phase_age.max(Self::landing_tick(Self::stamp_count(contest).saturating_sub(1)));
    }

    pub fn restamp(&mut self, stamp: usize) {
        self.restamped[stamp] = Some(0);
    }

    /// A seat's total, counting only the stamps that have been seen.
    pub fn shown_total(&self, contest: &Contest, seat: usize) -> u32 {
        let sheet = &contest.round.sheets[seat];
        let seen = match seat.cmp(&contest.seat()) {
            _ if contest.phase == Phase::Closed => sheet.points(),
            std::cmp::Ordering::Less => sheet.points(),
            std::cmp::Ordering::Equal => {
                let stamps = self.stamps_down(contest);
                let bonus = if stamps > BONUS_STAMP { FULL_SHEET_POINTS } else { 0 };
                sheet.verdicts().take(stamps).map(Verdict::points).sum::<u32>() + bonus
            }
            std::cmp::Ordering::Greater => 0,
        };
        contest.total(seat) - sheet.points() + seen
    }
}
