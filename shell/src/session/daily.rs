//! A play of a daily challenge. It starts as a newcomer's would, runs against the clock, and stores only its outcome.

use isocade_engine::Cue;
use isocade_engine::palette::{GOLD, GREEN, INK, PAPER, RED, Ramp, TEAL};
use isocade_engine::prelude::*;
use jiff::civil::Date;

use super::{Flow, Session};
use crate::cartridge::{Games, Progress};
use crate::daily::{Attempt, Challenge, LIMIT_TICKS};
use crate::hud;
use crate::play::Play;
use crate::store::{Outcome, Save, Shelf};
use crate::text::daily as text;

/// The goal is on show for this long at the start, and the time for this long before the end.
const OPENING_TICKS: u32 = seconds(4.0);
const CLOSING_TICKS: u32 = seconds(15.0);

/// Everyone plays from the same position, so only their tips come with them.
pub fn progress(games: Games, game: &GameInfo, shelf: &Shelf) -> Progress {
    Progress { profile: serde_json::Value::Null, ..shelf.progress(games, game.edition_id()) }
}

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
            progress(games, challenge.info(), shelf),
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
        if score_before < attempt.goal && score >= attempt.goal {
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
        self.play.restart(self.setup().clone(), Some(progress(self.play.games, self.info(), shelf)));
        self.attempt = self.attempt.map(|it| Attempt { ticks_left: LIMIT_TICKS, is_first: false, ..it });
        self.is_cut_short = false;
        self.show(None);
        self.flow =
            Flow { in_hand: self.flow.in_hand, earns_nothing: true, ..Flow::new(self.flow.input.clone()) };
    }
}

pub fn ending(attempt: Attempt, score: u32, lang: Lang) -> Ending {
    let banner = if score >= attempt.goal { text::MET } else { text::MISSED };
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
    let safe = canvas.screen.safe;
    canvas.fill_rect(Rect { h: 6, ..safe }, INK);
    let threads =
        [(attempt.ticks_left, LIMIT_TICKS, time_ramp(attempt, score)), (score, attempt.goal, &TEAL)];
    for (row, (part, whole, ramp)) in (0..).zip(threads) {
        let width = safe.w as u64 * u64::from(part.min(whole)) / u64::from(whole.max(1));
        canvas.fill_rect(Rect::new(safe.x, safe.y + 3 * row, width as i32, 2), ramp[4]);
    }
    if has_strip(attempt) {
        // A game with no place for a lesson has its buttons along the bottom.
        draw_strip(canvas, attempt, score, area.unwrap_or(Rect { h: safe.h / 3, ..safe }));
    }
}

fn time_ramp(attempt: Attempt, score: u32) -> &'static Ramp {
    match attempt.ticks_left {
        _ if score >= attempt.goal => &GREEN,
        ..=CLOSING_TICKS => &RED,
        _ => &GOLD,
    }
}

/// Says the score, the goal and the time, along the bottom of `area`.
pub fn draw_strip(canvas: &mut Canvas, attempt: Attempt, score: u32, area: Rect) {
    let (lang, ramp) = (canvas.lang(), time_ramp(attempt, score));
    let time = isocade_engine::minutes_and_seconds(attempt.ticks_left.div_ceil(seconds(1.0)));
    let (score, goal) = (lang.number(score.into()), lang.number(attempt.goal.into()));
    let words = fill!(text::PROGRESS, lang, score, goal, time);
    let plate = hud::strip(area, canvas.width_of(Face::Bold, &words) + 20);
    // Opaque, since it may lie over the game's own figures.
    canvas.fill_round_rect(plate, 6, INK);
    canvas.stroke_round_rect(plate, 6, 1, ramp[3]);
    canvas.label(plate, TextStyle::new(Face::Bold, PAPER).centered(), words);
}
