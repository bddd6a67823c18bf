//! The running app and its helper threads: all that is the same in a window and on a bare console.

use std::time::{Duration, Instant, UNIX_EPOCH};

use isocade_engine::Share;
use isocade_engine::input::Event;
use isocade_host::MainLoop;
use isocade_host::audio::{Audio, Speaker};
use isocade_host::driver::Driver;
use isocade_host::pacer::Pacer;
use isocade_host::pads::{Change, Report};
use isocade_shell::{App, Games, Output};

use crate::error::Error;
use crate::gamepads::{self, PadMessage};
use crate::host::{Desktop, Surface};
use crate::keyboard::{self, Shortcut, Stroke};
use crate::options::{Exit, Options};
use crate::signals;

/// What the helper threads tell the loop.
pub enum Message {
    Pad(PadMessage),
    Speaker(Speaker),
    Quit,
}

/// Starts the threads for signals, pads and sound. The sound lasts as long as what this returns.
pub fn start_helpers(is_muted: bool, post: impl Fn(Message) + Clone + Send + 'static) -> Option<Audio> {
    let (post_quit, post_pad) = (post.clone(), post.clone());
    signals::watch(move || post_quit(Message::Quit));
    gamepads::watch(move |message| post_pad(Message::Pad(message)));
    (!is_muted).then(|| Audio::start(move |speaker| post(Message::Speaker(speaker))))
}

pub struct Program<S> {
    pub main_loop: MainLoop<Desktop<S>>,
    pub started: Instant,
    pub is_kiosk: bool,
    /// Whether the mouse was the last thing used, so that its cursor should show.
    pub is_mouse_in_use: bool,
    games: Games,
    was_playing: bool,
}

impl<S: Surface> Program<S> {
    pub fn new(
        Options { mut launch, storage, replay, record, .. }: Options,
        pacer: Pacer,
    ) -> Result<Self, Error> {
        launch.records_whole_visit = record.is_some();
        let (games, is_kiosk) = (launch.games, launch.kiosk.is_some());
        let main_loop =
            MainLoop::new(Desktop::new(storage, record), Driver::new(App::new(launch)?, replay), pacer);
        Ok(Self {
            main_loop,
            started: Instant::now(),
            is_kiosk,
            is_mouse_in_use: false,
            games,
            was_playing: false,
        })
    }

    /// Runs the ticks that are due at `now`, and says whether a frame should follow.
    pub fn advance(&mut self, now: Duration) -> bool {
        let is_replay = self.main_loop.driver.is_replay();
        let app = &mut self.main_loop.driver.app;
        if !is_replay {
            app.set_clock(isocade_host::launch::local_time());
        }
        let is_playing = app.playing().is_some();
        if std::mem::replace(&mut self.was_playing, is_playing) && !is_playing {
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            crate::heap::trim();
        }
        // An `Instant` stands still while the machine is suspended. A kiosk's never is, and its calendar may jump.
        let wall_time = if self.is_kiosk { now } else { UNIX_EPOCH.elapsed().unwrap_or_default() };
        self.main_loop.advance(now, wall_time)
    }

    pub fn quit(&mut self) {
        self.main_loop.exit.get_or_insert(Ok(()));
    }

    pub fn has_ended(&self) -> bool {
        self.main_loop.exit.is_some() || self.main_loop.host.error.is_some()
    }

    /// Stores the play in progress, waits for the writes, and says how it ended.
    pub fn finish(mut self) -> Result<Exit, Error> {
        self.main_loop.close();
        let MainLoop { host, driver, exit, .. } = self.main_loop;
        exit.transpose()?;
        let exit = if driver.app.wants_shutdown() { Exit::ShutDown } else { Exit::Quit };
        host.error.or(host.record_error).map_or(Ok(exit), Err)
    }

    /// `is_away` if the player has gone to another window.
    pub fn take_message(&mut self, message: Message, is_away: bool) {
        match message {
            Message::Pad(PadMessage::Report(report)) => self.take_pad(&report, is_away),
            Message::Pad(PadMessage::Motor(device, motor)) => {
                drop(self.main_loop.host.motors.insert(device, motor))
            }
            Message::Speaker(speaker) => {
                self.main_loop.host.speaker = Some(speaker);
                self.main_loop.driver.restart_audio();
            }
            Message::Quit => self.quit(),
        }
    }

    fn take_pad(&mut self, report: &Report, is_away: bool) {
        let MainLoop { host, driver, pads, .. } = &mut self.main_loop;
        if let Change::Unplugged = report.change {
            host.motors.remove(&report.device);
        }
        for event in pads.take(report, &mut driver.app) {
            match event {
                Event::Unplug(_) => {}
                // Pads report to every program at once.
                _ if is_away && !self.is_kiosk => continue,
                Event::Button { down: true, .. } => self.is_mouse_in_use = false,
                _ => {}
            }
            driver.send(event);
        }
    }

    /// Takes a key, and says whether it asks to enter or leave full screen.
    pub fn take_key(&mut self, stroke: Stroke) -> bool {
        self.is_mouse_in_use &= !stroke.is_down;
        let is_unlocked = self.is_unlocked();
        let MainLoop { host, driver, keyboard, .. } = &mut self.main_loop;
        match keyboard::take(stroke, keyboard, driver) {
            Some(Shortcut::EndReplay) => self.quit(),
            _ if !is_unlocked => {}
            Some(Shortcut::ToggleFullscreen) => return true,
            Some(Shortcut::Close) => self.quit(),
            Some(Shortcut::Screenshot) => host.pictures.screenshot(&mut driver.app, host.storage.folder()),
            Some(Shortcut::Clip) => host.pictures.clip(&mut driver.app, self.games, host.storage.folder()),
            Some(Shortcut::Paste) => self.main_loop.carry_out(Output::Share(Share::Paste)),
            None => {}
        }
        false
    }

    /// Whether the player may reach beyond the game: to the clipboard, files or the desktop.
    pub fn is_unlocked(&self) -> bool {
        !self.is_kiosk && !self.main_loop.driver.is_replay()
    }
}
