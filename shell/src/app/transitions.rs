//! Going from the menus into play and back.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use isocade_engine::input::Event;
use isocade_engine::prelude::*;
use isocade_engine::{Cue, Insets, Options};

use super::history::History;
use super::kiosk_state::KioskState;
use super::{App, Clip};
use crate::cup::find_playable;
use crate::kiosk::Venue;
use crate::launch::MENU;
use crate::menus::{MenuAction, Menus, TitleCard, words};
use crate::script::{Header, Recorder};
use crate::session::{Session, next_seed};
use crate::store::{Imported, Slot};
use crate::text;
use crate::{Cartridge, Entry, Launch, LaunchError, Output, VERSION};

/// The seed that the menus deal after `seed`. Inverted, so that it is not the one that restarting would.
fn seed_from_menus(seed: u64) -> u64 {
    next_seed(!seed)
}

impl App {
    pub(super) fn open(&mut self, game: &'static Cartridge, launch: &Launch) -> Result<(), LaunchError> {
        let stored = launch.slot_of_saved_play(game);
        match (launch.entry, launch.saved_play(game)?) {
            (Entry::Play, None) => {
                let session = self.new_session(game, launch.set_options(Options::new(game.info.options))?);
                self.enter(session);
            }
            (Entry::Play, Some(mut session)) => {
                self.ticks = session.ticks();
                self.seed = seed_from_menus(session.setup().seed);
                session.play.pace = self.pace;
                stored.into_iter().for_each(|slot| session.take_up(slot, &mut self.shelf));
                if session.is_bots() {
                    self.store_no_awards(session.info().edition_id());
                }
                self.session = Some(session);
            }
            (Entry::TitleCard, Some(_)) if stored.is_some() => {
                stored.into_iter().for_each(|it| self.continue_play(game, it))
            }
            (Entry::TitleCard, Some(session))
                if self.shelf.in_progress(game.info.id, session.mode()).is_none() =>
            {
                self.begin_play(session)
            }
            (Entry::TitleCard, loaded) => {
                let mut card = TitleCard::new(game, &self.shelf, self.menus.device());
                card.options = launch.set_options(card.options)?;
                loaded.into_iter().for_each(|session| card.offer(session));
                self.menus.show_title(card, &self.screen(), &self.shelf);
            }
        }
        Ok(())
    }

    pub(super) fn carry_out(&mut self, action: MenuAction) {
        match action {
            MenuAction::Play(game, options) => {
                let session = self.new_session(game, options);
                self.begin_play(session);
            }
            MenuAction::Load(session) => self.begin_play(*session),
            MenuAction::Continue(game, slot) => self.continue_play(game, slot),
            MenuAction::Daily(challenge, date, number) => {
                self.enter(Session::daily(self.games, challenge, date, number, &self.shelf))
            }
            MenuAction::Accept(invitation) => {
                let session = Session::challenge(self.games, *invitation, &mut self.shelf);
                self.begin_play(session);
            }
            MenuAction::Refuse(refusal) => {
                return self.notify(text::challenge::REFUSED, refusal.cause().get(self.lang).to_owned());
            }
            MenuAction::Import(text) => {
                match self.import(&text) {
                    Ok(Imported { plays_left_out: 0 }) => self.inform(text::transfer::DONE, String::new()),
                    Ok(_) => {
                        self.inform(text::transfer::DONE, text::transfer::NO_ROOM.get(self.lang).to_owned())
                    }
                    Err(error) => {
                        self.notify(text::transfer::REFUSED, error.summary().get(self.lang).to_owned())
                    }
                }
                return;
            }
            MenuAction::Quit => self.outputs.push(Output::Quit),
            MenuAction::ShutDown => {
                self.wants_shutdown = true;
                self.outputs.push(Output::Quit);
            }
            MenuAction::AdmitOwner => self.with_kiosk(|app, kiosk| app.admit_owner(kiosk)),
            MenuAction::Reopen => self.with_kiosk(|app, kiosk| app.clear_up(kiosk)),
            MenuAction::Choose(choices) => {
                self.with_kiosk(|app, kiosk| app.take_choices(kiosk, choices));
                return self.lay_out();
            }
        }
        self.display.fade_in();
        self.lay_out();
    }

