//! One tick of a session: who gets the input, and what follows from it.

use isocade_engine::input::Event;
use isocade_engine::prelude::*;
use isocade_engine::{Cue, Options};

use super::result::{self, Verdict};
use super::{Flow, Overlay, Session, hud, initials, join, next_seed};
use crate::menus::{dialog, settings};
use crate::store::{Initials, Score, Shelf};

const AUTOSAVE_TICKS: u32 = seconds(3.0);
const RESULT_GUARD_TICKS: u32 = seconds(0.3);
/// The music's gain behind the pause menu.
const PAUSED_MUSIC: f32 = 0.4;

impl Session {
    /// Advances a tick. Leaving for the launcher is asked for with [`Cue::Leave`].
    pub fn tick(&mut self, events: &[Event], screen: &mut Screen, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        self.tick = self.tick.saturating_add(1);
        self.is_fresh = false;
        self.flow.overlay_ticks = self.flow.overlay_ticks.saturating_add(1);
        let was_at_rest = events.is_empty() && self.game.is_still();
        let layout = if self.flow.overlay.is_some() { &self.overlay_layout } else { &self.play_layout };
        self.flow.input.update(events, screen, layout, cues);
        screen.device = self.device();

        let lost_focus = events.contains(&Event::Focus(false));
        let lost_pad = self.flow.input.lost_pad();
        match self.flow.overlay {
            None if !self.is_over() && (lost_pad || (lost_focus && self.info().real_time)) => {
                self.pause(shelf, cues)
            }
            None => self.tick_play(screen, shelf, cues),
            Some(overlay) => self.tick_overlay(overlay, screen, shelf, cues),
        }
        if self.is_paused() {
            cues.push(Cue::Music { tempo: 1.0, detune: 0.0, gain: PAUSED_MUSIC });
        }
        if lost_focus {
            self.autosave(shelf);
        } else if !was_at_rest && self.game.is_still() {
            // The host stops ticking a still game, so the periodic save would never come.
            self.autosave_if_changed(shelf);
        }
        self.lay_out(screen, shelf);
    }

    /// Keeps an unfinished play on the shelf.
    pub fn autosave(&self, shelf: &mut Shelf) {
        if self.is_worth_saving() {
            shelf.set_save(self.info().id, Some(self.save()));
        }
    }

    fn autosave_if_changed(&self, shelf: &mut Shelf) {
        if !self.is_over()
            && shelf.save(self.info().id).is_none_or(|stored| !stored.has_rules(self.game.rules()))
        {
            self.autosave(shelf);
        }
    }

    fn is_worth_saving(&self) -> bool {
        let has_not_begun = matches!(self.flow.overlay, Some(Overlay::Join(_))) && self.flow.played == 0;
        !has_not_begun && (!self.is_over() || self.game.can_carry_on())
    }

    fn chose(&self, id: &str) -> bool {
        self.flow.input.activations().any(|activation| activation.id == *id)
    }

    fn tick_play(&mut self, screen: &Screen, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        let input = &self.flow.input;
        let is_unclaimed = input.activations().next().is_none() && input.denied().is_none();
        if self.chose("pause") || (is_unclaimed && input.pressed(Key::Escape)) {
            self.pause(shelf, cues);
        } else if self.chose("restart") || (is_unclaimed && input.shortcut('r')) {
            self.ask_restart(shelf);
        } else if self.is_holding() {
            self.game.get_ready(&mut Tick::new(input, screen, cues));
        } else if self.flow.countdown > 0 {
            self.game.get_ready(&mut Tick::new(input, screen, cues));
            cues.extend(
                hud::countdown_sound(self.flow.countdown).map(|name| Cue::Sound(name, Tone::default())),
            );
            self.flow.countdown -= 1;
        } else {
            self.tick_game(true, screen, shelf, cues);
        }
    }

