//! A play of a daily challenge. It starts as a newcomer's would, runs against the clock, and stores only its outcome.

use isocade_engine::Cue;
use isocade_engine::palette::{GOLD, GREEN, RED, Ramp, TEAL};
use isocade_engine::prelude::*;
use jiff::civil::Date;

use super::Session;
use crate::cartridge::Games;
use crate::daily::{Attempt, Challenge, LIMIT_TICKS};
use crate::hud;
use crate::play::Play;
use crate::store::{Outcome, Save, Shelf};
use crate::text::daily as text;

/// The goal is on show for this long at the start, and the time for this long before the end.
const OPENING_TICKS: u32 = seconds(4.0);
const CLOSING_TICKS: u32 = seconds(15.0);

impl Session {
    /// The first attempt at `challenge`, begun or carried on; or, once that is over, a practice.
    pub fn daily(games: Games, challenge: Challenge, date: Date, number: usize, shelf: &Shelf) -> Self {
        let outcome = shelf.dailies().outcome(date, number);
        let save = outcome.and_then(|it| Save::open(it.save.clone()?, challenge.game.info).ok());
        if let Some(session) = save.and_then(|save| Self::restore(games, challenge.game, &save, shelf).ok()) {
            return session;
        }
        let (goal, is_first) = (challenge.goal, outcome.is_none_or(|it| it.save.is_some()));
        let (cartridge, progress) = (
            challenge.game.edition(challenge.setup.options.mode().id),
            shelf.newcomers_progress(games, challenge.info().edition_id()),
        );
        let mut session = Self::around(Play::new(cartridge, challenge.setup, progress));
        session.attempt =
            Some(Attempt { date, number: number as u8, goal, ticks_left: LIMIT_TICKS, is_first });
        session.flow.earns_nothing = true;
        session
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.attempt
    }

    /// Whether a challenge goes on. A decided game with no result coming still does, as after a run of a machine that
    /// missed, or while words can be vouched for.
    pub(super) fn is_attempting(&self) -> bool {
        let has_ended = self.play.is_over() && self.play.machine.activity().result_delay.is_some();
        self.attempt.is_some() && !self.is_cut_short && !has_ended
    }

    /// Lets a tick of play pass.
    pub(super) fn count_down_attempt(&mut self, shelf: &mut Shelf, cues: &mut Vec<Cue>, score_before: u32) {
        let (goes_on, score) = (self.is_attempting(), self.play.standing().score);
        let Some(attempt) = self.attempt.as_mut() else { return };
        if !attempt.is_met_by(score_before) && attempt.is_met_by(score) {
            cues.push(Cue::Sound("ui-medal", Tone::default()));
        }
        attempt.ticks_left = attempt.ticks_left.saturating_sub(goes_on.into());
        if attempt.ticks_left == 0 && goes_on {
            self.cut_short(shelf);
            self.autosave(shelf);
        }
    }

    /// Stores how a first attempt stands, with its `save` if it goes on.
    pub(super) fn keep_attempt(&self, save: Option<Save>, shelf: &mut Shelf) {
        let Some(Attempt { date, number, goal, .. }) = self.attempt.filter(|it| it.is_first && !self.is_bots)
        else {
            return;
        };
        let outcome =
            Outcome { score: self.play.standing().score, goal, save: save.map(|save| save.document()) };
        shelf.edit_dailies(|dailies| dailies.follow(date, number.into(), outcome));
    }

    /// Ends this attempt, and practises the same challenge.
    pub(super) fn practise(&mut self, shelf: &mut Shelf) {
        self.keep_attempt(None, shelf);
        let progress = shelf.newcomers_progress(self.play.games, self.info().edition_id());
        self.attempt = self.attempt.map(|it| Attempt { ticks_left: LIMIT_TICKS, is_first: false, ..it });
        self.start_again(self.setup().clone(), Some(progress));
    }
}

pub fn ending(attempt: Attempt, score: u32, lang: Lang) -> Ending {
    let banner = if attempt.is_met_by(score) { text::MET } else { text::MISSED };
    let detail = if attempt.is_first { text::IT_COUNTS } else { text::ONLY_PRACTICE };
    Ending::new(banner.get(lang))
        .detail(detail.get(lang))
        .figure(text::GOAL.get(lang), lang.number(attempt.goal.into()))
}

/// Whether the strip that says the goal or the time is up, in the place of the lesson.
pub fn has_strip(attempt: Attempt) -> bool {
    !(CLOSING_TICKS + 1..=LIMIT_TICKS - OPENING_TICKS).contains(&attempt.ticks_left)
}

/// Two threads along the top: the time left, and the score against the goal. Games fill their corners, so there is no
/// room for more.
pub fn draw(canvas: &mut Canvas, attempt: Attempt, score: u32, area: Option<Rect>) {
    hud::draw_thread(canvas, 0, attempt.ticks_left as f32 / LIMIT_TICKS as f32, time_ramp(attempt, score));
    hud::draw_thread(canvas, 1, score as f32 / attempt.goal.max(1) as f32, &TEAL);
    if has_strip(attempt) {
        draw_strip(canvas, attempt, score, hud::room_for_strip(&canvas.screen, area));
    }
}

fn time_ramp(attempt: Attempt, score: u32) -> &'static Ramp {
    match attempt.ticks_left {
        _ if attempt.is_met_by(score) => &GREEN,
        ..=CLOSING_TICKS => &RED,
        _ => &GOLD,
    }
}

/// Says the score, the goal and the time, along the bottom of `area`.
pub fn draw_strip(canvas: &mut Canvas, attempt: Attempt, score: u32, area: Rect) {
    let (lang, ramp) = (canvas.lang(), time_ramp(attempt, score));
    let time = isocade_engine::minutes_and_seconds(attempt.ticks_left.div_ceil(seconds(1.0)));
    let (score, goal) = (lang.number(score.into()), lang.number(attempt.goal.into()));
    hud::draw_strip(canvas, area, ramp, fill!(text::PROGRESS, lang, score, goal, time));
}
