//! What a kiosk keeps track of, and its messages to visitors.

use isocade_engine::Plan;
use isocade_engine::palette::{GOLD, PAPER};
use isocade_engine::prelude::*;

use crate::Kiosk;
use crate::store::Shelf;
use crate::text;

/// A visitor is warned this long before their game is cleared.
const WARNING_TICKS: u32 = seconds(10.0);

#[derive(Clone)]
pub struct KioskState {
    pub config: Kiosk,
    pub lang: Lang,
    pub idle_ticks: u32,
    /// The last characters typed, as many as the exit code has.
    typed: String,
    /// The game whose demo comes next.
    pub next_demo: usize,
    pub attract: Option<Attract>,
}

#[derive(Clone)]
pub struct Attract {
    /// The real shelf, out of the bots' reach.
    pub parked: Shelf,
    pub plan: Plan,
    pub ticks_left: u32,
}

impl KioskState {
    pub fn new(config: Kiosk, lang: Lang) -> Self {
        Self { config, lang, idle_ticks: 0, typed: String::new(), next_demo: 0, attract: None }
    }

    pub fn idle_limit(&self) -> u32 {
        self.config.idle_seconds * seconds(1.0)
    }

    pub fn hears_exit_code(&mut self, letter: char) -> bool {
        let Some(code) = &self.config.exit_code else { return false };
        self.typed.push(if letter.is_ascii() { letter } else { '?' });
        self.typed.drain(..self.typed.len().saturating_sub(code.len()));
        self.typed.eq_ignore_ascii_case(code)
    }

    pub fn draw(&self, canvas: &mut Canvas, is_playing: bool) {
        let (lang, left) = (canvas.lang(), self.idle_limit().saturating_sub(self.idle_ticks));
        let strip = canvas.screen.safe.cut_bottom(36);
        let mut show = |color, words: &dyn std::fmt::Display| {
            let width = canvas.width_of(Face::Bold, words) + 24;
            canvas.panel(strip.centered(width, 28), &palette::NIGHT);
            canvas.label(strip.centered(width, 28), TextStyle::new(Face::Bold, color).centered(), words);
        };
        if let Some(attract) = &self.attract {
            let color = if (attract.ticks_left / seconds(0.75)).is_multiple_of(2) { GOLD[4] } else { PAPER };
            show(color, &text::PRESS_TO_PLAY.get(lang));
        } else if is_playing && left <= WARNING_TICKS.min(self.idle_limit() / 2) {
            show(GOLD[4], &fill!(text::STILL_THERE, lang, count = left.div_ceil(seconds(1.0))));
        }
    }
}
