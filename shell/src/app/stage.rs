//! Going from the menus into play and back.

use std::panic::{AssertUnwindSafe, catch_unwind};

use isocade_engine::input::Event;
use isocade_engine::prelude::*;
use isocade_engine::{Insets, Options};

use super::history::History;
use super::{App, Clip, notices};
use crate::launch::MENU;
use crate::menus::{Menus, TitleCard, Wish};
use crate::script::{Header, Recorder};
use crate::session::{Session, next_seed};

use crate::{Cartridge, Entry, Launch, LaunchError, Output, VERSION};

/// The seed that the menus deal after `seed`. Inverted, so that it is not the one that restarting would.
fn seed_from_menus(seed: u64) -> u64 {
    next_seed(!seed)
}

impl App {
    pub(super) fn open(&mut self, game: &'static Cartridge, launch: &Launch) -> Result<(), LaunchError> {
        match (launch.entry, launch.saved_play(game)?) {
            (Entry::Play, None) => {
                let session = self.new_session(game, launch.set_options(Options::new(game.info.options))?);
                self.enter(session);
            }
            (Entry::Play, Some(mut session)) => {
                self.ticks = session.ticks();
                self.seed = seed_from_menus(session.setup().seed);
                session.set_pace(self.pace);
                self.session = Some(session);
            }
            (Entry::TitleCard, Some(session)) if !self.shelf.has_save(game.info.id) => self.take_up(session),
            (Entry::TitleCard, loaded) => {
                let mut card = TitleCard::new(game, &self.shelf, self.menus.device());
                card.options = launch.set_options(card.options)?;
                loaded.into_iter().for_each(|session| card.offer(session));
                self.menus.show_title(card, &self.screen(), &self.shelf);
            }
        }
        Ok(())
    }

    pub(super) fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Play(game, options) => {
                self.shelf.set_save(game.info.id, None);
                let session = self.new_session(game, options);
                self.take_up(session);
            }
            Wish::Load(session) => self.take_up(*session),
            Wish::Continue(game) => self.resume(game),
            Wish::Quit => self.outputs.push(Output::Quit),
        }
        self.display.fade_in();
        self.lay_out();
    }

    fn resume(&mut self, game: &'static Cartridge) {
        match Session::from_shelf(game, &mut self.shelf) {
            Some(Ok(session)) => self.take_up(session),
            Some(Err(cause)) => self.notify(notices::UNPLAYABLE_SAVE, cause.to_string()),
            None => {}
        }
    }

    pub(super) fn new_session(&mut self, game: &'static Cartridge, options: Options) -> Session {
        let setup = Setup { seed: self.seed, options };
        self.seed = seed_from_menus(self.seed);
        Session::new(game, setup, self.shelf.profile(game.info.id))
    }

    /// Enters a play that the player has chosen, which the launcher will offer to continue.
    fn take_up(&mut self, session: Session) {
        self.shelf.edit_settings(|settings| settings.last_game = Some(session.info().id.to_owned()));
        self.enter(session);
    }

    fn enter(&mut self, mut session: Session) {
        session.set_pace(self.pace);
        session.hand_over(self.menus.device());
        self.menus.drop_backdrop();
        self.session = Some(session);
        self.history = self.is_attended.then(|| History::new(self.begin_recording()));
    }

    pub(super) fn leave(&mut self) {
        self.close();
        if let Some(session) = self.session.take() {
            self.menus.return_from(session.info(), session.device(), &self.screen(), &self.shelf);
            self.display.fade_in();
            self.lay_out();
        }
    }

    /// Drops whatever is going on, and shows the launcher as it is at the start.
    pub(super) fn show_launcher(&mut self, device: Device) {
        (self.session, self.history) = (None, None);
        self.menus = Menus::new(self.games, device, self.is_attended);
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
            self.show_launcher(self.screen().device);
            self.notify(notices::CRASHED, game.map_or("", |game| game.title.get(self.lang)).to_owned());
        }
    }

    /// Stores the play in progress and ends its recording. A host calls this before it exits.
    pub fn close(&mut self) {
        let Some(session) = &self.session else { return };
        let game = session.info().id;
        session.autosave(&mut self.shelf);

        self.outputs
            .extend(self.history.take().map(|history| Output::Replay { game, script: history.script() }));
    }

    /// The last ten seconds of the play in progress, if a person is playing.
    pub fn clip(&self) -> Option<Clip> {
        self.history.as_ref().map(History::clip)
    }

    pub(super) fn renew_snapshot(&mut self) {
        if self.history.as_ref().is_some_and(History::needs_snapshot) {
            let snapshot = self.begin_recording();
            self.history.as_mut().expect("it needed a snapshot").add_snapshot(snapshot);
        }
    }

    /// A recorder whose header starts a script from exactly here: in play, or before the first tick.
    pub fn begin_recording(&self) -> Recorder {
        let session = self.session.as_ref();
        let mut header = Header {
            version: Some(VERSION.to_owned()),
            game: Some(session.map_or(MENU, |session| session.info().id).to_owned()),
            seed: Some(session.map_or(self.seed, |session| session.setup().seed)),
            size: Some(self.display.size),
            lang: Some(self.lang),
            countdown: self.pace.counts_down,
            hold: self.pace.holds,
            kiosk: self.is_kiosk,
            device: Some(self.screen().device).filter(|&device| device != Device::Keyboard),
            stored: self.shelf.surroundings(self.games, session.map(|session| session.info().id)),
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
