//! The whole collection as one machine: menus, the game in play, and what they store.

mod attract;
mod caption;
mod display;
mod door;
mod history;
mod kiosk_state;
mod merge;
mod notices;
pub mod outline;
mod owner;
pub mod report;
mod rest;
#[cfg(not(target_family = "wasm"))]
pub mod restorable;
#[cfg(not(target_family = "wasm"))]
mod state;
mod switches;
mod transitions;
mod turn_cue;
mod usage;
mod visit;

use std::sync::Arc;

use isocade_engine::input::{DoubleTapGuard, Event};
use isocade_engine::prelude::*;
use isocade_engine::sounds::Bank;
use isocade_engine::{Cue, FrameSize, Plan};

use jiff::civil::Date;

use self::caption::Caption;
use self::display::Display;
pub use self::history::Clip;
use self::history::History;
use self::kiosk_state::KioskState;
use self::notices::Notices;
use crate::kiosk::Venue;
use crate::menus::Menus;
use crate::output::{self, CuePlayer};
use crate::play::Pace;
use crate::session::Session;
use crate::store::{Settings, Shelf};
use crate::{Entry, Games, Kiosk, Launch, LaunchError, Output, Switch};

/// The collection, as a host sees it.
#[derive(Clone)]
pub struct App {
    games: Games,
    shelf: Shelf,
    menus: Menus,
    pub(crate) session: Option<Session>,
    /// The seed of the next play started from the menus.
    seed: u64,
    ticks: u64,
    lang: Lang,
    pace: Pace,
    /// Whether a person is playing, and not a script.
    is_attended: bool,
    /// Whether the header names the date, which the clock then cannot change.
    is_date_fixed: bool,
    clock_date: Option<Date>,
    is_kiosk: bool,
    can_quit: bool,
    can_open_files: bool,
    system_reduced_motion: bool,
    kiosk: Option<KioskState>,
    wants_shutdown: bool,
    history: Option<History>,
    records_whole_visit: bool,
    /// A pad button that is down, and for how many ticks.
    held_button: Option<(Switch, u32)>,
    display: Display,
    notices: Notices,
    caption: Caption,
    cue_player: CuePlayer,
    double_taps: DoubleTapGuard,
    events: Vec<Event>,
    cues: Vec<Cue>,
    outputs: Vec<Output>,
}

impl App {
    /// Starts up.
    pub fn new(mut launch: Launch) -> Result<Self, LaunchError> {
        launch.shelve_stored()?;
        launch.shelf.today = launch.header.date;
        launch.kiosk = launch.kiosk.or(launch.header.attract.map(Kiosk::idle_after));
        if launch.kiosk.is_some() {
            launch.shelf.turn_to(0);
        }
        let (game, header) = (launch.game()?, &launch.header);
        let games = launch.games;
        let is_attended = launch.entry == Entry::TitleCard;
        let mut app = Self {
            games,
            shelf: launch.shelf.clone(),
            menus: Menus::new(games, None, header.device.unwrap_or(Device::Keyboard), is_attended),
            session: None,
            seed: header.seed.unwrap_or(launch.fresh_seed),
            ticks: 0,
            lang: launch.lang(),
            pace: launch.pace(),
            is_attended,
            is_date_fixed: header.date.is_some(),
            clock_date: None,
            is_kiosk: header.kiosk || launch.kiosk.is_some(),
            can_quit: launch.can_quit,
            can_open_files: launch.can_open_files,
            system_reduced_motion: launch.system_reduced_motion,
            kiosk: None,
            wants_shutdown: false,
            history: None,
            records_whole_visit: launch.records_whole_visit,
            held_button: None,
            display: Display::new(header.size.unwrap_or_default()),
            notices: Notices::default(),
            caption: Caption::default(),
            cue_player: CuePlayer::default(),
            double_taps: DoubleTapGuard::default(),
            events: Vec::new(),
            cues: Vec::new(),
            outputs: Vec::new(),
        };
        if let Some(config) = launch.kiosk.clone() {
            let kiosk = KioskState::new(Arc::new(Venue::new(config, games, app.shelf.cabinet())), app.lang);
            app.clear_up(&kiosk);
            app.kiosk = Some(kiosk);
        } else if let Some(game) = game {
            app.open(game, &launch)?;
        }
        app.lay_out();
        Ok(app)
    }

