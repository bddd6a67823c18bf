//! Looks after a kiosk: clears up when a visitor has left, and has the bots play until the next one comes.

use isocade_engine::input::{Event, Phase};
use isocade_engine::palette::{GOLD, PAPER};
use isocade_engine::prelude::*;
use isocade_engine::{Options, Plan};

use super::App;
use crate::store::{Shelf, Slot};
use crate::text;
use crate::{Cartridge, Kiosk, Output};

const DEMO_TICKS: u32 = seconds(30.0);
/// How long a demo's result screen stays up.
const DEMO_ENDING_TICKS: u32 = seconds(4.0);
const TABLE_TICKS: u32 = seconds(7.0);
/// A visitor is warned this long before their game is cleared.
const WARNING_TICKS: u32 = seconds(10.0);
/// A stick that rests off centre must not keep a kiosk awake.
const DELIBERATE_TILT: f32 = 0.5;

pub(super) struct Attendant {
    config: Kiosk,
    lang: Lang,
    idle_ticks: u32,
    /// The last characters typed, as many as the exit code has.
    typed: String,
    /// The game whose demo comes next.
    next_demo: usize,
    attract: Option<Attract>,
}

struct Attract {
    /// The real shelf, out of the bots' reach.
    parked: Shelf,
    plan: Plan,
    ticks_left: u32,
}

impl Attendant {
    pub fn new(config: Kiosk, lang: Lang) -> Self {
        Self { config, lang, idle_ticks: 0, typed: String::new(), next_demo: 0, attract: None }
    }

    fn idle_limit(&self) -> u32 {
        self.config.idle_seconds * seconds(1.0)
    }

    fn hears_exit_code(&mut self, letter: char) -> bool {
        let Some(code) = &self.config.exit_code else { return false };
        self.typed.push(if letter.is_ascii() { letter } else { '?' });
        self.typed.drain(..self.typed.len().saturating_sub(code.len()));
        self.typed.eq_ignore_ascii_case(code)
    }

    pub fn draw(&self, canvas: &mut Canvas, is_playing: bool) {
        let (lang, left) = (canvas.lang(), self.idle_limit().saturating_sub(self.idle_ticks));
        let strip = canvas.screen.safe.cut_bottom(36);
        let mut show = |color, text: &dyn std::fmt::Display| {
            let width = canvas.width_of(Face::Bold, text) + 24;
            canvas.panel(strip.centered(width, 28), &palette::NIGHT);
            canvas.label(strip.centered(width, 28), TextStyle::new(Face::Bold, color).centered(), text);
        };
        if let Some(attract) = &self.attract {
            let color = if (attract.ticks_left / seconds(0.75)).is_multiple_of(2) { GOLD[4] } else { PAPER };
            show(color, &text::PRESS_TO_PLAY.get(lang));
        } else if is_playing && left <= WARNING_TICKS.min(self.idle_limit() / 2) {
            show(GOLD[4], &fill!(text::STILL_THERE, lang, seconds = left.div_ceil(seconds(1.0))));
        }
    }
}

/// The device that made `event`, if a person did it on purpose.
fn deliberate(event: &Event) -> Option<Device> {
    match event {
        Event::Key { down: true, .. } | Event::Typed(_) => Some(Device::Keyboard),
        Event::Button { down: true, .. } => Some(Device::Pad),
        Event::Stick { position, .. } if position.length() > DELIBERATE_TILT => Some(Device::Pad),
        Event::Touch { phase: Phase::Down | Phase::Move, .. } => Some(Device::Touch),
        Event::Mouse { down: true, .. } | Event::Wheel(_) => Some(Device::Mouse),
        _ => None,
    }
}

impl App {
    /// Listens for a kiosk's exit code. A host passes on every character typed, before any remapping.
    pub fn overhear(&mut self, typed: char) {
        if self.attendant.as_mut().is_some_and(|attendant| attendant.hears_exit_code(typed)) {
            self.outputs.push(Output::Quit);
        }
    }

