//! The loop.

use std::time::{Duration, Instant, UNIX_EPOCH};

use isocade_engine::glam::{UVec2, uvec2};
use isocade_engine::input::Event;
use isocade_shell::App;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::input::Input;
use super::keyboard::{Keys, Shortcut};
use super::presenter::Shown;
use super::surroundings::Surroundings;
use super::view::{Opening, View};
use super::{Error, Message, Options, motion, share};
use crate::host::driver::Driver;
use crate::host::keyboard::Keyboard;
use crate::host::pacer::Pacer;
use crate::host::pads::PadNews;
use crate::host::viewport::{Pane, Turn};

const LAUNCHER_WINDOW: UVec2 = uvec2(1280, 720);
/// A still app wakes this often, only to hear whether a save has failed.
const LONGEST_SLEEP: Duration = Duration::from_secs(2);

pub struct Handler {
    driver: Driver,
    surroundings: Surroundings,
    opening: Opening,
    view: Option<View>,
    input: Input,
    keys: Keys,
    pacer: Pacer,
    started: Instant,
    is_mouse_in_use: bool,
    is_kiosk: bool,
    /// Whether the presenter put off the last frame.
    owes_frame: bool,
    error: Option<Error>,
}

impl Handler {
    pub fn new(options: Options) -> Result<Self, Error> {
        let Options { mut launch, storage, replay, record, fullscreen, presenter, .. } = options;
        launch.system_reduced_motion = motion::is_reduced() && replay.is_none();
        launch.records_whole_visit = record.is_some();
        let is_kiosk = launch.kiosk.is_some();
        let turn = launch.kiosk.as_ref().map_or(Turn::Upright, |kiosk| Turn::from_degrees(kiosk.rotation));
        let size = if replay.is_some() {
            launch.header.size.unwrap_or_default().pixels().as_uvec2() * 2
        } else {
            let size = launch.game()?.map_or(LAUNCHER_WINDOW, |game| game.info.window.into());
            let frame = Pane::new(size, launch.shelf.settings().scaling, turn).map(Pane::best_frame);
            launch.header.size = launch.header.size.or(frame);
            size
        };
        Ok(Self {
            driver: Driver::new(App::new(launch)?, replay),
            surroundings: Surroundings::new(storage, record),
            opening: Opening { size, fullscreen, presenter, turn },
            view: None,
            input: Input::default(),
            keys: Keys::default(),
            pacer: Pacer::default(),
            started: Instant::now(),
            is_mouse_in_use: false,
            is_kiosk,
            owes_frame: false,
            error: None,
        })
    }

    /// Stores the play in progress, waits for the writes, and says what went wrong.
    pub fn finish(mut self) -> Result<(), Error> {
        self.close_app();
        self.error.or(self.surroundings.record_error).map_or(Ok(()), Err)
    }

    fn close_app(&mut self) {
        self.driver.app.close();
        self.surroundings.serve(&mut self.driver);
    }

    fn fail(&mut self, error: Error, event_loop: &ActiveEventLoop) {
        self.error.get_or_insert(error);
        event_loop.exit();
    }

    /// Runs the ticks of a frame, if one is due, and asks for it to be drawn.
    fn advance(&mut self) -> Result<(), Error> {
        let Some(view) = &mut self.view else { return Ok(()) };
        self.surroundings.serve(&mut self.driver);
        if let Some(pane) = view.pane(&self.driver.app) {
            self.driver.fit(pane, [0; 4]);
        }
        if (self.owes_frame || !self.driver.is_still())
            && let Some(ticks) = self.pacer.begin_frame(self.started.elapsed())
        {
            // An `Instant` stands still while the machine is suspended.
            self.driver.watch_for_stall(UNIX_EPOCH.elapsed().unwrap_or_default());
            for _ in 0..ticks {
                self.driver.tick()?;
                self.surroundings.serve(&mut self.driver);
            }
            self.owes_frame = false;
            view.request_redraw();
        }
        view.follow(&self.driver.app, self.is_mouse_in_use);
        Ok(())
    }

