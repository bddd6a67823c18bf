//! What a kiosk keeps track of, and its messages to visitors.

use std::sync::Arc;

use isocade_engine::Plan;
use isocade_engine::palette::{GOLD, INK, PAPER, Ramp};
use isocade_engine::prelude::*;

use super::door::Door;
use super::visit::Visit;
use crate::LocalTime;
use crate::kiosk::Venue;
use crate::menus::art;
use crate::session::Session;
use crate::store::Shelf;
use crate::text;

/// A visitor is warned this long before their game is cleared.
const WARNING_TICKS: u32 = seconds(10.0);
/// And this long before it reaches the limit on a play.
const LIMIT_WARNING_TICKS: u32 = seconds(15.0);
const STRIP_HEIGHT: i32 = 36;

#[derive(Clone)]
pub struct KioskState {
    pub venue: Arc<Venue>,
    /// The language that it started in, which holds unless the owner chooses another.
    pub first_lang: Lang,
    /// Until the host says, the kiosk is open.
    pub now: Option<LocalTime>,
    pub idle_ticks: u32,
    /// Whether someone has pressed a switch that makes no event, as while setting up a pad.
    pub is_stirred: bool,
    pub door: Door,
    pub visit: Option<Visit>,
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
    pub fn new(venue: Arc<Venue>, first_lang: Lang) -> Self {
        let (now, idle_ticks, is_stirred, visit, next_demo, attract) = Default::default();
        Self {
            door: Door::new(&venue.config),
            venue,
            first_lang,
            now,
            idle_ticks,
            is_stirred,
            visit,
            next_demo,
            attract,
        }
    }

    pub fn lang(&self) -> Lang {
        let Venue { choices, on_file, .. } = &*self.venue;
        choices.lang.filter(|_| choices.lang != on_file.lang).unwrap_or(self.first_lang)
    }

    /// As in 20270131.
    pub fn today(&self) -> i32 {
        let date = self.now.unwrap_or_default().date;
        10_000 * i32::from(date.year()) + 100 * i32::from(date.month()) + i32::from(date.day())
    }

    pub fn idle_limit(&self) -> u32 {
        self.venue.config.idle_seconds * seconds(1.0)
    }

    pub fn is_closed(&self) -> bool {
        self.venue.config.hours.zip(self.now).is_some_and(|(hours, now)| !hours.contain(now))
    }

    /// Whether the screen should be dark. It never is for a visitor, whatever the clock says.
    pub fn should_sleep(&self) -> bool {
        let is_deserted =
            self.venue.config.sleep_seconds.is_some_and(|it| self.idle_ticks >= it * seconds(1.0));
        self.attract.is_some() && (is_deserted || self.is_closed())
    }

    /// The ticks that a visitor has left in `session`, if plays have a limit.
    pub fn ticks_left_in(&self, session: &Session) -> Option<u32> {
        let limit =
            self.venue.config.play_seconds.filter(|_| self.attract.is_none() && !session.is_over())?;
        Some((limit * seconds(1.0)).saturating_sub(self.visit.as_ref().map_or(0, |visit| visit.ticks)))
    }

    pub fn draw(&self, canvas: &mut Canvas, session: Option<&Session>) {
        let (lang, left) = (canvas.lang(), self.idle_limit().saturating_sub(self.idle_ticks));
        let count = |ticks: u32| ticks.div_ceil(seconds(1.0));
        match (&self.attract, session) {
            (Some(_), _) if self.should_sleep() => {}
            (Some(attract), _) => {
                let demo = session.map(Session::info).map(|game| (game.short_title.get(lang), game.accent));
                let venue = self.venue.config.title.as_deref().map(|title| (title, &GOLD));
                invite(canvas, demo.or(venue), attract.ticks_left);
            }
            (None, Some(_)) if left <= WARNING_TICKS.min(self.idle_limit() / 2) => {
                warn(canvas, &fill!(text::STILL_THERE, lang, count = count(left)));
            }
            (None, Some(session)) => {
                if let Some(left) = self.ticks_left_in(session).filter(|&left| left <= LIMIT_WARNING_TICKS) {
                    warn(canvas, &fill!(text::TIME_LEFT, lang, count = count(left)));
                }
            }
            (None, None) => {}
        }
    }
}

fn warn(canvas: &mut Canvas, words: &dyn std::fmt::Display) {
    let mut safe = canvas.screen.safe;
    let rect = safe.cut_bottom(STRIP_HEIGHT).centered(canvas.width_of(Face::Bold, words) + 24, 28);
    canvas.panel(rect, &palette::NIGHT);
    canvas.label(rect, TextStyle::new(Face::Bold, GOLD[4]).centered(), words);
}

/// A strip across the foot of the screen, where it hides a game's hints, which are for a player.
fn invite(canvas: &mut Canvas, title: Option<(&str, &Ramp)>, ticks: u32) {
    let (lang, mut safe) = (canvas.lang(), canvas.screen.safe);
    let mut strip = safe.cut_bottom(STRIP_HEIGHT);
    canvas.fill_rect(strip, INK);
    canvas.fill_rect(Rect { h: 1, ..strip }, title.map_or(&GOLD, |(_, ramp)| ramp)[3]);
    let words = text::PRESS_TO_PLAY.get(lang);
    let color = if (ticks / seconds(0.75)).is_multiple_of(2) { GOLD[4] } else { PAPER };
    if let Some((title, ramp)) = title {
        let area = strip.cut_left(strip.w - Face::Bold.width(words) - 20).inset_xy(8, 0);
        canvas.label(area, art::title_style(title, ramp, area.w), title);
    }
    canvas.label(strip, TextStyle::new(Face::Bold, color).centered(), words);
}
