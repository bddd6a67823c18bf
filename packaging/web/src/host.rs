//! The app, and all that stands between it and the page.

mod outputs;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::time::Duration;

use isocade::GAMES;
use isocade::host::driver::Driver;
use isocade::host::fingers::Fingers;
use isocade::host::keyboard::{Keyboard, Press, key_of, pastes};
use isocade::host::sharing;
use isocade::host::viewport::{Pane, Viewport};
use isocade_engine::glam::Vec2;
use isocade_engine::input::{AIMED_FINGER, Device, Event, MouseButton, Phase};
use isocade_engine::raster::Image;
use isocade_engine::{Lang, Plan};
use isocade_shell::script::Header;
use isocade_shell::store::FileError;
use isocade_shell::{App, Entry, Launch, LaunchError, Report, find_game};

use crate::clock::Clock;
use crate::pads::Pads;
use crate::protocol::{Message, Placement, Request, Scene, Start, Window};
use crate::storage::{self, Names};
use crate::words::News;

pub struct Host {
    /// What the page has yet to carry out.
    pub requests: Vec<Request>,
    driver: Driver,
    clock: Clock,
    keyboard: Keyboard,
    fingers: Fingers,
    pads: Pads,
    names: Names,
    bot_plan: Plan,
    has_touch_screen: bool,
    window: Window,

    /// What the page was last told: the viewport with whether it has scanlines, and the scene.
    placed: Option<(Viewport, bool)>,
    scene: Option<Scene>,
}

impl Host {
    pub fn new(start: Start) -> Result<Self, LaunchError> {
        let (shelf, refusals) = storage::load(&start.documents);
        let resume = start.resume.filter(|id| find_game(GAMES, id).is_some() && shelf.has_save(id));
        let entry = if start.bench.is_some() { Entry::Play } else { Entry::TitleCard };
        let header = Header {
            game: start.bench.or(resume.clone()),
            size: start.window.pane(shelf.settings().scaling).map(Pane::best_frame),
            device: start.has_touch_screen.then_some(Device::Touch),
            countdown: entry == Entry::TitleCard,
            ..Header::default()
        };
        let (system_lang, fresh_seed) = (best_lang(&start.languages), start.seed.into());
        let launch = Launch {
            entry,
            shelf,
            system_lang,
            fresh_seed,
            can_quit: false,
            can_open_files: true,
            system_reduced_motion: start.reduces_motion,
            ..Launch::new(GAMES, header)
        };
        let mut host = Self {
            requests: Vec::new(),
            driver: Driver::new(App::new(launch)?, None),
            clock: Clock::default(),
            keyboard: Keyboard::default(),
            fingers: Fingers::default(),
            pads: Pads::default(),
            names: Names::of(&start.documents),
            bot_plan: Plan::default(),
            has_touch_screen: start.has_touch_screen,
            window: start.window,

            placed: None,
            scene: None,
        };
        for (slot, cause) in refusals {
            host.requests.push(host.names.set_aside(slot));
            let news =
                if matches!(cause, FileError::Newer(_)) { News::NewerSetAside } else { News::SetAside };
            news.tell(&slot.file_name(), &mut host.driver.app);
            host.warn(format!("{}: {cause}", slot.file_name()));
        }
        if resume.is_some() && host.choose("continue") {
            // Which pauses a game that would not wait.
            host.lose_focus();
            host.driver.send(Event::Focus(true));
        }
        host.follow_window();
        Ok(host)
    }

