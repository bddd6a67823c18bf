//! Passes Android's messages to the main loop, and follows the activity's life cycle.

use std::path::Path;
use std::time::Duration;

use isocade_engine::input::{Device, Event};
use isocade_host::driver::Driver;
use isocade_host::log::warn;
use isocade_host::pacer::Pacer;
use isocade_host::storage::Storage;
use isocade_host::{Host, MainLoop, launch, sharing};
use isocade_registry::GAMES;
use isocade_shell::script::Header;
use isocade_shell::store::Slot;
use isocade_shell::{App, Launch, LaunchError};

use crate::audio_focus::SoundTurn;
use crate::controls::gamepads::Gamepads;
use crate::controls::take_key;
use crate::host::AndroidHost;
use crate::life_cycle::{LifeCycle, Presence, Step};
use crate::message::Message;
use crate::system::{ScreenMode, System};
use crate::window::Window;

/// How long a game that nobody touches keeps the screen on: enough to think, or to watch a race.
const LONGEST_WATCH: Duration = Duration::from_secs(5 * 60);

/// The app on one activity. Its times are measured from any fixed moment.
pub struct Phone<S> {
    pub(crate) main_loop: MainLoop<AndroidHost<S>>,
    life_cycle: LifeCycle,
    sound_turn: SoundTurn,
    gamepads: Gamepads,
    /// What the system was last asked for.
    screen_mode: Option<ScreenMode>,
    last_input: Duration,
}

impl<S: System> Phone<S> {
    /// Opens the launcher, with what is stored in `folder`. `language` is the code of the system's.
    pub fn new(system: S, folder: Option<&Path>, language: &str) -> Result<Self, LaunchError> {
        let (storage, shelf) = Storage::open(folder, GAMES);
        let launch = Launch {
            shelf,
            can_quit: false,
            can_open_files: true,
            system_reduced_motion: system.reduces_motion(),
            ..Launch::new(GAMES, Header { device: Some(Device::Touch), ..Header::default() })
        };
        let mut app = App::new(launch::for_player(launch, &[language.to_owned()], launch::fresh_seed()))?;
        if !storage.holds(Slot::Settings.into()) {
            app.edit_settings(|settings| settings.fullscreen = true);
        }
        let main_loop =
            MainLoop::new(AndroidHost::new(system, storage), Driver::new(app, None), Pacer::default());
        let (life_cycle, sound_turn, gamepads, screen_mode, last_input) = Default::default();
        Ok(Self { main_loop, life_cycle, sound_turn, gamepads, screen_mode, last_input })
    }

    /// Acts on `message`. Once a step away from the player returns, the play is on disk.
    pub fn take(&mut self, message: Message, now: Duration) {
        if matches!(message, Message::Step(_) | Message::Touch { .. } | Message::Key(_)) {
            self.last_input = now;
        }
        let Self { main_loop, gamepads, .. } = self;
        // Remapping and Back change the screen without an event.
        main_loop.request_frame();
        match message {
            Message::Step(step) => self.step(step),
            Message::Window(window) => self.resize(window),
            Message::Redraw => {}
            Message::SoundOpened => main_loop.driver.restart_audio(),
            Message::AudioFocus(focus) => {
                // A ringing phone takes the player's attention, even if it leaves the window its focus.
                if self.sound_turn.follow(focus, &mut main_loop.host.system) {
                    main_loop.driver.interrupt();
                }
            }
            Message::Touch { id, phase, position } => main_loop.touch(id, phase, position),
            Message::Key(key) => take_key(key, gamepads, main_loop),
            Message::Axes(device, axes) => {
                if gamepads.tilt(device, axes, main_loop) {
                    self.last_input = now;
                }
            }
            Message::Unplugged(device) => gamepads.unplug(device, main_loop),
            // The player chose the place, and needs no telling where it is.
            Message::Exported(outcome) => {
                sharing::exported(outcome.map(|()| ""), &mut main_loop.driver.app).unwrap_or_else(warn)
            }
            Message::Opened(bytes) => sharing::opened("", bytes, &mut main_loop.driver).unwrap_or_else(warn),
        }
    }

    /// Ticks and draws, if a frame is due. Returns when to call again; with `None`, only after a message.
    pub fn advance(&mut self, now: Duration) -> Option<Duration> {
        let main_loop = &mut self.main_loop;
        main_loop.driver.app.set_clock(launch::local_time());
        let has_area = main_loop.host.pane(&main_loop.driver.app).is_some();
        let is_shown = has_area && self.life_cycle.presence() > Presence::Hidden;
        if !is_shown {
            main_loop.serve();
            main_loop.rest();
        // Android pauses the activity before a suspend, so the clock need not run through one.
        } else if main_loop.advance(now, now) {
            main_loop.draw();
        }
        self.update_sound();
        self.update_screen_mode(now);
        is_shown.then(|| self.main_loop.next_wake(now))
    }

    /// Stores the play in progress and waits for the writes, as the activity ends.
    pub fn close(mut self) {
        self.main_loop.close();
        self.sound_turn.want(false, &mut self.main_loop.host.system);
    }

    fn step(&mut self, step: Step) {
        let before = self.life_cycle.presence();
        self.life_cycle.take(step);
        let presence = self.life_cycle.presence();
        self.update_sound();
        if presence == Presence::Active {
            self.main_loop.send(Event::Focus(true));
        } else if presence < before {
            self.main_loop.suspend();
        }
    }

    fn resize(&mut self, window: Window) {
        let main_loop = &mut self.main_loop;
        main_loop.host.window = window;
        main_loop.pacer.set_refresh_rate(Some(window.millihertz));
        // The screen freezes while it turns, so a game against the clock pauses, unless it asked for the turn.
        let was_asked_for = main_loop.driver.app.is_landscape_only() && window.size.x >= window.size.y;
        if main_loop.fit() && !was_asked_for {
            main_loop.driver.interrupt();
        }
    }

    fn update_sound(&mut self) {
        let settings = self.main_loop.driver.app.settings();
        // A player who turns our sound off may well be listening to another app.
        let has_volume = settings.music > 0 || settings.effects > 0;
        let is_wanted = has_volume && self.life_cycle.presence() == Presence::Active;
        self.sound_turn.want(is_wanted, &mut self.main_loop.host.system);
    }

    fn update_screen_mode(&mut self, now: Duration) {
        let app = &self.main_loop.driver.app;
        let mode = ScreenMode {
            is_landscape: app.is_landscape_only(),
            is_fullscreen: app.settings().fullscreen,
            stays_awake: app.is_undecided() && !app.is_paused() && now < self.last_input + LONGEST_WATCH,
        };
        if self.screen_mode.replace(mode) != Some(mode) {
            self.main_loop.host.system.set_screen_mode(mode);
        }
    }
}
