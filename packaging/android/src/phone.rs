//! The host.

mod outputs;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, SystemTime};

use isocade::host::driver::Driver;
use isocade::host::pacer::Pacer;
use isocade::host::viewport::Viewport;
use isocade::host::{sharing, warn};
use isocade::storage::Storage;
use isocade_engine::input::{Device, Event};
use isocade_shell::script::Header;
use isocade_shell::store::Slot;
use isocade_shell::{App, Entry, Launch, LaunchError, Output};

use crate::controls::Controls;
use crate::life_cycle::{LifeCycle, Presence};
use crate::painter::Painter;
use crate::{News, Posture, Step, System, Window};

/// A still app wakes this often, to hear whether a save has failed and to let the screen go off.
const LONGEST_SLEEP: Duration = Duration::from_secs(2);
/// Android offers to end an app that keeps it waiting for five seconds.
const LONGEST_SAVE: Duration = Duration::from_secs(1);
/// How long a game that nobody touches keeps the screen on: enough to think, or to watch a race.
const LONGEST_WATCH: Duration = Duration::from_secs(5 * 60);

/// The app on one activity. Its times are measured from any fixed moment.
pub struct Phone<S> {
    pub(crate) system: S,
    pub(crate) driver: Driver,
    storage: Storage,
    life_cycle: LifeCycle,
    controls: Controls,
    window: Window,
    painter: Painter,
    pacer: Pacer,

    /// What the system was last asked for.
    posture: Option<Posture>,
    last_input: Duration,
    owes_frame: bool,
    is_surface_failing: bool,
    outputs: Vec<Output>,
}

impl<S: System> Phone<S> {
    /// Opens the launcher, with what is stored in `folder`. `language` is the code of the system's.
    pub fn new(system: S, folder: Option<&Path>, language: &str) -> Result<Self, LaunchError> {
        let (storage, shelf) = Storage::open(folder, isocade::GAMES);
        let header = Header { countdown: true, device: Some(Device::Touch), ..Header::default() };
        let mut app = App::new(Launch {
            entry: Entry::TitleCard,
            shelf,
            system_lang: language.parse().unwrap_or_default(),
            fresh_seed: RandomState::new().hash_one(SystemTime::now()) >> 32,
            can_quit: false,
            can_open_files: true,
            system_reduced_motion: system.reduces_motion(),
            ..Launch::new(isocade::GAMES, header)
        })?;
        if !storage.holds(Slot::Settings) {
            app.edit_settings(|settings| settings.fullscreen = true);
        }
        Ok(Self {
            system,
            driver: Driver::new(app, None),
            storage,
            life_cycle: LifeCycle::default(),
            controls: Controls::default(),
            window: Window::default(),
            painter: Painter::default(),
            pacer: Pacer::default(),

            posture: None,
            last_input: Duration::ZERO,
            owes_frame: false,
            is_surface_failing: false,
            outputs: Vec::new(),
        })
    }

    /// Acts on `news`. Once a step away from the player returns, the play is on disk.
    pub fn take(&mut self, news: News, now: Duration) {
        if matches!(news, News::Step(_) | News::Touch { .. } | News::Key(_)) {
            self.last_input = now;
        }
        // Remapping changes the screen without an event.
        self.owes_frame = true;
        let viewport = self.viewport();
        let Self { system, driver, controls, .. } = self;
        match news {
            News::Step(step) => self.step(step),
            News::Window(window) => {
                self.window = window;
                self.pacer.set_refresh_rate(Some(window.millihertz));
            }
            News::Redraw => {}
            News::SoundOpened => driver.restart_audio(),
            News::Touch { id, phase, position } => {
                if let Some(viewport) = viewport {
                    controls.touch(id, phase, viewport.frame_point(position), driver);
                }
            }
            News::Key(key) => controls.key(key, driver, system),
            News::Axes(device, axes) => {
                if controls.tilt(device, axes, driver, system) {
                    self.last_input = now;
                }
            }
            News::Unplugged(device) => controls.unplug(device, driver, system),
            // The player chose the place, and needs no telling where it is.
            News::Exported(outcome) => {
                sharing::exported(outcome.map(|()| ""), &mut driver.app).unwrap_or_else(warn)
            }
            News::Opened(bytes) => sharing::opened("", bytes, driver).unwrap_or_else(warn),
        }
    }

