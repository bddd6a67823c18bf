//! The whole collection as one machine: menus, the game in play, and what they store.

mod display;
mod notices;
mod report;

use isocade_engine::input::Event;
use isocade_engine::prelude::*;
use isocade_engine::{Cue, FrameSize, Insets, Options, Plan};

use self::display::Display;
use self::notices::Notices;
pub use self::report::{Report, Target};
use crate::launch::MENU;
use crate::menus::{Menus, TitleCard, Wish};
use crate::output::Conductor;
use crate::script::{Header, Recorder};
use crate::session::{Session, next_seed};
use crate::store::{Settings, Shelf, Slot};
use crate::{Cartridge, Entry, Games, Launch, LaunchError, Output, VERSION};

/// The collection, as a host sees it.
pub struct App {
    games: Games,
    shelf: Shelf,
    menus: Menus,
    session: Option<Session>,
    /// The seed of the next play started from the menus.
    seed: u64,
    ticks: u64,
    lang: Lang,
    has_countdowns: bool,
    records_plays: bool,
    /// The current play's inputs so far, if plays are recorded.
    recorder: Option<Recorder>,
    display: Display,
    notices: Notices,
    conductor: Conductor,
    events: Vec<Event>,
    cues: Vec<Cue>,
    outputs: Vec<Output>,
}

impl App {
    /// Starts up.
    pub fn new(mut launch: Launch) -> Result<Self, LaunchError> {
        launch.shelve_stored()?;
        let game = launch.game()?;
        let header = &launch.header;
        let device = header.device.unwrap_or(Device::Keyboard);
        let mut app = Self {
            games: launch.games,
            shelf: launch.shelf.clone(),
            menus: Menus::new(launch.games, device),
            session: None,
            seed: header.seed.unwrap_or(0),
            ticks: 0,
            lang: header.lang.or(launch.shelf.settings().lang).unwrap_or(launch.system_lang),
            has_countdowns: header.countdown,
            records_plays: launch.entry == Entry::TitleCard,
            recorder: None,
            display: Display::new(header.size.unwrap_or_default()),
            notices: Notices::default(),
            conductor: Conductor::default(),
            events: Vec::new(),
            cues: Vec::new(),
            outputs: Vec::new(),
        };
        if let Some(game) = game {
            app.open(game, &launch, device)?;
        }
        app.lay_out();
        Ok(app)
    }

    fn open(&mut self, game: &'static Cartridge, launch: &Launch, device: Device) -> Result<(), LaunchError> {
        match (launch.entry, launch.saved_play(game)?) {
            (Entry::Play, None) => self.start(game, launch.set_options(Options::new(game.info.options))?),
            (Entry::Play, Some(session)) => {
                self.ticks = session.ticks();
                self.enter(session);
            }
            (Entry::TitleCard, Some(session)) if !self.shelf.has_save(game.info.id) => self.take_up(session),
            (Entry::TitleCard, loaded) => {
                let mut card = TitleCard::new(game, &self.shelf, device);
                card.options = launch.set_options(card.options)?;
                loaded.into_iter().for_each(|session| card.offer(session));
                self.menus.show_title(card, &self.screen(), &self.shelf);
            }
        }
        Ok(())
    }