    fn with_kiosk(&mut self, work: impl FnOnce(&mut Self, &mut KioskState)) {
        if let Some(mut kiosk) = self.kiosk.take() {
            work(self, &mut kiosk);
            self.kiosk = Some(kiosk);
        }
    }

    /// Continues the latest play of the game `id`, if it has one, as after a page's reload. A real-time game
    /// waits in its pause menu.
    pub fn resume(&mut self, id: &str) {
        let Some((game, (slot, _))) = find_playable(self.games, id).zip(self.shelf.latest(id)) else {
            return;
        };
        self.guarded(|app| app.carry_out(MenuAction::Continue(game, slot)));
        // By events, so that the recording holds the pause.
        self.tick(&[false, true].map(Event::Focus));
    }

    /// Does what the Back button of a phone or a browser asks. Returns false at the launcher, where the player
    /// means to leave the program.
    pub fn back(&mut self) -> bool {
        if self.is_at_launcher() {
            return false;
        }
        // Escape would resume here, and then Back would never lead out of a game.
        if self.session.as_ref().is_some_and(Session::shows_pause_menu) {
            let cues = [Cue::Sound("ui-back", Tone::default())];
            self.cue_player.perform(&cues, self.on_stage(), self.shelf.settings(), &mut self.outputs);
            self.guarded(Self::leave);
        } else {
            self.tick(&[true, false].map(|down| Event::Key { key: Key::Back, down }));
        }
        true
    }

    fn continue_play(&mut self, game: &'static Cartridge, slot: Slot) {
        match Session::from_shelf(self.games, game, slot, &mut self.shelf) {
            Some(Ok(mut session)) => {
                session.take_up(slot, &mut self.shelf);
                self.begin_play(session);
            }
            Some(Err(cause)) => {
                self.notify(text::UNPLAYABLE_SAVE, words::unplayable(self.shelf.own(slot), &cause, self.lang))
            }
            None => {}
        }
    }

    /// Keeps what a bot earns in the game or edition `id` from being stored, for the rest of this run.
    pub(super) fn store_no_awards(&mut self, id: &'static str) {
        // What was earned before the bot came is the player's.
        self.shelf.hurry();
        self.shelf.flush(&mut self.outputs);
        [Slot::Records(id), Slot::Profile(id)].into_iter().for_each(|slot| self.shelf.detach(slot));
    }

    pub(super) fn new_session(&mut self, game: &'static Cartridge, options: Options) -> Session {
        let setup = Setup { seed: self.seed, options: options.fitted() };
        self.seed = seed_from_menus(self.seed);
        Session::new(self.games, game, setup, &self.shelf)
    }

    /// Enters a play that the player has chosen, which the launcher will offer to continue.
    fn begin_play(&mut self, mut session: Session) {
        session.claim_place(&mut self.shelf);
        if session.is_bots() {
            self.inform(text::BOTS_PLAY, String::new());
        }
        self.shelf.edit_settings(|settings| settings.last_game = Some(session.info().id.to_owned()));
        self.enter(session);
        // A script that has come through the menus meets what a person would.
        self.session.iter_mut().filter(|_| !self.is_attended).for_each(Session::open_lobby);
    }

    fn enter(&mut self, mut session: Session) {
        session.play.pace = self.pace;
        session.hand_over(self.menus.device());
        self.menus.drop_backdrop();
        self.session = Some(session);
        // A kiosk records nothing: a script would hold all that is typed, the exit code included.
        if self.is_attended && self.kiosk.is_none() {
            self.history = Some(match self.history.take() {
                Some(history) => history.carry_on(self.begin_recording()),
                None if self.records_whole_visit => History::new(self.begin_whole_visit()),
                None => History::new(self.begin_recording()),
            });
        }
    }

    fn begin_whole_visit(&mut self) -> Recorder {
        // As a replay will deal the seeds of later plays.
        self.seed = self.session.as_ref().map_or(self.seed, |session| seed_from_menus(session.setup().seed));
        self.recorder(None)
    }

    pub(super) fn leave(&mut self) {
        self.store_play();
        if let Some(session) = self.session.take() {
            let (device, screen) = (session.device(), self.screen());
            match session.attempt() {
                Some(attempt) => self.menus.return_to_dailies(attempt.date, device, &screen, &self.shelf),
                None => self.menus.return_from(session.info(), device, &screen, &self.shelf),
            }
            self.display.fade_in();
            self.lay_out();
        }
    }