    /// Advances one sixtieth of a second, with the events that came since the last tick.
    pub fn tick(&mut self, events: &[Event]) {
        self.ticks = self.ticks.saturating_add(1);
        let instead = self.tick_kiosk(events);
        self.tick_held_button();
        self.guarded(|app| app.advance(instead.as_deref().unwrap_or(events)));
    }

    /// Takes on any new size or insets among `events`.
    pub(crate) fn follow_frame(&mut self, events: &[Event]) {
        if self.display.follow(events) {
            self.lay_out();
        }
    }

    fn advance(&mut self, events: &[Event]) {
        self.follow_date();
        self.renew_snapshot();
        self.display.tick();
        self.follow_frame(events);
        let mut screen = self.screen();
        events.clone_into(&mut self.events);
        let layout = self.session.as_ref().map_or_else(|| self.menus.layout(), Session::layout);
        self.double_taps.filter(&mut self.events, layout, |point| screen.point_at_output(point));
        // After the guard, since a recording may start between the two taps.
        self.history.iter_mut().for_each(|history| history.tick(&self.events));
        for event in &mut self.events {
            *event = event.map_position(|point| screen.point_at_output(point));
        }
        self.cues.clear();
        self.notices.tick();
        self.shelf.tick();

        let (was_on_stage, was_rewinding) = (self.on_stage(), self.is_rewinding());
        let action = match &mut self.session {
            Some(session) => {
                session.tick(&self.events, &mut screen, &mut self.shelf, &mut self.cues);
                None
            }
            None => self.menus.tick(&self.events, &mut screen, &mut self.shelf, &mut self.cues),
        };
        self.cue_player.perform(&self.cues, was_on_stage, self.shelf.settings(), &mut self.outputs);
        let captioned = was_on_stage
            .filter(|_| self.settings().captions)
            .and_then(|it| crate::find_game(self.games, it.id));
        self.caption.tick(&self.cues, captioned.map_or(&[], |game| game.info.extras.captions));
        // A clip starts from a save, which has no tape, so it could not go back with the play.
        if was_rewinding && !self.is_rewinding() {
            self.history = self.history.take().map(|history| history.carry_on(self.begin_recording()));
        }
        if let Some(lang) = self.shelf.chosen_lang.take() {
            self.lang = lang;
            self.lay_out();
        }
        if self.cues.contains(&Cue::Leave) {
            self.leave();
        }
        action.into_iter().for_each(|action| self.carry_out(action));
    }