    fn tick_overlay(&mut self, overlay: Overlay, screen: &Screen, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        // A person is often still pressing as the game ends; only a letter is surely meant for the result.
        let is_too_soon = self.pace.counts_down
            && self.flow.overlay_ticks < RESULT_GUARD_TICKS
            && self.flow.input.shortcuts().trim().is_empty();
        match overlay {
            Overlay::Result if is_too_soon => self.tick_game(false, screen, shelf, cues),
            Overlay::Join(_) | Overlay::Pause | Overlay::Result if self.chose("quit") => {
                cues.push(Cue::Leave)
            }
            Overlay::Join(joined) => self.tick_join(joined, cues),
            Overlay::Pause | Overlay::Result if self.chose("restart") => self.ask_restart(shelf),
            Overlay::Pause if self.chose("settings") => self.show(Some(Overlay::Settings)),
            Overlay::Pause if self.chose("resume") => self.resume(),
            Overlay::Pause => {}
            Overlay::Settings if self.chose("back") => self.show(Some(Overlay::Pause)),
            Overlay::Settings => settings::apply(&self.flow.input, screen, shelf),
            Overlay::ConfirmRestart => match dialog::answer(&self.flow.input) {
                Some(true) => self.restart(self.setup.options.clone(), shelf),
                Some(false) => self.resume(),
                None => {}
            },
            Overlay::Result if self.chose("initials") => self.show(Some(Overlay::Initials(0))),
            Overlay::Result => {
                let verdict = self.flow.verdict.unwrap_or_default();
                cues.extend(result::sound(verdict, self.game.score(), self.flow.overlay_ticks));
                let action = self.ending.as_ref().and_then(|(_, ending)| ending.action.as_ref());
                // French players answer a question with `y` as readily as with `o`.
                let says_yes = self.flow.input.shortcut('y');
                let is_chosen =
                    action.is_some_and(|it| self.chose(it.id) || (says_yes && it.letter == Some('o')));
                self.tick_game(is_chosen, screen, shelf, cues);
            }
            Overlay::Initials(_) if self.chose("done") || self.flow.input.pressed(Key::Enter) => {
                self.show(Some(Overlay::Result));
                self.flow.overlay_ticks = result::SETTLE_TICKS;
            }
            Overlay::Initials(mut cursor) => {
                let verdict = self.flow.verdict.get_or_insert_default();
                verdict.initials = initials::edit(verdict.initials, &mut cursor, &self.flow.input, cues);
                let initials = verdict.initials;
                shelf.edit_records(self.info().id, |records| records.sign(&self.score_line(initials)));
                self.flow.overlay = Some(Overlay::Initials(cursor));
            }
        }
    }

    fn tick_join(&mut self, before: [bool; 2], cues: &mut Vec<Cue>) {
        let arrivals = join::arrivals(&self.flow.input);
        let joined = [0, 1].map(|player| before[player] || arrivals[player]);
        cues.extend((joined != before).then_some(Cue::Sound("ui-select", Tone::default())));
        match joined {
            [true, true] => self.resume(),
            _ => self.flow.overlay = Some(Overlay::Join(joined)),
        }
    }

    fn tick_game(&mut self, has_input: bool, screen: &Screen, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        let first_cue = cues.len();
        let mut tick = Tick::new(if has_input { &self.flow.input } else { &self.no_input }, screen, cues);
        self.game.tick(&mut tick);
        let focus = tick.requested_focus();
        self.flow.played = self.flow.played.saturating_add(1);
        if focus.is_some() && self.flow.overlay.is_none() {
            self.lay_out(screen, shelf);
            self.flow.input.set_focus(focus, &self.play_layout);
        }
        self.award_medals(shelf, cues);
        self.follow_status(screen.lang, shelf);
        if self.flow.played.is_multiple_of(AUTOSAVE_TICKS) {
            self.autosave_if_changed(shelf);
        }
        for cue in &cues[first_cue..] {
            self.grant(cue, shelf);
        }
    }

    /// Brings the shelf up to date after a move that was made without a tick.
    pub fn settle(&mut self, cues: &[Cue], lang: Lang, shelf: &mut Shelf) {
        self.award_medals(shelf, &mut Vec::new());
        self.follow_status(lang, shelf);
        cues.iter().for_each(|cue| self.grant(cue, shelf));
    }

    fn grant(&mut self, cue: &Cue, shelf: &mut Shelf) {
        match cue {
            Cue::Profile(profile) => {
                self.profile = profile.clone();
                shelf.set_profile(self.info().id, profile.clone());
            }
            Cue::Remember(key, value) => shelf.edit_records(self.info().id, |records| {
                records.options.insert((*key).to_owned(), value.clone());
            }),
            Cue::StartWith(key, value) => {
                let mut options = self.setup.options.clone();
                let changed = options.set(key, value);
                debug_assert_eq!(changed, Ok(()));
                shelf.edit_records(self.info().id, |records| {
                    records.options.insert((*key).to_owned(), value.clone())
                });
                self.restart(options, shelf);
            }
            _ => {}
        }
    }