    /// Drops whatever is going on, and shows the launcher as it is at the start.
    pub(super) fn show_launcher(&mut self, venue: Option<&Arc<Venue>>, device: Device) {
        (self.session, self.history) = (None, None);
        self.menus = Menus::new(self.games, venue.cloned(), device, self.is_attended);
        self.menus.go_home(None, &self.screen(), &self.shelf);
        self.display.fade_in();
        self.lay_out();
    }

    /// Runs `work`. If a game panics in it while a person plays, they go back to the launcher with their
    /// last autosave, and the host gets a script that repeats the fault. In a script, the panic is the result.
    pub(super) fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        if !self.is_attended {
            return work(self);
        }
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            let game = self.playing().or_else(|| self.menus.game());
            let script = self.history.take().map(|history| history.script_to_now());
            self.outputs
                .extend(game.zip(script).map(|(game, script)| Output::Crash { game: game.id, script }));
            self.show_launcher(self.menus.venue().as_ref(), self.device());
            self.notify(text::CRASHED, game.map_or("", |game| game.title.get(self.lang)).to_owned());
        }
    }

    /// Stores the play in progress and ends its recording. A host calls this before it exits.
    pub fn close(&mut self) {
        self.kiosk.iter_mut().flat_map(|it| &mut it.visit).for_each(|visit| visit.store(&mut self.shelf));
        self.shelf.hurry();
        match &mut self.session {
            // A play that has had no tick is not worth another's place.
            Some(session) if session.is_fresh() => return,
            Some(session) if session.is_bots() => session.dismiss_result(),
            _ => {}
        }
        self.store_play();
    }

    fn store_play(&mut self) {
        let Some(session) = &mut self.session else { return };
        let game = session.info().id;
        session.autosave(&mut self.shelf);
        self.outputs.extend(self.history.as_ref().map(|it| Output::Replay { game, script: it.script() }));
        self.history.take_if(|_| !self.records_whole_visit);
    }

    /// The last ten seconds of the play in progress, if a person is playing.
    pub fn clip(&self) -> Option<Clip> {
        self.history.as_ref().filter(|_| self.session.is_some()).map(History::clip)
    }

    pub(super) fn renew_snapshot(&mut self) {
        if let Some(mut history) = self.history.take_if(|it| it.needs_snapshot() && self.session.is_some()) {
            history.add_snapshot(self.begin_recording());
            self.history = Some(history);
        }
    }

    /// A recorder whose header starts a script from exactly here: in play, or before the first tick.
    pub fn begin_recording(&self) -> Recorder {
        self.recorder(self.playing())
    }

    /// `only` is the game that the script will stay in, if it need not carry what is stored for the others.
    fn recorder(&self, only: Option<&GameInfo>) -> Recorder {
        let session = self.session.as_ref();
        let mut header = Header {
            version: Some(VERSION.to_owned()),
            game: Some(session.map_or(MENU, |session| session.info().id).to_owned()),
            seed: Some(session.map_or(self.seed, |session| session.setup().seed)),
            size: Some(self.display.size),
            lang: Some(self.lang),
            date: self.shelf.today,
            countdown: self.pace.counts_down,
            hold: self.pace.holds,
            rewind: self.pace.rewinds,
            kiosk: self.is_kiosk,
            attract: self
                .kiosk
                .as_ref()
                .filter(|_| session.is_none())
                .map(|kiosk| kiosk.venue.config.idle_seconds),
            device: Some(self.device()).filter(|&device| device != Device::Keyboard),
            stored: self.shelf.recorded_documents(
                self.games,
                only.map(GameInfo::edition_id),
                self.system_reduced_motion,
            ),
            ..Header::default()
        };
        match session {
            Some(session) if session.is_fresh() => {
                header.options.extend(session.setup().options.values().clone())
            }
            Some(session) => header.state = Some(session.save().document()),
            None => {}
        }
        let insets = Some(self.display.insets).filter(|&insets| insets != Insets::default());
        Recorder::new(&header).after(insets.map(Event::Insets))
    }
}