    /// Takes what the host has to do.
    pub fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.shelf.flush(&mut self.outputs);
        self.outputs.drain(..)
    }

    /// Draws the present. `fraction` is how far it lies from the previous tick to the latest, up to 1.
    pub fn draw(&mut self, fraction: f32) -> &Image {
        let mut is_painted = false;
        self.guarded(|app| {
            app.paint(fraction);
            is_painted = true;
        });
        if !is_painted {
            self.paint(fraction);
        }
        self.display.frame()
    }

    fn paint(&mut self, fraction: f32) {
        let screen = self.screen();
        self.display.draw(screen, fraction, |canvas| {
            match &mut self.session {
                Some(session) => session.draw(canvas, &self.shelf),
                None => {
                    self.menus.draw(canvas, &self.shelf, self.kiosk.as_ref().map_or(0, KioskState::today))
                }
            }
            self.kiosk.iter().for_each(|kiosk| kiosk.draw(canvas, self.session.as_ref()));
            self.caption.draw(canvas);
            self.notices.draw(canvas);
        });
        if let Some(ticks) = self.turn_cue_ticks() {
            self.display.draw_upright(screen, fraction, |canvas| turn_cue::draw(canvas, ticks));
        }
    }

    /// For how long a player who holds a landscape game upright has been asked to turn it, while they are.
    fn turn_cue_ticks(&self) -> Option<u32> {
        let (screen, ticks) = (self.screen(), self.session.as_ref()?.ticks_in_hand());
        let is_in_hand = screen.turned && screen.device == Device::Touch && !screen.kiosk;
        (is_in_hand && ticks < turn_cue::SHOWN_TICKS).then_some(ticks)
    }

    /// Tells the date. A play keeps the one that it began on, as its recording does.
    pub fn set_today(&mut self, date: Date) {
        self.clock_date = Some(date).filter(|_| !self.is_date_fixed);
        self.follow_date();
    }

    fn follow_date(&mut self) {
        if self.session.is_none() && self.clock_date.is_some() && self.shelf.today != self.clock_date {
            self.shelf.today = self.clock_date;
            self.lay_out();
        }
    }

    /// Tells the player of a problem outside the game, for a few seconds.
    pub fn notify(&mut self, headline: Text, detail: String) {
        self.notices.add(&palette::RED, headline, detail);
    }

    /// Tells the player that something they asked for is done.
    pub fn inform(&mut self, headline: Text, detail: String) {
        self.notices.add(&palette::NIGHT, headline, detail);
    }

    /// Sends the song and volumes again, for a mixer that has replaced a lost one.
    pub fn restart_audio(&mut self) {
        self.cue_player.start_over();
    }

    /// The sounds of `games`, their editions and the menus, by name.
    pub fn sound_banks(games: Games) -> impl Iterator<Item = (&'static str, &'static Bank)> {
        let editions =
            crate::with_cup(games).flat_map(crate::Cartridge::editions).map(|edition| Some(edition.info));
        editions
            .chain([None])
            .map(|game| (game.map_or(crate::MENU, GameInfo::edition_id), output::bank(game)))
    }

    /// What the player used last.
    pub fn device(&self) -> Device {
        self.session.as_ref().map_or_else(|| self.menus.device(), Session::device)
    }

    /// The language showing.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// All that is stored.
    pub fn shelf(&self) -> &Shelf {
        &self.shelf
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

    /// Drops the last seconds of play, which no save carries.
    #[cfg(feature = "testing")]
    pub(crate) fn forget_tape(&mut self) {
        self.session.iter_mut().for_each(Session::forget_tape);
    }

    /// The game whose sounds are heard, which in a cup is its event.
    fn on_stage(&self) -> Option<&'static GameInfo> {
        self.session.as_ref().map(|session| session.play.machine.on_stage())
    }

    /// Whether the game in play would be drawn on its side in a portrait frame.
    pub fn is_landscape_only(&self) -> bool {
        self.playing().is_some_and(|game| game.orientation == Orientation::Landscape)
    }

    /// Whether the launcher itself is showing, so that there is no screen to go back to.
    pub fn is_at_launcher(&self) -> bool {
        self.session.is_none() && self.menus.is_at_launcher()
    }

    /// Whether a game is in play and not yet decided.
    pub fn is_undecided(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.is_over())
    }

    /// Whether two people may each need their half of the keyboard.
    pub fn shares_keyboard(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_shared)
    }

    /// How fast the host should tick just now, in hundredths of the usual rate.
    pub fn speed(&self) -> u8 {
        let is_running = self.session.as_ref().is_some_and(Session::is_clock_running);
        if is_running { self.settings().speed } else { Settings::FULL_SPEED }
    }

    fn is_rewinding(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_rewinding)
    }

    /// Whether the host should keep the frames, for a [clip](isocade_engine::Share::Clip).
    pub fn is_filming(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_filming)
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

    /// The code that challenges a friend to beat the play as it stands, if a game is in play.
    pub fn challenge_code(&self) -> Option<String> {
        Some(self.session.as_ref()?.invitation()?.code(self.games))
    }

    /// Adds the bot's inputs for the next tick to `events`. From then on, nothing that this game earns is stored.
    pub fn play_bot(&mut self, plan: &mut Plan, events: &mut Vec<Event>) {
        let screen = self.screen();
        if let Some(session) = self.session.as_ref().filter(|session| !session.is_bots()) {
            self.store_no_awards(session.info().edition_id());
        }
        let Some(session) = &mut self.session else { return };
        session.yield_to_bot();
        if plan.is_done() {
            session.plan_bot(&screen, plan);
        }
        events.extend(plan.next_tick().map(|event| event.map_position(|point| screen.to_output(point))));
    }

    fn screen(&self) -> Screen {
        let screen = if self.is_landscape_only() { self.display.landscape() } else { self.display.upright() };
        Screen {
            lang: self.lang,
            device: self.device(),
            kiosk: self.is_kiosk,
            can_quit: self.can_quit,
            can_open_files: self.can_open_files,
            reduced_motion: self.settings().reduced_motion.unwrap_or(self.system_reduced_motion),
            large_text: self.settings().large_text,
            left_handed: self.settings().left_handed,
            dead_zone_percent: self.settings().dead_zone,
            swaps_confirm: self.bindings().swap_confirm,
            ..screen
        }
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