    /// Takes charge of a kiosk's tick. Returns the events that the tick should have, if not the visitor's.
    pub(super) fn attend(&mut self, events: &[Event]) -> Option<Vec<Event>> {
        let mut attendant = self.attendant.take()?;
        let visitor = events.iter().find_map(deliberate);
        attendant.idle_ticks = if visitor.is_some() { 0 } else { attendant.idle_ticks.saturating_add(1) };
        // The press that wakes a kiosk chooses nothing.
        let is_display = |event: &&Event| matches!(event, Event::Resize(_) | Event::Insets(_));
        let mut instead =
            attendant.attract.is_some().then(|| events.iter().filter(is_display).cloned().collect());
        match (attendant.attract.take(), visitor) {
            (Some(attract), Some(device)) => {
                self.shelf = attract.parked;
                self.show_launcher(device);
            }
            (Some(mut attract), None) => {
                self.run_attract(&mut attract, &mut attendant, instead.get_or_insert_default());
                attendant.attract = Some(attract);
            }
            (None, _) if attendant.idle_ticks >= attendant.idle_limit() => {
                self.clear_up(&attendant);
                self.shelf.flush(&mut self.outputs);
                attendant.attract =
                    Some(Attract { parked: self.shelf.clone(), plan: Plan::default(), ticks_left: 0 });
            }
            (None, _) => {}
        }
        self.attendant = Some(attendant);
        instead
    }

    fn run_attract(&mut self, attract: &mut Attract, attendant: &mut Attendant, events: &mut Vec<Event>) {
        if attract.ticks_left > 0 {
            attract.ticks_left -= 1;
            match self.is_undecided() {
                true => self.guarded(|app| app.play_bot(&mut attract.plan, events)),
                false if self.session.is_some() => {
                    attract.ticks_left = attract.ticks_left.min(DEMO_ENDING_TICKS)
                }
                false => {}
            }
            return;
        }
        self.shelf = attract.parked.clone();
        Slot::all(self.games).for_each(|slot| self.shelf.detach(slot));
        if !attendant.config.attract_sound {
            self.shelf.edit_settings(|settings| (settings.music, settings.effects) = (0, 0));
        }
        self.shelf.edit_settings(|settings| settings.vibration = false);
        attract.plan = Plan::default();
        if let Some(demo) = self.session.take() {
            self.menus.show_scores(demo.info(), &self.screen(), &self.shelf);
            attract.ticks_left = TABLE_TICKS;
        } else if let Some(game) = self.games.get(attendant.next_demo) {
            attendant.next_demo = (attendant.next_demo + 1) % self.games.len();
            self.guarded(|app| app.start_demo(game, &attendant.config));
            attract.ticks_left = DEMO_TICKS;
        }
        self.display.fade_in();
        self.lay_out();
    }

    fn start_demo(&mut self, game: &'static Cartridge, config: &Kiosk) {
        let mut options = Options::new(game.info.options);
        for (key, value) in config.options_of(game) {
            // The file was checked when it was read.
            let _ = options.set(&key, &value);
        }
        let mut session = self.new_session(game, options);
        session.play.skip_lesson();
        self.session = Some(session);
        self.lay_out();
    }

    /// Leaves the kiosk as the owner set it up, with nothing of the last visitor but their scores.
    pub(super) fn clear_up(&mut self, attendant: &Attendant) {
        let volume = attendant.config.volume;
        self.shelf.detach(Slot::Settings);
        self.shelf.edit_settings(|settings| {
            (settings.music, settings.effects, settings.fullscreen) = (volume, volume, true);
            settings.lang = None;
        });
        for game in self.games {
            self.shelf.forget_visitor(game, attendant.config.options_of(game));
        }
        self.lang = attendant.lang;
        self.show_launcher(self.screen().device);
    }
}