    fn redraw(&mut self) -> Result<(), Error> {
        let Some(view) = &mut self.view else { return Ok(()) };
        let fraction = if self.driver.is_still() { 1.0 } else { self.pacer.fraction() };
        self.owes_frame = view.draw(&mut self.driver.app, fraction)? == Shown::Later;
        Ok(())
    }

    fn take_key(&mut self, event: &KeyEvent, event_loop: &ActiveEventLoop) {
        self.is_mouse_in_use &= !event.state.is_pressed();
        let is_unlocked = self.is_unlocked();
        let Some(view) = &mut self.view else { return };
        match self.keys.take(event, &mut self.driver) {
            Some(Shortcut::EndReplay) => event_loop.exit(),
            Some(Shortcut::ToggleFullscreen) if is_unlocked => view.toggle_fullscreen(&mut self.driver.app),
            Some(shortcut) if is_unlocked => self.surroundings.perform(shortcut, &mut self.driver),
            _ => {}
        }
    }

    fn take_input(&mut self, event: &WindowEvent) {
        let Some(view) = &self.view else { return };
        self.input.translate(event, view.viewport(&self.driver.app), |event| {
            match event {
                Event::MouseMove(_) | Event::Mouse { .. } | Event::Wheel(_) => self.is_mouse_in_use = true,
                Event::Touch { .. } => self.is_mouse_in_use = false,
                // The held keys' releases will go to another window.
                Event::Focus(false) => self.keys.keyboard = Keyboard::default(),
                _ => {}
            }
            self.driver.send(event);
        });
    }

    fn take_pad_news(&mut self, news: PadNews) {
        let Some(report) = self.surroundings.motors.follow(news) else { return };
        for event in self.surroundings.pads.take(&report, &mut self.driver.app) {
            match event {
                Event::Unplug(_) => {}
                // Pads report to every program at once.
                _ if self.input.is_away() && !self.is_kiosk => continue,
                Event::Button { down: true, .. } => self.is_mouse_in_use = false,
                _ => {}
            }
            self.driver.send(event);
        }
    }

    /// Whether the player may reach beyond the game: to the clipboard, files or the desktop.
    fn is_unlocked(&self) -> bool {
        !self.is_kiosk && !self.driver.is_replay()
    }
}

impl ApplicationHandler<Message> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.is_some() {
            return;
        }
        match View::open(event_loop, self.opening, &self.driver.app) {
            Ok(view) => self.pacer.set_refresh_rate(self.view.insert(view).refresh_millihertz()),
            Err(error) => self.fail(error, event_loop),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Pad(news) => self.take_pad_news(news),
            Message::Speaker(speaker) => {
                self.surroundings.speaker = Some(speaker);
                self.driver.restart_audio();
            }
            Message::Quit => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let is_unlocked = self.is_unlocked();
        let Some(view) = &mut self.view else { return };
        match event {
            WindowEvent::CloseRequested if self.is_kiosk => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                self.redraw().unwrap_or_else(|error| self.fail(error, event_loop))
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                view.measure();
                view.request_redraw();
                self.pacer.set_refresh_rate(view.refresh_millihertz());
            }
            WindowEvent::Moved(_) => self.pacer.set_refresh_rate(view.refresh_millihertz()),
            WindowEvent::Occluded(is_occluded) => {
                view.is_occluded = is_occluded;
                view.request_redraw();
            }
            WindowEvent::DroppedFile(path) if is_unlocked => share::paste_file(&path, &mut self.driver),
            WindowEvent::ModifiersChanged(modifiers) => self.keys.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.take_key(&event, event_loop)
            }
            _ => self.take_input(&event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.advance().unwrap_or_else(|error| self.fail(error, event_loop));
        if self.surroundings.wants_quit {
            event_loop.exit();
        }
        let wake = if self.driver.is_still() && !self.owes_frame {
            self.pacer.rest();
            self.driver.rest();
            Instant::now() + LONGEST_SLEEP
        } else {
            self.started + self.pacer.next_frame()
        };
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // macOS ends the process from here on Cmd+Q, and a GPU surface must not outlive the display.
        self.close_app();
        self.view = None;
    }
}