    fn award_medals(&mut self, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        let announced = self.flow.new_medal.map(|(medal, ticks)| (medal, ticks + 1));
        self.flow.new_medal = announced.filter(|&(_, ticks)| ticks < hud::MEDAL_TICKS);
        let owned = shelf.records(self.info().id).map_or([false; 3], |records| records.medals);
        for (medal, _) in (0..).zip(self.game.medals()).filter(|&(_, earned)| earned) {
            let index = usize::from(medal);
            if !owned[index] {
                shelf.edit_records(self.info().id, |records| records.medals[index] = true);
                if !std::mem::replace(&mut self.flow.medals_won[index], true) {
                    self.flow.unannounced_medal = Some(medal);
                }
            }
        }
        if let Some(medal) = self.flow.unannounced_medal.take_if(|_| !self.game.is_in_suspense()) {
            self.flow.new_medal = Some((medal, 0));
            cues.push(Cue::Sound("ui-medal", Tone::default()));
        }
    }

    fn follow_status(&mut self, lang: Lang, shelf: &mut Shelf) {
        match (self.is_over(), self.flow.verdict) {
            // A score can still rise after the end, as when a player vouches for a word.
            (true, earlier) if earlier.is_none_or(|verdict| verdict.points != self.game.score()) => {
                let verdict = self.enter_score(shelf);
                let best_before = earlier.unwrap_or(verdict).best_before;
                self.flow.verdict = Some(Verdict { best_before, ..verdict });
                shelf.set_save(self.info().id, self.is_worth_saving().then(|| self.save()));
            }
            (false, Some(_)) => {
                self.flow.verdict = None;
                self.resume();
            }
            _ => {}
        }
        if self.is_over() && self.flow.overlay.is_none() && self.game.ending(lang).is_some() {
            self.show(Some(Overlay::Result));
        }
    }

    fn score_line(&self, initials: Initials) -> Score {
        let values = self.info().options.iter().map(|option| (option, self.setup.options.get(option.key)));
        let changed = values.filter(|(option, value)| *value != option.default);
        Score {
            points: self.game.score(),
            initials,
            options: changed.map(|(option, value)| (option.key.to_owned(), value.to_owned())).collect(),
            marked: self.game.ranking() == Ranking::Marked,
            seed: Some(self.setup.seed),
        }
    }

    fn enter_score(&self, shelf: &mut Shelf) -> Verdict {
        shelf.edit_records(self.info().id, |records| {
            let (score, best_before) = (self.score_line(records.initials), records.best());
            let place = if self.game.ranking() == Ranking::Unranked { None } else { records.enter(score) };
            let (points, initials) = (self.game.score(), records.initials);
            Verdict { points, place: place.map(|place| place as u8), best_before, initials }
        })
    }

    fn pause(&mut self, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        cues.push(Cue::Sound("ui-pause", Tone::default()));
        self.show(Some(Overlay::Pause));
        self.autosave(shelf);
    }

    fn resume(&mut self) {
        self.show(None);
        self.start_countdown();
    }

    pub(super) fn start_countdown(&mut self) {
        let is_running = self.info().real_time && !self.is_over() && !self.is_holding();
        self.flow.countdown = if self.pace.counts_down && is_running { hud::COUNTDOWN_TICKS } else { 0 };
    }

    fn show(&mut self, overlay: Option<Overlay>) {
        if self.flow.overlay.is_none() {
            self.flow.game_focus = self.flow.input.focus();
        }
        self.flow.overlay = overlay;
        self.flow.overlay_ticks = 0;
        self.flow.input.interrupt();
        self.flow.input.set_focus(None, &Layout::default());
    }

    fn ask_restart(&mut self, shelf: &mut Shelf) {
        if self.game.stake() == Stake::Nothing {
            self.restart(self.setup.options.clone(), shelf);
        } else {
            self.show(Some(Overlay::ConfirmRestart));
        }
    }

    fn restart(&mut self, options: Options, shelf: &mut Shelf) {
        self.setup = Setup { seed: next_seed(self.setup.seed), options };
        self.game.restart(&self.setup, &self.profile);
        self.resume();
        // Someone who restarts has had the lesson.
        let played = self.flow.played.min(hud::LESSON_TICKS);
        self.flow = Flow { played, countdown: self.flow.countdown, ..Flow::new(self.flow.input.clone()) };
        shelf.set_save(self.info().id, None);
    }
}