    /// Advances one sixtieth of a second, with the events that came since the last tick.
    pub fn tick(&mut self, events: &[Event]) {
        self.ticks = self.ticks.saturating_add(1);
        self.recorder.iter_mut().for_each(|recorder| recorder.tick(events));
        if self.display.tick(events) {
            self.lay_out();
        }
        let mut screen = self.screen();
        self.events.clear();
        self.events
            .extend(events.iter().map(|event| event.map_position(|point| screen.point_at_output(point))));
        self.cues.clear();
        self.notices.tick();

        let (lang_setting, was_playing) = (self.settings().lang, self.playing());
        let wish = match &mut self.session {
            Some(session) => {
                session.tick(&self.events, &mut screen, &mut self.shelf, &mut self.cues);
                None
            }
            None => self.menus.tick(&self.events, &mut screen, &mut self.shelf, &mut self.cues),
        };
        self.conductor.perform(&self.cues, was_playing, self.shelf.settings(), &mut self.outputs);
        if let Some(lang) = self.settings().lang.filter(|_| self.settings().lang != lang_setting) {
            self.lang = lang;
            self.lay_out();
        }
        if self.cues.contains(&Cue::Leave) {
            self.leave();
        }
        wish.into_iter().for_each(|wish| self.grant(wish));
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Play(game, options) => {
                self.shelf.set_save(game.info.id, None);
                self.start(game, options);
            }
            Wish::Load(session) => self.take_up(*session),
            Wish::Continue(game) => {
                let id = game.info.id;
                match self.shelf.save(id).map(|save| Session::restore(game, save, self.shelf.profile(id))) {
                    Some(Ok(session)) => self.take_up(session),
                    Some(Err(cause)) => {
                        self.shelf.abandon_save(id);
                        self.outputs.push(Output::SetAside(Slot::Save(id)));
                        self.notify(notices::UNPLAYABLE_SAVE, cause.to_string());
                    }
                    None => {}
                }
            }
            Wish::Quit => self.outputs.push(Output::Quit),
        }
        self.display.fade_in();
        self.lay_out();
    }

    fn start(&mut self, game: &'static Cartridge, options: Options) {
        let setup = Setup { seed: self.seed, options };
        self.seed = next_seed(!self.seed);
        self.take_up(Session::new(game, setup, self.shelf.profile(game.info.id)));
    }

    fn take_up(&mut self, mut session: Session) {
        session.hand_over(self.menus.device());
        self.enter(session);
    }

    fn enter(&mut self, mut session: Session) {
        if self.has_countdowns {
            session.enable_countdowns();
        }
        self.session = Some(session);
        self.recorder = self.records_plays.then(|| self.begin_recording());
    }

    fn leave(&mut self) {
        self.close();
        if let Some(session) = self.session.take() {
            self.menus.return_from(session.info(), session.device(), &self.screen(), &self.shelf);
            self.display.fade_in();
            self.lay_out();
        }
    }

    /// Stores the play in progress and ends its recording. A host calls this before it exits.
    pub fn close(&mut self) {
        let Some(session) = &self.session else { return };
        let game = session.info().id;
        session.autosave(&mut self.shelf);
        if self.shelf.has_save(game) {
            self.shelf.edit_settings(|settings| settings.last_game = Some(game.to_owned()));
        }
        self.outputs
            .extend(self.recorder.take().map(|recorder| Output::Replay { game, script: recorder.script() }));
    }

    /// A recorder whose header starts a script from exactly here. Call it before the first tick of a run
    /// or of a play.
    pub fn begin_recording(&self) -> Recorder {
        let session = self.session.as_ref();
        let mut header = Header {
            version: Some(VERSION.to_owned()),
            game: Some(session.map_or(MENU, |session| session.info().id).to_owned()),
            seed: Some(session.map_or(self.seed, |session| session.setup().seed)),
            size: Some(self.display.size),
            lang: Some(self.lang),
            countdown: self.has_countdowns,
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
        Recorder::new(&header)
            .after(Some(self.display.insets).filter(|&it| it != Insets::default()).map(Event::Insets))
    }

    /// Takes what the host has to do.
    pub fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.shelf.flush(&mut self.outputs);
        self.outputs.drain(..)
    }

    /// Draws the present. `fraction` is how far it lies from the previous tick to the latest, up to 1.
    pub fn draw(&mut self, fraction: f32) -> &Image {
        let screen = self.screen();
        self.display.draw(screen, fraction, |canvas| {
            match &mut self.session {
                Some(session) => session.draw(canvas, &self.shelf),
                None => self.menus.draw(canvas, &self.shelf),
            }
            self.notices.draw(canvas);
        })
    }

    /// Whether ticks without events would change nothing, so that the host may sleep until one comes.
    pub fn is_still(&self) -> bool {
        let is_still = self.session.as_ref().map_or_else(|| self.menus.is_still(), Session::is_still);
        is_still && self.display.is_still() && self.notices.is_empty()
    }

    /// Tells the player of a problem outside the game, for a few seconds.
    pub fn notify(&mut self, headline: Text, detail: String) {
        self.notices.add(headline, detail);
    }

    /// Sends the song and volumes again, for a mixer that has replaced a lost one.
    pub fn restart_audio(&mut self) {
        self.conductor.start_over();
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        self.shelf.settings()
    }

    /// Changes the settings from outside, as a full-screen key does.
    pub fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        self.shelf.edit_settings(edit);
        self.lay_out();
    }

    /// The size of the frames that [`draw`](Self::draw) gives.
    pub fn size(&self) -> FrameSize {
        self.display.size
    }

    /// The game in play.
    pub fn playing(&self) -> Option<&'static GameInfo> {
        self.session.as_ref().map(Session::info)
    }

    /// Whether a game is in play and not yet decided.
    pub fn is_undecided(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.is_over())
    }

    /// Whether a game is in play and paused.
    pub fn is_paused(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_paused)
    }

    /// The part of the frame that no notch covers.
    pub fn safe_area(&self) -> Rect {
        self.display.upright().safe
    }

    /// The play as a save file, if a game is in play.
    pub fn save(&self) -> Option<String> {
        self.session.as_ref().map(|session| format!("{}\n", session.save().document()))
    }

    /// Adds the bot's inputs for the next tick to `events`. From then on, this game's records are not stored.
    pub fn play_bot(&mut self, plan: &mut Plan, events: &mut Vec<Event>) {
        let screen = self.screen();
        let Some(session) = &mut self.session else { return };
        self.shelf.detach(Slot::Records(session.info().id));
        if plan.is_done() {
            session.plan_bot(&screen, plan);
        }
        events.extend(plan.next_tick().map(|event| event.map_position(|point| screen.to_output(point))));
    }

    fn screen(&self) -> Screen {
        let is_landscape_only = self.playing().is_some_and(|game| game.orientation == Orientation::Landscape);
        let screen = if is_landscape_only { self.display.landscape() } else { self.display.upright() };
        let device = self.session.as_ref().map_or_else(|| self.menus.device(), Session::device);
        Screen { lang: self.lang, device, reduced_motion: self.settings().reduced_motion, ..screen }
    }

    fn layout(&self) -> &Layout {
        self.session.as_ref().map_or_else(|| self.menus.layout(), Session::layout)
    }

    fn lay_out(&mut self) {
        let screen = self.screen();
        match &mut self.session {
            Some(session) => session.lay_out(&screen, &self.shelf),
            None => self.menus.lay_out(&screen, &self.shelf),
        }
    }
}
