//! One tick of a session: who gets the input, and what follows from it.

use isocade_engine::input::Event;
use isocade_engine::input::Station;
use isocade_engine::prelude::*;
use isocade_engine::{Cue, Options};

use super::lobby::Lobby;
use super::result::{self, Verdict};
use super::{Flow, Overlay, Session, initials, join, next_seed};
use crate::cartridge::Progress;
use crate::menus::{dialog, settings, words};
use crate::store::{Settings, Shelf};
use crate::tape::Tape;

const CHECKPOINT_TICKS: u32 = seconds(3.0);
const RESULT_GUARD_TICKS: u32 = seconds(0.3);
/// Of four people, one is always still pressing.
const PARTY_RESULT_GUARD_TICKS: u32 = seconds(1.5);
/// A result that has been up this long has been seen.
const RESULT_SEEN_TICKS: u32 = seconds(1.0);
/// The music's gain behind the pause menu.
const PAUSED_MUSIC: f32 = 0.4;

impl Session {
    /// Advances a tick. Leaving for the launcher is asked for with [`Cue::Leave`].
    pub fn tick(&mut self, events: &[Event], screen: &mut Screen, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        self.tick = self.tick.saturating_add(1);
        self.is_fresh = false;
        self.flow.in_hand = self.flow.in_hand.saturating_add(1);
        self.flow.overlay_ticks = self.flow.overlay_ticks.saturating_add(1);
        let was_at_rest = events.is_empty() && self.play.machine.activity().is_still;
        let layout = if self.flow.overlay.is_some() { &self.overlay_layout } else { &self.play.layout };
        self.tape.focus = self.flow.input.focus();
        self.flow.input.seat(self.play.machine.roster().seating());
        self.flow.input.update(events, screen, layout, cues);
        screen.device = self.device();

        let lost_focus = events.contains(&Event::Focus(false));
        let lost_pad = self.flow.input.lost_pad();
        for event in events {
            if let Event::Unplug(pad) = *event {
                self.vacate(Station::Pad(pad), shelf);
            }
        }
        let was_in_play = self.flow.overlay.is_none();
        match self.flow.overlay {
            None if !self.is_over()
                && (lost_pad || (lost_focus && (self.info().real_time || self.is_timed()))) =>
            {
                self.pause(shelf, cues)
            }
            None => {
                let is_press =
                    |event: &Event| !matches!(event, Event::Focus(_) | Event::Resize(_) | Event::Insets(_));
                self.is_untouched &= !events.iter().any(is_press);
                self.tick_play(screen, shelf, cues)
            }
            Some(overlay) => self.tick_overlay(overlay, screen, shelf, cues),
        }
        self.follow_hold(events, was_in_play, screen);
        if self.is_rewinding() && self.flow.hold.is_none() {
            self.stop_rewinding(shelf);
            if (lost_focus || lost_pad) && !self.is_over() {
                self.pause(shelf, cues);
            }
        }
        if self.is_paused() {
            cues.push(Cue::Music { tempo: 1.0, detune: 0.0, gain: PAUSED_MUSIC });
        }
        if lost_focus {
            self.autosave(shelf);
        } else if !was_at_rest && self.play.machine.activity().is_still {
            // The host stops ticking a still game, so the periodic save would never come.
            self.checkpoint_if_changed(shelf);
        }
        self.lay_out(screen, shelf);
    }

