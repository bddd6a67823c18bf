//! Passes the page's messages and frames to the main loop.

use std::convert::Infallible;
use std::time::Duration;

use isocade_engine::Plan;
use isocade_engine::input::{Device, Event};
use isocade_host::driver::Driver;
use isocade_host::keyboard::{Press, key_of, pastes};
use isocade_host::pacer::Pacer;
use isocade_host::viewport::Pane;
use isocade_host::{Host, MainLoop, launch, sharing};
use isocade_registry::GAMES;
use isocade_shell::script::Header;
use isocade_shell::store::FileError;
use isocade_shell::{App, Launch, LaunchError, Outline, Output};

use crate::notice::Notice;
use crate::pads::Gamepads;
use crate::page::Page;
use crate::protocol::{Message, PageState, Request, Start};
use crate::storage::{self, Names};

/// Putting the screen into words costs a frame, so it is done this seldom while things move.
const OUTLINE_FRAMES: u32 = 15;

/// The app in one tab.
pub struct Tab {
    pub main_loop: MainLoop<Page>,
    gamepads: Gamepads,
    bot_plan: Plan,
    /// What the page was last told.
    page_state: Option<PageState>,
    /// Once a screen reader has asked: what it was last told, and the frames until it is told again.
    reading: Option<(Outline, u32)>,
}

impl Tab {
    pub fn new(start: Start) -> Result<Self, LaunchError> {
        let (shelf, refusals) = storage::load(&start.documents);
        let header = Header {
            game: start.bench,
            size: start.window.pane(shelf.settings().scaling).map(Pane::best_frame),
            device: start.has_touch_screen.then_some(Device::Touch),
            ..Header::default()
        };
        let launch = Launch {
            shelf,
            can_quit: false,
            can_open_files: true,
            system_reduced_motion: start.reduces_motion,
            ..Launch::new(GAMES, header)
        };
        let mut app = App::new(match launch.header.game {
            Some(_) => Launch { fresh_seed: start.seed.into(), ..launch },
            None => launch::for_player(launch, &start.languages, start.seed),
        })?;
        start.today.into_iter().for_each(|date| app.set_today(date));
        let page = Page::new(start.window, Names::of(&start.documents));
        let mut main_loop = MainLoop::new(page, Driver::new(app, None), Pacer::on_vsync());
        for (document, cause) in refusals {
            main_loop.carry_out(Output::SetAside(document));
            let notice =
                if matches!(cause, FileError::Newer(_)) { Notice::NewerSetAside } else { Notice::SetAside };
            notice.tell(&document.file_name(), &mut main_loop.driver.app);
            main_loop.host.warn(format!("{}: {cause}", document.file_name()));
        }
        start.resume.into_iter().for_each(|game| main_loop.driver.app.resume(&game));
        main_loop.serve();
        Ok(Self {
            main_loop,
            gamepads: Gamepads::default(),
            bot_plan: Plan::default(),
            page_state: None,
            reading: None,
        })
    }

    pub fn receive(&mut self, message: Message) {
        let main_loop = &mut self.main_loop;
        let MainLoop { host, driver, keyboard, .. } = main_loop;
        let mut outcome = Ok(());
        match message {
            Message::Touch { id, phase, at } => main_loop.touch(id, phase, at),
            Message::MouseMove { at } => main_loop.send(Event::MouseMove(at)),
            Message::Mouse { button, down } => main_loop.send(Event::Mouse { button, down }),
            Message::Wheel { notches } => main_loop.send(Event::Wheel(notches)),
            Message::KeyDown { code, symbol, text, is_command } => {
                let key = key_of(&code, &symbol);
                // The browser pastes by itself.
                let is_reserved = is_command && pastes(key, &symbol);
                keyboard.press(Press { name: &code, key, text: &text, is_reserved }, driver);
            }
            Message::KeyUp { code } => keyboard.release(&code, driver),
            Message::Text { text } => keyboard.type_text(&text, driver),
            Message::Pad(state) => self.gamepads.follow(state, main_loop),
            Message::Unplug { device } => self.gamepads.unplug(device, main_loop),
            Message::Pasted { text } => outcome = sharing::pasted(Ok::<_, Infallible>(text), driver),
            Message::Copied => outcome = sharing::copied(Ok::<_, Infallible>(()), &mut driver.app),
            Message::Opened { name, text } => outcome = sharing::opened_as_text(&name, text, driver),
            Message::Unreadable { name, cause } => {
                host.warn(sharing::unreadable(&name, cause, &mut driver.app))
            }
            Message::Exported { name } => {
                outcome = sharing::exported(Ok::<_, Infallible>(name), &mut driver.app)
            }
            Message::Today { date } => main_loop.driver.app.set_today(date),
            Message::Focus { held: true } => main_loop.send(Event::Focus(true)),
            Message::Focus { held: false } => main_loop.suspend(),
            Message::Window(window) => {
                host.window = window;
                // The page also says this when its canvas has lost its pixels.
                host.damage.forget();
            }
            Message::Back => {
                driver.app.back();
                // The page has just spent an entry of its history, and must hear whether it needs another.
                self.page_state = None;
            }
            Message::LeftFullscreen => driver.app.edit_settings(|settings| settings.fullscreen = false),
            Message::Speaker => driver.restart_audio(),
            Message::Notice { notice, cause } => {
                notice.tell("", &mut driver.app);
                outcome = if cause.is_empty() { Ok(()) } else { Err(cause) };
            }
            Message::Reader => self.reading = Some(Default::default()),
            Message::Choose { id, is_backward } => main_loop.send(Event::Choose { id, is_backward }),
            Message::Bot => {
                let mut events = Vec::new();
                driver.app.play_bot(&mut self.bot_plan, &mut events);
                events.into_iter().for_each(|event| driver.send(event));
            }
        }
        outcome.unwrap_or_else(|cause| main_loop.host.warn(cause));
        main_loop.serve();
        self.update_page_state();
    }

    /// Runs the ticks that are due at `now`, and draws. `date` is by a clock that no suspend stops.
    pub fn frame(&mut self, now: Duration, date: Duration) {
        self.main_loop.advance(now, date);
        self.update_outline();
        self.main_loop.draw();
        if self.main_loop.is_still() {
            self.main_loop.rest();
        }
        self.update_page_state();
    }

    fn update_outline(&mut self) {
        let (Some((told, wait)), MainLoop { host, driver, .. }) = (&mut self.reading, &mut self.main_loop)
        else {
            return;
        };
        *wait = wait.checked_sub(1).filter(|_| !driver.is_still()).unwrap_or(OUTLINE_FRAMES);
        if *wait == OUTLINE_FRAMES {
            let outline = driver.app.outline();
            if *told != outline {
                host.requests.push(Request::Outline(outline.clone()));
                *told = outline;
            }
        }
    }

    fn update_page_state(&mut self) {
        let app = &self.main_loop.driver.app;
        let state = PageState {
            lang: app.lang().code(),
            game: app.playing().map(|game| game.id),
            title: app.playing().map(|game| game.title.get(app.lang())),
            is_at_launcher: app.is_at_launcher(),
            is_typing: app.is_typing(),
            wants_landscape: app.is_landscape_only(),
            wants_fullscreen: app.settings().fullscreen,
        };
        if self.page_state.replace(state) != Some(state) {
            self.main_loop.host.requests.push(Request::PageState(state));
        }
    }
}
