//! The screens outside play: the launcher, title cards and settings.

pub mod art;
pub mod controls;
pub mod dialog;
mod launcher;
mod put_away;
mod records;
mod remap;
pub mod settings;
mod title;
pub mod words;

use isocade_engine::Cue;
use isocade_engine::input::Event;
use isocade_engine::prelude::*;
use isocade_engine::ui::Id;

use self::launcher::{Launcher, Unveiling};
pub use self::remap::Switch;
use self::remap::Wizard;
pub(crate) use self::title::TitleCard;
use crate::session::Session;
use crate::store::{Shelf, Slot};
use crate::{Cartridge, Games};

/// Menus stop moving this long after the last event, so that the host can sleep.
const SETTLE_TICKS: u32 = 30;

/// What the player asked for in the menus.
pub(crate) enum MenuAction {
    Play(&'static Cartridge, isocade_engine::Options),
    /// Take up the play in a slot, whether in progress or put away.
    Continue(&'static Cartridge, Slot),
    Load(Box<Session>),
    Quit,
}

#[derive(Clone)]
enum Page {
    Launcher,
    Settings,
    Controls,
    Wizard(Wizard),
    Title(TitleCard),
    /// A game's records, shown between a kiosk's demos.
    Scores(&'static GameInfo),
}

#[derive(Clone)]
pub(crate) struct Menus {
    launcher: Launcher,
    page: Page,
    input: Input,
    layout: Layout,
    backdrop: Picture<&'static palette::Ramp>,
    /// Ticks since the page or the focus last changed.
    age: u32,
}

impl Menus {
    pub fn new(games: Games, device: Device, is_attended: bool) -> Self {
        Self {
            launcher: Launcher::new(games, if is_attended { Unveiling::InTurn } else { Unveiling::AtOnce }),
            page: Page::Launcher,
            input: Input::new(device),
            layout: Layout::default(),
            backdrop: Picture::default(),
            age: SETTLE_TICKS,
        }
    }

    /// Shows the launcher to a player on `device`, with the focus on `game`.
    pub fn return_from(&mut self, game: &GameInfo, device: Device, screen: &Screen, shelf: &Shelf) {
        self.input = Input::new(device);
        self.turn_to(Page::Launcher, Some(launcher::card_id(game)), screen, shelf);
    }

    /// Gives back the memory of the backdrop, which a game is about to hide.
    pub fn drop_backdrop(&mut self) {
        self.backdrop = Picture::default();
    }

    pub fn show_title(&mut self, card: TitleCard, screen: &Screen, shelf: &Shelf) {
        self.turn_to(Page::Title(card), None, screen, shelf);
    }

    pub fn show_scores(&mut self, game: &'static GameInfo, screen: &Screen, shelf: &Shelf) {
        self.turn_to(Page::Scores(game), None, screen, shelf);
    }

    pub fn set_up_pad(&mut self, model: String, screen: &Screen, shelf: &Shelf) {
        if !matches!(self.page, Page::Wizard(_)) {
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

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn is_still(&self) -> bool {
        let is_page_still = match self.page {
            Page::Launcher => self.launcher.is_still(),
            Page::Wizard(_) => false,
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
            Page::Scores(game) => Some(game),
            _ => None,
        }
    }

    /// The `state` of the run report.
    pub fn report(&self) -> serde_json::Value {
        let screen = match self.page {
            Page::Launcher => "launcher",
            Page::Settings => "settings",
            Page::Controls => "controls",
            Page::Wizard(_) => "remap",
            Page::Title(_) => "title",
            Page::Scores(_) => "scores",
        };
        serde_json::json!({"screen": screen, "focus": self.input.focus()})
    }

    pub fn lay_out(&mut self, screen: &Screen, shelf: &Shelf) {
        self.layout.clear();
        self.layout.about(std::mem::discriminant(&self.page));
        match &self.page {
            Page::Launcher => self.launcher.lay_out(shelf, screen, &mut self.layout),
            Page::Settings => {
                settings::lay_out(shelf.settings(), screen, &mut self.layout);
                self.layout.add(settings::controls_button(screen));
            }
            Page::Controls => remap::lay_out(shelf.bindings(), screen, &mut self.layout),
            Page::Wizard(_) => Wizard::lay_out(screen, &mut self.layout),
            Page::Title(card) => card.lay_out(shelf, screen, &mut self.layout),
            Page::Scores(_) => {}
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
        if matches!(self.page, Page::Settings | Page::Launcher) {
            settings::apply(&self.input, screen, shelf);
        }
        if let Page::Wizard(wizard) = &mut self.page
            && let Some(is_complete) = wizard.tick()
        {
            if is_complete {
                shelf.edit_bindings(|bindings| wizard.apply(bindings));
            }
            cues.push(Cue::Sound(if is_complete { "ui-go" } else { "ui-back" }, Tone::default()));
            self.turn_to(Page::Controls, Some(Id::new("back")), screen, shelf);
        }
        let chosen = self.input.activations().next();
        let action = chosen.and_then(|chosen| self.choose(chosen, screen, shelf));
        self.lay_out(screen, shelf);
        action
    }

    fn choose(
        &mut self,
        chosen: isocade_engine::ui::Activation,
        screen: &Screen,
        shelf: &mut Shelf,
    ) -> Option<MenuAction> {
        match (&mut self.page, &*chosen.id) {
            (Page::Launcher, "quit") => return Some(MenuAction::Quit),
            (Page::Launcher, "continue") => {
                let game = self.launcher.unfinished(shelf)?;
                return Some(MenuAction::Continue(game, shelf.latest(game.info.id)?.0));
            }
            (Page::Launcher, "settings") => self.turn_to(Page::Settings, None, screen, shelf),
            (Page::Launcher, id) => {
                let card = TitleCard::new(self.launcher.game_of(id)?, shelf, screen.device);
                self.show_title(card, screen, shelf);
            }
            (Page::Settings, "back") => {
                self.turn_to(Page::Launcher, Some(Id::new("settings")), screen, shelf)
            }
            (Page::Settings, "controls") | (Page::Wizard(_), _) => {
                self.turn_to(Page::Controls, None, screen, shelf)
            }
            (Page::Settings | Page::Scores(_), _) => {}
            (Page::Controls, "back") => self.turn_to(Page::Settings, Some(Id::new("back")), screen, shelf),
            (Page::Controls, "map-reset") => shelf.edit_bindings(|bindings| *bindings = Default::default()),
            (Page::Controls, id) => self.turn_to(Page::Wizard(Wizard::of_choice(id)?), None, screen, shelf),
            (Page::Title(card), "back") if !card.is_covered() => {
                let focus = launcher::card_id(card.info());
                self.turn_to(Page::Launcher, Some(focus), screen, shelf);
            }
            (Page::Title(card), _) => {
                let was_covered = card.is_covered();
                let action = card.choose(chosen, shelf);
                if card.is_covered() != was_covered {
                    self.refocus(None, screen, shelf);
                }
                return action;
            }
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, shelf: &Shelf) {
        let ramp = self.game().map_or(&palette::PURPLE, |game| game.accent);
        let backdrop = self.backdrop.get(canvas.size(), ramp, |image| art::backdrop(image, ramp));
        canvas.copy_from(backdrop, IVec2::ZERO);
        let mut canvas = canvas.with_widgets(&self.layout, &self.input);
        let age = canvas.time(self.age);
        match &mut self.page {
            Page::Launcher => self.launcher.draw(&mut canvas, shelf, age),
            Page::Settings => settings::draw(&mut canvas),
            Page::Controls => remap::draw(&mut canvas),
            Page::Wizard(wizard) => wizard.draw(&mut canvas),
            Page::Title(card) => card.draw(&mut canvas, shelf),
            Page::Scores(game) => {
                // Room for the invitation to play.
                canvas.screen.safe.h -= 30;
                records::draw(&mut canvas, game, shelf.records(game.id));
            }
        }
    }
}
