//! Where the reader has got to: the transient part of a save.

use isocade_engine::draw::Shake;
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

const BYTES_PER_TICK: u32 = 4;
/// The writing waits this long after a choice, so that the eye goes to its outcome first.
const OUTCOME_TICKS: u32 = seconds(0.8);
/// By now the longest scene has been written out.
const WRITING_TICKS: u32 = seconds(5.0);
/// The share of the way to its goal that the scroll covers in a tick.
const SCROLL_EASE: f32 = 0.3;
/// Until then, getting on with the scene leaves the slip open, since it cannot have been read yet.
const SLIP_READING_TICKS: u32 = seconds(5.0);
const SLIP_UNROLLING_PER_TICK: f32 = 1.0 / 12.0;

/// What the book lies open at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sheet {
    #[default]
    Scene,
    Figures,
    Journal,
    Endings,
    Epilogue,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Reading {
    pub sheet: Sheet,
    /// Ticks of play, which drive the pictures.
    pub clock: u32,
    /// Ticks since the scene began.
    pub age: u32,
    /// Whether the last page has been read, so that the result screen may come up.
    pub is_finished: bool,
    pub shake: Shake,
    /// How far the slip that tells the last outcome is unrolled over the picture, from 0 to 1.
    pub slip: f32,
    is_slip_put_away: bool,
    is_skipped: bool,
    /// The age at which the writing starts.
    writing_start: u32,
    /// Pixels scrolled on the previous tick and on this one.
    scroll: [f32; 2],
    scroll_goal: f32,
}

impl Reading {
    pub fn tick(&mut self) {
        self.clock = self.clock.wrapping_add(1);
        self.age = self.age.saturating_add(1);
        self.shake.tick();
        let is_slip_open = self.sheet == Sheet::Scene && !self.is_slip_put_away;
        self.slip = math::approach(self.slip, f32::from(is_slip_open), SLIP_UNROLLING_PER_TICK);
        let now = self.scroll[1];
        self.scroll =
            [now, math::approach(now, self.scroll_goal, 1.0 + (self.scroll_goal - now).abs() * SCROLL_EASE)];
    }

    pub fn begin_scene(&mut self) {
        *self = Self {
            clock: self.clock,
            slip: SLIP_UNROLLING_PER_TICK,
            writing_start: OUTCOME_TICKS,
            ..Self::default()
        };
    }

    pub fn open(&mut self, sheet: Sheet) {
        (self.sheet, self.scroll, self.scroll_goal, self.is_skipped) = (sheet, [0.0; 2], 0.0, true);
    }

    pub fn revealed_bytes(&self) -> usize {
        if self.is_skipped || self.age > WRITING_TICKS {
            usize::MAX
        } else {
            ((self.age + 1).saturating_sub(self.writing_start) * BYTES_PER_TICK) as usize
        }
    }

    /// The reader is getting on with the scene: the writing finishes, and a slip that has had its time goes.
    pub fn press_on(&mut self) {
        self.is_skipped = true;
        self.is_slip_put_away |= self.sheet == Sheet::Scene && self.age > SLIP_READING_TICKS;
    }

    /// How far the slip would be unrolled if it were never put away.
    pub fn slip_arrival(&self) -> f32 {
        ((self.age as f32 + 1.0) * SLIP_UNROLLING_PER_TICK).min(1.0)
    }

    pub fn toggle_slip(&mut self) {
        self.is_slip_put_away ^= true;
    }

    /// Moves the text up by `pixels`, as far as `limit`.
    pub fn scroll_by(&mut self, pixels: f32, limit: i32) {
        let limit = limit.max(0) as f32;
        self.scroll_goal = (self.scroll_goal.min(limit) + pixels).clamp(0.0, limit);
    }

    /// Whether the text has moved up by `pixels`, or is on its way there.
    pub fn has_scrolled(&self, pixels: i32) -> bool {
        self.scroll_goal >= pixels as f32
    }

    pub fn scroll_at(&self, fraction: f32) -> i32 {
        math::lerp(self.scroll[0], self.scroll[1], fraction) as i32
    }
}
