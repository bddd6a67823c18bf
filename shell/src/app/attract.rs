//! Looks after a kiosk: clears up when a visitor has left, and has the bots play until the next one comes.

use isocade_engine::input::{Event, Phase};
use isocade_engine::prelude::*;
use isocade_engine::{Options, Plan};

use super::App;
use super::kiosk_state::{Attract, KioskState};
use crate::store::Slot;
use crate::{Cartridge, Kiosk, Output};

const DEMO_TICKS: u32 = seconds(30.0);
/// How long a demo's result screen stays up.
const DEMO_ENDING_TICKS: u32 = seconds(4.0);
const TABLE_TICKS: u32 = seconds(7.0);
/// A stick that rests off centre must not keep a kiosk awake.
const DELIBERATE_TILT: f32 = 0.5;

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
    pub fn watch_typing(&mut self, typed: char) {
        if self.kiosk.as_mut().is_some_and(|kiosk| kiosk.hears_exit_code(typed)) {
            self.outputs.push(Output::Quit);
        }
    }

    /// Takes charge of a kiosk's tick. Returns the events that the tick should have, if not the visitor's.
    pub(super) fn tick_kiosk(&mut self, events: &[Event]) -> Option<Vec<Event>> {
        let mut kiosk = self.kiosk.take()?;
        let visitor = events.iter().find_map(deliberate);
        kiosk.idle_ticks = if visitor.is_some() { 0 } else { kiosk.idle_ticks.saturating_add(1) };
        // The press that wakes a kiosk chooses nothing.
        let is_display = |event: &&Event| matches!(event, Event::Resize(_) | Event::Insets(_));
        let mut instead =
            kiosk.attract.is_some().then(|| events.iter().filter(is_display).cloned().collect());
        match (kiosk.attract.take(), visitor) {
            (Some(attract), Some(device)) => {
                self.shelf = attract.parked;
                self.show_launcher(device);
            }
            (Some(mut attract), None) => {
                self.run_attract(&mut attract, &mut kiosk, instead.get_or_insert_default());
                kiosk.attract = Some(attract);
            }
            (None, _) if kiosk.idle_ticks >= kiosk.idle_limit() => {
                self.clear_up(&kiosk);
                self.shelf.flush(&mut self.outputs);
                kiosk.attract =
                    Some(Attract { parked: self.shelf.clone(), plan: Plan::default(), ticks_left: 0 });
            }
            (None, _) => {}
        }
        self.kiosk = Some(kiosk);
        instead
    }

    fn run_attract(&mut self, attract: &mut Attract, kiosk: &mut KioskState, events: &mut Vec<Event>) {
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
        if !kiosk.config.attract_sound {
            self.shelf.edit_settings(|settings| (settings.music, settings.effects) = (0, 0));
        }
        self.shelf.edit_settings(|settings| settings.vibration = false);
        attract.plan = Plan::default();
        if let Some(demo) = self.session.take() {
            self.menus.show_scores(demo.info(), &self.screen(), &self.shelf);
            attract.ticks_left = TABLE_TICKS;
        } else if let Some(game) = self.games.get(kiosk.next_demo) {
            kiosk.next_demo = (kiosk.next_demo + 1) % self.games.len();
            self.guarded(|app| app.start_demo(game, &kiosk.config));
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
    pub(super) fn clear_up(&mut self, kiosk: &KioskState) {
        let volume = kiosk.config.volume;
        self.shelf.detach(Slot::Settings);
        self.shelf.edit_settings(|settings| {
            (settings.music, settings.effects, settings.fullscreen) = (volume, volume, true);
            settings.lang = None;
        });
        for game in self.games {
            self.shelf.forget_visitor(game, kiosk.config.options_of(game));
        }
        self.lang = kiosk.lang;
        self.show_launcher(self.device());
    }
}