    pub fn receive(&mut self, message: Message) {
        let viewport = self.viewport();
        let in_frame = |point| viewport.map_or(Vec2::NEG_ONE, |viewport| viewport.frame_point(point));
        let driver = &mut self.driver;
        let mut outcome = Ok(());
        match message {
            Message::Touch { id, phase, at } => {
                if let Some(finger) = self.fingers.number(id, phase) {
                    driver.send(Event::Touch { finger, phase, position: in_frame(at) });
                }
            }
            Message::MouseMove { at } => driver.send(Event::MouseMove(in_frame(at))),
            Message::Mouse { button, down } => driver.send(Event::Mouse { button, down }),
            Message::Wheel { notches } => driver.send(Event::Wheel(notches)),
            Message::KeyDown { code, symbol, text, is_command } => {
                let key = key_of(&code, &symbol);
                // The browser pastes by itself.
                let is_reserved = is_command && pastes(key, &symbol);
                self.keyboard.press(Press { name: &code, key, text: &text, is_reserved }, driver);
            }
            Message::KeyUp { code } => self.keyboard.release(&code, driver),
            Message::Text { text } => self.keyboard.type_text(&text, driver),
            Message::Pad(state) => self.pads.follow(state, driver),
            Message::Unplug { device } => self.pads.unplug(device, driver),
            Message::Pasted { text } => outcome = sharing::pasted(Ok::<_, Infallible>(text), driver),
            Message::Copied => outcome = sharing::copied(Ok::<_, Infallible>(()), &mut driver.app),
            Message::Opened { name, text } => {
                outcome = sharing::opened_as_text(&name, Ok::<_, Infallible>(text), driver)
            }
            Message::Unreadable { name, cause } => {
                outcome = sharing::opened_as_text(&name, Err(cause), driver)
            }
            Message::Exported { name } => {
                outcome = sharing::exported(Ok::<_, Infallible>(name), &mut driver.app)
            }
            Message::Focus { held: true } => driver.send(Event::Focus(true)),
            Message::Focus { held: false } => self.lose_focus(),
            Message::Window(window) => self.window = window,
            Message::Back => self.go_back(),
            Message::LeftFullscreen => driver.app.edit_settings(|settings| settings.fullscreen = false),
            Message::Speaker => driver.restart_audio(),
            Message::News { news, cause } => {
                news.tell("", &mut driver.app);
                self.requests.extend((!cause.is_empty()).then_some(Request::Warn { text: cause }));
            }
            Message::Bot => {
                let mut events = Vec::new();
                driver.app.play_bot(&mut self.bot_plan, &mut events);
                events.into_iter().for_each(|event| driver.send(event));
            }
        }
        outcome.unwrap_or_else(|cause| self.warn(cause));
        self.follow_window();
        self.serve();
    }

    /// Writes a line of English in the browser's console.
    pub fn warn(&mut self, text: String) {
        self.requests.push(Request::Warn { text });
    }

    /// Runs the ticks that are due at `now`, and draws. `date` is by a clock that no suspend stops.
    pub fn frame(&mut self, now: Duration, date: Duration) -> &Image {
        self.driver.watch_for_stall(date);
        for _ in 0..self.clock.begin_frame(now) {
            self.tick();
        }
        self.follow_window();
        let placed = self.viewport().map(|viewport| (viewport, self.driver.app.settings().scanlines));
        if std::mem::replace(&mut self.placed, placed) != placed {
            let placement = placed.map(|(viewport, scanlines)| Placement::new(viewport, scanlines));
            self.requests.extend(placement.map(Request::Place));
        }
        if self.is_still() {
            self.clock.rest();
            self.driver.rest();
        }
        self.driver.app.draw(if self.driver.is_still() { 1.0 } else { self.clock.fraction() })
    }

    pub fn is_still(&self) -> bool {
        self.driver.is_still()
    }

    pub fn report(&mut self) -> Report {
        self.driver.app.report()
    }

    fn tick(&mut self) {
        // Only a script can make it fail.
        self.driver.tick().ok();
        self.serve();
    }

    fn viewport(&self) -> Option<Viewport> {
        self.window.viewport(self.driver.app.size(), self.driver.app.settings().scaling)
    }

    /// Gives the app the frame and safe area that suit the window.
    fn follow_window(&mut self) {
        let Some(pane) = self.window.pane(self.driver.app.settings().scaling) else { return };
        self.driver.fit(pane, self.window.insets.map(u32::from));
    }

    /// Ticks at once, which saves: a hidden page gets no more frames, and may never run again.
    fn lose_focus(&mut self) {
        (self.keyboard, self.fingers) = Default::default();
        self.driver.send(Event::Focus(false));
        self.tick();
    }

    /// Goes back one screen. From the pause menu that is the launcher, or else Back would never lead out.
    fn go_back(&mut self) {
        // The page has just spent an entry of its history, and must hear whether it needs another.
        self.scene = None;
        if !self.choose("quit") {
            self.driver.go_back();
            self.tick();
        }
    }

    /// Presses the button `id` as the player would, and says whether there was one.
    fn choose(&mut self, id: &str) -> bool {
        let targets = self.driver.app.targets();
        let Some(target) = targets.iter().find(|target| target.id == *id) else { return false };
        let position = target.rect.middle();
        for (phase, down) in [(Phase::Down, true), (Phase::Up, false)] {
            if self.has_touch_screen {
                self.driver.send(Event::Touch { finger: AIMED_FINGER, phase, position });
            } else {
                self.driver.send(Event::MouseMove(position));
                self.driver.send(Event::Mouse { button: MouseButton::Left, down });
            }
        }
        self.tick();
        true
    }
}

/// The first of a browser's languages that the collection has. `fr-CA` is French.
fn best_lang(languages: &[String]) -> Lang {
    languages.iter().find_map(|tag| tag.split('-').next()?.parse().ok()).unwrap_or_default()
}