    /// Ends the play where it stands. Its score counts, and it cannot be continued.
    pub fn cut_short(&mut self, shelf: &mut Shelf) {
        self.is_cut_short = true;
        self.follow_status(shelf);
        self.leave_place(shelf);
        self.show(Some(Overlay::Result));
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
        } else if self.play.is_held() {
            self.advance(true, screen, shelf, cues);
        } else {
            self.tick_game(true, screen, shelf, cues);
        }
    }

    fn tick_overlay(&mut self, overlay: Overlay, screen: &Screen, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        // A person is often still pressing as the game ends; only a letter is surely meant for the result.
        let guard_ticks = match self.play.people() {
            _ if self.is_cup() => result::SETTLE_TICKS,
            2.. => PARTY_RESULT_GUARD_TICKS,
            _ => RESULT_GUARD_TICKS,
        };
        let is_too_soon = self.play.pace.counts_down
            && self.flow.overlay_ticks < guard_ticks
            && self.flow.input.shortcuts().trim().is_empty();
        match overlay {
            Overlay::Result if is_too_soon => self.tick_game(false, screen, shelf, cues),
            Overlay::Result if self.chose("quit") => {
                self.dismiss_result();
                cues.push(Cue::Leave);
            }
            Overlay::Lobby(_) if self.flow.input.pressed(Key::Escape) => cues.push(Cue::Leave),
            Overlay::Join(_) | Overlay::Lobby(_) | Overlay::Pause if self.chose("quit") => {
                cues.push(Cue::Leave)
            }
            Overlay::Join(joined) => self.tick_join(joined, cues),
            Overlay::Lobby(lobby) => self.tick_lobby(lobby, shelf, cues),
            Overlay::Pause | Overlay::Result if self.chose("restart") => self.ask_restart(shelf),
            Overlay::Pause if self.chose("settings") => self.show(Some(Overlay::Settings)),
            Overlay::Pause if self.chose("resume") => self.resume(),
            Overlay::Pause if self.chose("reminder") => self.show(Some(Overlay::Reminder)),
            Overlay::Reminder | Overlay::Settings if self.chose("back") => self.show(Some(Overlay::Pause)),
            Overlay::Pause if self.chose("read") => self.show(Some(Overlay::Reader(0))),
            Overlay::Reader(_) if self.chose("back") => self.show(Some(Overlay::Pause)),
            Overlay::Reader(page) => {
                let step = i32::from(self.chose("page-on")) - i32::from(self.chose("page-back"));
                self.flow.overlay = Some(Overlay::Reader(page.wrapping_add(step)));
            }
            Overlay::Settings if self.chose("access") => self.show(Some(Overlay::Access)),
            Overlay::Access if self.chose("back") => self.show(Some(Overlay::Settings)),
            Overlay::Pause | Overlay::Reminder => {}
            Overlay::Rewind => self.tick_rewind(cues),
            Overlay::Sharing => self.tick_sharing(shelf, cues),
            Overlay::Replay { .. } => self.tick_replay(cues),
            Overlay::Result if self.chose("rewind") => self.rewind_loss(cues),
            Overlay::Result if self.chose("share") => self.open_sharing(),
            Overlay::Settings | Overlay::Access => settings::apply(&self.flow.input, screen, shelf),
            Overlay::ConfirmRestart { is_over_result } => match dialog::answer(&self.flow.input) {
                Some(true) => self.restart(self.setup().options.clone(), shelf),
                Some(false) if is_over_result => self.return_to_result(),
                Some(false) => self.show(Some(Overlay::Pause)),
                None => {}
            },
            Overlay::Result if self.chose("initials") => self.show(Some(Overlay::Initials(0))),
            Overlay::Result => {
                let verdict = self.flow.verdict.unwrap_or_default();
                cues.extend(result::sound(verdict, self.play.standing().score, self.flow.overlay_ticks));
                if self.flow.overlay_ticks >= RESULT_SEEN_TICKS && !self.flow.has_shown_result {
                    self.flow.has_shown_result = true;
                    self.checkpoint(shelf);
                }
                let action = self.ending.as_ref().and_then(|(_, ending)| ending.action.as_ref());
                // Players in any language answer a question with `y` as readily as with their own letter.
                let says_yes = self.flow.input.shortcut('y');
                let is_chosen = action.is_some_and(|it| {
                    self.chose(it.id) || (says_yes && it.letter == Some(words::yes_letter(screen.lang)))
                });
                self.tick_game(is_chosen, screen, shelf, cues);
            }
            Overlay::Initials(_)
                if (self.chose("done") || self.flow.input.pressed(Key::Enter))
                    && self.initials().is_decent() =>
            {
                self.return_to_result();
                self.checkpoint(shelf);
            }
            Overlay::Initials(mut cursor) => {
                let verdict = self.flow.verdict.get_or_insert_default();
                verdict.initials = initials::edit(verdict.initials, &mut cursor, &self.flow.input, cues);
                let initials = verdict.initials;
                self.sign(initials.or_blank(), shelf);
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

    /// Frees the seat of a `station` that is gone, for it or any other to take.
    fn vacate(&mut self, station: Station, shelf: &mut Shelf) {
        let roster = *self.play.machine.roster();
        let has_seat = roster.people() > 1 && roster.players.iter().any(|it| it.station == Some(station));
        if has_seat && !self.is_over() && matches!(self.flow.overlay, None | Some(Overlay::Pause)) {
            self.show(Some(Overlay::Lobby(Lobby::seated(roster))));
            self.autosave(shelf);
        }
        if let Some(Overlay::Lobby(lobby)) = &mut self.flow.overlay {
            lobby.lose(station);
        }
    }

    fn tick_lobby(&mut self, mut lobby: Lobby, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        let Some(roster) = lobby.tick(&self.flow.input, &shelf.settings().regulars, cues) else {
            return self.flow.overlay = Some(Overlay::Lobby(lobby));
        };
        if lobby.is_for_new_play() {
            let mut setup = self.setup().clone();
            setup.options.set("players", &roster.people().to_string()).expect("a party takes one to four");
            self.play.restart(setup, Some(self.fresh_progress(shelf)));
        }
        self.play.machine.seat(roster);
        shelf.edit_settings(|settings| settings.welcome(&roster));
        self.resume();
    }

    /// Ticks the play and does what it asks, whether or not its clock is held.
    fn advance(&mut self, has_input: bool, screen: &Screen, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        let first_cue = cues.len();
        let focus = self.play.tick(if has_input { &self.flow.input } else { &self.no_input }, screen, cues);
        if focus.is_some() && self.flow.overlay.is_none() {
            self.lay_out(screen, shelf);
            self.flow.input.set_focus(focus, &self.play.layout);
        }
        // First, so that a save made on this tick carries this tick's profile.
        self.keep_what_is_cued(&cues[first_cue..], shelf);
        self.award_medals(shelf, cues);
    }

    fn tick_game(&mut self, has_input: bool, screen: &Screen, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        if self.is_cut_short {
            return;
        }
        let (first_cue, score_before) = (cues.len(), self.play.standing().score);
        self.is_slowed |= self.is_clock_running() && shelf.settings().speed < Settings::FULL_SPEED;
        self.uncounted = self.uncounted.saturating_add((!self.is_over()).into());
        if self.play.machine.activity().awaits_first_move {
            self.tape = Tape::default();
        } else if self.has_tape(screen) {
            self.tape.record(&self.play, if has_input { &self.flow.input } else { &self.no_input }, screen);
        }
        self.advance(has_input, screen, shelf, cues);
        self.count_down_attempt(shelf, cues, score_before);
        if self.follow_status(shelf) {
            self.checkpoint(shelf);
            shelf.hurry();
        } else if self.play.clock.played.is_multiple_of(CHECKPOINT_TICKS) {
            self.checkpoint_if_changed(shelf);
        }
        if let Some(Cue::StartWith(key, value)) =
            cues[first_cue..].iter().find(|it| matches!(it, Cue::StartWith(..)) && !self.is_challenge())
        {
            let mut options = self.setup().options.clone();
            let changed = options.set(key, value);
            debug_assert_eq!(changed, Ok(()));
            self.restart(options, shelf);
        }
    }

    /// Brings the records and the profile up to date after a move that was made without a tick.
    pub fn settle(&mut self, cues: &[Cue], shelf: &mut Shelf) {
        self.is_untouched = false;
        self.keep_what_is_cued(cues, shelf);
        self.award_medals(shelf, &mut Vec::new());
        self.follow_status(shelf);
    }

    fn keep_what_is_cued(&mut self, cues: &[Cue], shelf: &mut Shelf) {
        for cue in cues {
            match cue {
                Cue::Profile(profile) => self.keep_profile(profile, shelf),
                Cue::Tips(tips) if !self.flow.earns_nothing => {
                    shelf.note_tips(self.info().edition_id(), tips)
                }
                // The same seed comes again only in a challenge.
                Cue::Run(run)
                    if !self.is_bots
                        && self.attempt.is_none()
                        && (run.course.is_stage() || self.to_beat.is_some()) =>
                {
                    shelf.edit_ghosts(self.info().edition_id(), |ghosts| ghosts.enter(run))
                }
                Cue::Remember(key, value) | Cue::StartWith(key, value) if !self.flow.earns_nothing => {
                    shelf.choose_option(self.info().id, key, value)
                }
                _ => {}
            }
        }
    }

    /// Says whether the game has just been decided, or its final score changed.
    pub(super) fn follow_status(&mut self, shelf: &mut Shelf) -> bool {
        // A score can still rise after the end, as when a player vouches for a word.
        let is_news =
            self.is_over() && self.flow.verdict.is_none_or(|it| it.points != self.play.standing().score);
        if is_news {
            let verdict = self.enter_score(shelf);
            let best_before = self.flow.verdict.unwrap_or(verdict).best_before;
            self.flow.verdict = Some(Verdict { best_before, ..verdict });
        } else if !self.is_over() && self.flow.verdict.take().is_some() {
            self.flow.has_shown_result = false;
            self.resume();
        }
        if self.flow.overlay.is_none() && self.play.machine.is_result_due() {
            self.keep_attempt(None, shelf);
            self.show(Some(Overlay::Result));
        }
        is_news
    }

    pub(super) fn return_to_result(&mut self) {
        self.show(Some(Overlay::Result));
        self.flow.overlay_ticks = result::SETTLE_TICKS;
    }

    fn pause(&mut self, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        cues.push(Cue::Sound("ui-pause", Tone::default()));
        self.show(Some(Overlay::Pause));
        self.autosave(shelf);
    }

    pub(super) fn resume(&mut self) {
        self.show(None);
        self.play.start_countdown();
    }

    pub(super) fn show(&mut self, overlay: Option<Overlay>) {
        if self.flow.overlay.is_none() {
            self.flow.game_focus = self.flow.input.focus();
        }
        self.flow.overlay = overlay;
        self.flow.overlay_ticks = 0;
        self.flow.input.interrupt();
        self.flow.input.set_focus(None, &Layout::default());
    }

    fn ask_restart(&mut self, shelf: &mut Shelf) {
        let is_free = match self.attempt {
            Some(attempt) => !attempt.is_first || !self.is_attempting(),
            None => self.play.standing().stake == Stake::Nothing || self.is_cut_short,
        };
        if is_free {
            self.restart(self.setup().options.clone(), shelf);
        } else {
            let is_over_result = self.flow.overlay == Some(Overlay::Result);
            self.show(Some(Overlay::ConfirmRestart { is_over_result }));
        }
    }

    fn restart(&mut self, options: Options, shelf: &mut Shelf) {
        if self.attempt.is_some() {
            return self.practise(shelf);
        }
        let is_kept = self.play.standing().stake == Stake::Kept;
        self.make_way(shelf);
        // After a bot's play the new one is the person's own, so nothing carries over.
        let progress = self.flow.earns_nothing.then(|| self.fresh_progress(shelf));
        let seed = if self.is_challenge() { self.setup().seed } else { next_seed(self.setup().seed) };
        self.is_bots &= progress.is_none();
        self.start_again(Setup { seed, options }, progress);
        self.is_untouched = !is_kept;
    }

    fn fresh_progress(&self, shelf: &Shelf) -> Progress {
        let progress = if self.is_challenge() { Shelf::newcomers_progress } else { Shelf::progress };
        progress(shelf, self.play.games, self.info().edition_id())
    }

    /// Stores what this play has at stake, before another takes its place.
    pub(super) fn make_way(&mut self, shelf: &mut Shelf) {
        let stake = self.play.standing().stake;
        if stake == Stake::Run {
            self.enter_score(shelf);
        }
        match stake {
            Stake::Play | Stake::Run => self.put_away(shelf),
            Stake::Kept if self.flow.earns_nothing => self.put_away(shelf),
            Stake::Kept | Stake::Nothing => self.leave_place(shelf),
        }
    }

    pub(super) fn start_again(&mut self, setup: Setup, progress: Option<Progress>) {
        self.play.restart(setup, progress);
        (self.is_untouched, self.is_cut_short, self.is_slowed, self.is_rewound) = (true, false, false, false);
        if self.to_beat.is_some() {
            self.play.clock.played = 0;
        }
        (self.uncounted, self.tape, self.offer) = (0, Tape::default(), None);
        self.show(None);
        let (in_hand, earns_nothing) = (self.flow.in_hand, self.is_challenge());
        self.flow = Flow { in_hand, earns_nothing, ..Flow::new(self.flow.input.clone()) };
    }
}