    /// Ticks and draws, if a frame is due. Returns when to call again; with `None`, only after news.
    pub fn advance(&mut self, now: Duration) -> Option<Duration> {
        self.serve();
        self.follow_window();
        let is_shown = self.life_cycle.presence() > Presence::Hidden && self.viewport().is_some();
        if is_shown
            && !self.is_still()
            && let Some(ticks) = self.pacer.begin_frame(now)
        {
            // Android pauses the activity before a suspend, so this clock need not run through one.
            self.driver.watch_for_stall(now);
            (0..ticks).for_each(|_| self.tick());
            self.draw();
        }
        self.follow_app(now);
        if is_shown && !self.is_still() {
            return Some(self.pacer.next_frame());
        }
        self.pacer.rest();
        self.driver.rest();
        is_shown.then(|| now + LONGEST_SLEEP)
    }

    /// Stores the play in progress and waits for the writes, as the activity ends.
    pub fn close(mut self) {
        self.driver.app.close();
        self.serve();
    }

    fn step(&mut self, step: Step) {
        let before = self.life_cycle.presence();
        self.life_cycle.take(step);
        let presence = self.life_cycle.presence();
        let is_active = presence == Presence::Active;
        if is_active != (before == Presence::Active) {
            self.system.set_sound(is_active);
        }
        if is_active {
            self.driver.send(Event::Focus(true));
        } else if presence < before {
            // Android may end the process from here on, without another word.
            self.controls.let_go();
            self.driver.send(Event::Focus(false));
            self.tick();
            self.storage.settle(LONGEST_SAVE);
        }
    }

    fn is_still(&self) -> bool {
        self.driver.is_still() && !self.owes_frame
    }

    fn tick(&mut self) {
        // Only a script can fail.
        self.driver.tick().unwrap_or_else(warn);
        self.serve();
    }

    fn draw(&mut self) {
        let Some(viewport) = self.viewport() else { return };
        let fraction = if self.driver.is_still() { 1.0 } else { self.pacer.fraction() };
        let scanlines = self.driver.app.settings().scanlines;
        let shown =
            self.painter.present(self.driver.app.draw(fraction), viewport, scanlines, &mut self.system);
        // A surface can fail just before it is taken away, so the frame is simply offered again.
        self.owes_frame = shown.is_err();
        if !std::mem::replace(&mut self.is_surface_failing, shown.is_err()) {
            shown.unwrap_or_else(warn);
        }
    }

    fn viewport(&self) -> Option<Viewport> {
        let app = &self.driver.app;
        Some(self.window.pane(app.settings().scaling)?.viewport(app.size()))
    }

    /// Tells the app of a new size or safe area.
    fn follow_window(&mut self) {
        let Some(pane) = self.window.pane(self.driver.app.settings().scaling) else { return };
        let has_turned = self.driver.fit(pane, self.window.covered());
        // The screen freezes while it turns, so a game against the clock pauses, unless it asked for the turn.
        if has_turned && (pane.best_frame().is_portrait() || !self.driver.app.is_landscape_only()) {
            self.driver.interrupt();
        }
    }

    /// Asks the system for the posture that suits what is showing.
    fn follow_app(&mut self, now: Duration) {
        let app = &self.driver.app;
        let posture = Posture {
            is_landscape: self.driver.app.is_landscape_only(),
            is_fullscreen: app.settings().fullscreen,
            stays_awake: app.is_undecided() && !app.is_paused() && now < self.last_input + LONGEST_WATCH,
        };
        if self.posture.replace(posture) != Some(posture) {
            self.system.set_posture(posture);
        }
    }
}
