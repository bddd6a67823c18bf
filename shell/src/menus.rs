//! The screens outside play: the launcher, title cards and settings.

pub mod access;
pub mod art;
mod calendar;
mod card;
pub mod controls;
pub mod dialog;
mod fault;
mod invitation;
mod launcher;
mod owner;
mod pin;
mod players;
mod put_away;
pub mod records;
mod remap;
mod routes;
pub mod settings;
#[cfg(not(target_family = "wasm"))]
pub mod state;
mod title;
mod transfer;
mod trophies;
pub mod words;

use std::sync::Arc;

use isocade_engine::Cue;
use isocade_engine::input::Event;
use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use jiff::civil::Date;

use self::calendar::Calendar;
use self::launcher::{Launcher, Unveiling};
use self::owner::Owner;
use self::pin::PinPad;
use self::players::PlayersPage;
pub use self::remap::Switch;
use self::remap::Wizard;
pub(crate) use self::title::TitleCard;
use self::trophies::{TROPHIES, Trophies};
use crate::daily::Challenge;
use crate::invitation::{Invitation, Refusal};
use crate::kiosk::Venue;
use crate::session::Session;
use crate::store::{Choices, Shelf, Slot, Table};
use crate::{Cartridge, Games};

/// Menus stop moving this long after the last event, so that the host can sleep.
const SETTLE_TICKS: u32 = 30;

/// What the player asked for in the menus.
pub(crate) enum MenuAction {
    Play(&'static Cartridge, isocade_engine::Options),
    /// Take up the play in a slot, whether in progress or put away.
    Continue(&'static Cartridge, Slot),
    Load(Box<Session>),
    /// Play the challenge that has this place in a day.
    Daily(Challenge, Date, usize),
    /// Take in the text of an export.
    Import(String),
    Accept(Box<Invitation>),
    /// Say why a challenge cannot be opened.
    Refuse(Refusal),
    Quit,
    /// A kiosk's owner has given the right PIN.
    AdmitOwner,
    /// They have changed these.
    Choose(Choices),
    /// They hand the kiosk back to visitors.
    Reopen,
    ShutDown,
}

#[derive(Clone)]
enum Page {
    Launcher,
    Settings,
    Controls,
    Access,
    Transfer,
    /// With whether it was reached from the launcher, and not from the page of data.
    Players(PlayersPage, bool),
    /// A friend's challenge, once one has been given.
    Invitation(invitation::Page),
    Dailies(Calendar),
    Trophies(Trophies),
    Wizard(Wizard),
    Title(TitleCard),
    /// A game's records, shown between a kiosk's demos.
    Scores(&'static GameInfo, Table),
    /// A kiosk's dark screen.
    Asleep,
    Pin(PinPad),
    Owner(Owner),
    /// What is wrong with a kiosk's configuration.
    Fault(String),
}

#[derive(Clone)]
pub(crate) struct Menus {
    venue: Option<Arc<Venue>>,
    /// Whether a kiosk's owner is in, at their menu or at the pages that it leads to.
    is_owners: bool,
    launcher: Launcher,
    page: Page,
    input: Input,
    layout: Layout,
    backdrop: Picture<&'static palette::Ramp>,
    /// Ticks since the page or the focus last changed.
    age: u32,
}

impl Menus {
    /// The menus of `games`, on a kiosk if there is a `venue`. A kiosk must then [`go_home`](Self::go_home).
    pub fn new(games: Games, venue: Option<Arc<Venue>>, device: Device, is_attended: bool) -> Self {
        let unveiling = if is_attended { Unveiling::InTurn } else { Unveiling::AtOnce };
        Self {
            launcher: Launcher::new(games, venue.clone(), unveiling),
            venue,
            is_owners: false,
            page: Page::Launcher,
            input: Input::new(device),
            layout: Layout::default(),
            backdrop: Picture::default(),
            age: SETTLE_TICKS,
        }
    }

    /// Shows the launcher, or what a kiosk has in its place.
    pub fn go_home(&mut self, focus: Option<Id>, screen: &Screen, shelf: &Shelf) {
        self.launcher.wants_options = false;
        let page = match self.venue.as_deref() {
            Some(Venue { config: crate::Kiosk { fault: Some(fault), .. }, .. }) => Page::Fault(fault.clone()),
            Some(Venue { games: [only], .. }) => Page::Title(self.card_of(only, shelf)),
            _ => Page::Launcher,
        };
        self.turn_to(page, focus, screen, shelf);
    }

    /// Goes home for a player on `device`, with the focus on `game`.
    pub fn return_from(&mut self, game: &GameInfo, device: Device, screen: &Screen, shelf: &Shelf) {
        self.input = Input::new(device);
        self.go_home(Some(launcher::card_id(game)), screen, shelf);
    }

    /// Goes back to the challenges of `date`, for a player on `device`.
    pub fn return_to_dailies(&mut self, date: Date, device: Device, screen: &Screen, shelf: &Shelf) {
        self.input = Input::new(device);
        let chosen = Some(date).filter(|&date| date != calendar::today(shelf));
        self.turn_to(Page::Dailies(Calendar::new(self.launcher.games, chosen)), None, screen, shelf);
    }

    pub fn venue(&self) -> Option<Arc<Venue>> {
        self.venue.clone()
    }

    pub fn card_of(&self, game: &'static Cartridge, shelf: &Shelf) -> TitleCard {
        TitleCard::new(game, shelf, self.device()).at(self.venue.clone())
    }

    pub fn fall_asleep(&mut self, screen: &Screen, shelf: &Shelf) {
        self.turn_to(Page::Asleep, None, screen, shelf);
    }

    pub fn is_asleep(&self) -> bool {
        matches!(self.page, Page::Asleep)
    }

    pub fn ask_for_pin(&mut self, screen: &Screen, shelf: &Shelf) {
        if !self.is_owners && !matches!(self.page, Page::Pin(_)) {
            self.turn_to(Page::Pin(PinPad::new(shelf)), None, screen, shelf);
        }
    }

    /// Shows the owner's menu for `venue`, or brings it up to date with that.
    pub fn admit_owner(&mut self, venue: Arc<Venue>, screen: &Screen, shelf: &Shelf) {
        (self.venue, self.is_owners) = (Some(venue.clone()), true);
        match &mut self.page {
            Page::Owner(owner) => owner.venue = venue,
            _ => self.turn_to(Page::Owner(Owner::new(venue)), None, screen, shelf),
        }
    }

    pub fn is_owners(&self) -> bool {
        self.is_owners
    }

    /// Whether a pad or the keys are being set up.
    pub fn is_remapping(&self) -> bool {
        matches!(self.page, Page::Wizard(_))
    }

    /// Gives back the memory of the backdrop, which a game is about to hide.
    pub fn drop_backdrop(&mut self) {
        self.backdrop = Picture::default();
    }

    pub fn show_title(&mut self, card: TitleCard, screen: &Screen, shelf: &Shelf) {
        self.turn_to(Page::Title(card), None, screen, shelf);
    }

    pub fn show_scores(&mut self, game: &'static GameInfo, table: Table, screen: &Screen, shelf: &Shelf) {
        self.turn_to(Page::Scores(game, table), None, screen, shelf);
    }

    pub fn set_up_pad(&mut self, model: String, screen: &Screen, shelf: &Shelf) {
        if !self.is_remapping() {
            self.turn_to(Page::Wizard(Wizard::for_pad(model)), None, screen, shelf);
        }
    }

    /// Gives a press to the wizard, and says whether it took it.
    pub fn hear(&mut self, switch: &Switch) -> bool {
        if let Page::Wizard(wizard) = &mut self.page { wizard.hear(switch) } else { false }
    }

    fn turn_to(&mut self, page: Page, focus: Option<Id>, screen: &Screen, shelf: &Shelf) {
        self.page = page;
        self.refocus(focus, screen, shelf);
    }

    fn refocus(&mut self, focus: Option<Id>, screen: &Screen, shelf: &Shelf) {
        self.age = 0;
        self.input.interrupt();
        self.lay_out(screen, shelf);
        self.input.set_focus(focus, &self.layout);
    }

    pub fn device(&self) -> Device {
        self.input.device()
    }

    pub fn focus(&self) -> Option<Id> {
        self.input.focus()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn is_still(&self) -> bool {
        let is_page_still = match self.page {
            Page::Launcher => self.launcher.is_still(),
            Page::Wizard(_) | Page::Pin(_) | Page::Owner(_) => false,
            _ => true,
        };
        is_page_still && self.age >= SETTLE_TICKS && self.input.is_idle()
    }

    pub fn is_at_launcher(&self) -> bool {
        matches!(self.page, Page::Launcher)
    }

    /// The game whose title card or records are showing.
    pub fn game(&self) -> Option<&'static GameInfo> {
        match &self.page {
            Page::Title(card) => Some(card.info()),
            Page::Scores(game, _) => Some(game),
            _ => None,
        }
    }

    /// The `state` of the run report.
    pub fn report(&self) -> serde_json::Value {
        let screen = match self.page {
            Page::Launcher => "launcher",
            Page::Settings => "settings",
            Page::Controls => "controls",
            Page::Access => "access",
            Page::Transfer => "data",
            Page::Players(..) => "players",
            Page::Invitation(_) => "challenge",
            Page::Dailies(_) => "dailies",
            Page::Trophies(_) => TROPHIES,
            Page::Wizard(_) => "remap",
            Page::Title(_) => "title",
            Page::Scores(..) => "scores",
            Page::Asleep => "asleep",
            Page::Pin(_) => "pin",
            Page::Owner(_) => "owner",
            Page::Fault(_) => "fault",
        };
        serde_json::json!({"screen": screen, "focus": self.input.focus()})
    }

    pub fn lay_out(&mut self, screen: &Screen, shelf: &Shelf) {
        self.layout.clear();
        self.layout.about(std::mem::discriminant(&self.page));
        match &mut self.page {
            Page::Launcher => self.launcher.lay_out(shelf, screen, &mut self.layout),
            Page::Settings => {
                settings::lay_out(shelf.settings(), screen, &mut self.layout);
                settings::add_launchers_buttons(screen, &mut self.layout);
            }
            Page::Controls => remap::lay_out(shelf.bindings(), screen, &mut self.layout),
            Page::Transfer => transfer::lay_out(screen, &mut self.layout),
            Page::Access => access::lay_out(shelf.settings(), screen, &mut self.layout),
            Page::Players(page, _) => page.lay_out(shelf.players(), screen, &mut self.layout),
            Page::Invitation(page) => page.lay_out(screen, &mut self.layout),
            Page::Dailies(calendar) => calendar.lay_out(shelf, screen, &mut self.layout),
            Page::Trophies(trophies) => trophies.lay_out(screen, &mut self.layout),
            Page::Wizard(_) => Wizard::lay_out(screen, &mut self.layout),
            Page::Title(card) => card.lay_out(shelf, screen, &mut self.layout),
            Page::Scores(..) | Page::Asleep => {}
            Page::Pin(pad) => pad.lay_out(screen, &mut self.layout),
            Page::Owner(owner) => owner.lay_out(shelf, screen, &mut self.layout),
            Page::Fault(_) => fault::lay_out(screen, &mut self.layout),
        }
        self.input.set_focus(self.input.focus(), &self.layout);
    }

    pub fn tick(
        &mut self,
        events: &[Event],
        screen: &mut Screen,
        shelf: &mut Shelf,
        cues: &mut Vec<Cue>,
    ) -> Option<MenuAction> {
        let focus = self.input.focus();
        self.input.update(events, screen, &self.layout, cues);
        screen.device = self.device();
        self.age = if self.input.focus() == focus { self.age.saturating_add(1) } else { 0 };
        if self.is_at_launcher() {
            self.launcher.tick();
        }
        match &mut self.page {
            Page::Settings | Page::Access | Page::Launcher | Page::Title(_) => {
                settings::apply(&self.input, screen, shelf)
            }
            Page::Players(page, _) => page.take_keys(&self.input, shelf, cues),
            Page::Pin(pad) => pad.tick(),
            Page::Owner(owner) => owner.tick(events, cues),
            _ => {}
        }
        if let Page::Wizard(wizard) = &mut self.page
            && let Some(is_complete) = wizard.tick()
        {
            if is_complete {
                shelf.edit_bindings(|bindings| wizard.apply(bindings));
            }
            cues.push(Cue::Sound(if is_complete { "ui-go" } else { "ui-back" }, Tone::default()));
            self.leave_wizard(Some(Id::new("back")), screen, shelf);
        }
        let chosen = self.input.activations().next();
        let pasted = self.input.pasted().filter(|_| !screen.kiosk).map(str::to_owned);
        let action = pasted.and_then(|text| self.take_paste(text, screen, shelf));
        let action = action.or_else(|| self.choose(chosen?, screen, shelf, cues));
        self.lay_out(screen, shelf);
        action
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf, today: i32) {
        if self.is_asleep() {
            return canvas.clear(Color::hex(0));
        }
        let ramp = self.game().map_or(&palette::PURPLE, |game| game.accent);
        let backdrop = self.backdrop.get(canvas.size(), ramp, |image| art::backdrop(image, ramp));
        canvas.copy_from(backdrop, IVec2::ZERO);
        let mut canvas = canvas.with_widgets(&self.layout, &self.input);
        let age = canvas.time(self.age);
        match &mut self.page {
            Page::Launcher => self.launcher.draw(&mut canvas, shelf, today, age),
            Page::Settings => settings::draw(&mut canvas),
            Page::Controls => remap::draw(&mut canvas),
            Page::Transfer => transfer::draw(&mut canvas),
            Page::Access => access::draw(&mut canvas),
            Page::Players(page, _) => page.draw(&mut canvas, shelf.players()),
            Page::Invitation(page) => page.draw(&mut canvas, shelf),
            Page::Dailies(calendar) => calendar.draw(&mut canvas, shelf),
            Page::Trophies(trophies) => trophies.draw(&mut canvas, shelf),
            Page::Wizard(wizard) => wizard.draw(&mut canvas),
            Page::Title(card) => card.draw(&mut canvas, shelf, today),
            Page::Asleep => {}
            Page::Pin(pad) => pad.draw(&mut canvas),
            Page::Owner(owner) => owner.draw(&mut canvas),
            Page::Fault(cause) => fault::draw(&mut canvas, cause),
            Page::Scores(game, table) => {
                // Room for the invitation to play.
                canvas.screen.safe.h -= 30;
                records::draw(&mut canvas, game, table, shelf.records(game.edition_id()));
            }
        }
    }
}
