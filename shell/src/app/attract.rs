//! Looks after a kiosk: clears up when a visitor has left, and has the bots play until the next one comes.

use isocade_engine::Plan;
use isocade_engine::input::{Event, Phase};
use isocade_engine::prelude::*;

use super::App;
use super::kiosk_state::{Attract, KioskState};
use crate::kiosk::Venue;
use crate::store::Slot;
use crate::{Cartridge, LocalTime, with_cup};

const DEMO_TICKS: u32 = seconds(30.0);
/// How long a demo's result screen stays up.
const DEMO_ENDING_TICKS: u32 = seconds(4.0);
const TABLE_TICKS: u32 = seconds(7.0);
/// An owner may be reading figures, or looking for a screwdriver.
const OWNERS_IDLE_TICKS: u32 = seconds(120.0);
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
    /// Tells the time, for dailies, records and a kiosk's hours. A host calls it every few seconds at least.
    pub fn set_clock(&mut self, now: LocalTime) {
        self.set_today(now.date);
        let Some(kiosk) = &mut self.kiosk else { return };
        let was_closed = kiosk.is_closed();
        kiosk.now = Some(now);
        if was_closed && !kiosk.is_closed() && kiosk.attract.is_some() {
            kiosk.idle_ticks = 0;
        }
    }

    /// Whether a kiosk's screen is dark, so that the host may turn it off. Any press or touch wakes it.
    pub fn is_asleep(&self) -> bool {
        self.menus.is_asleep() && self.kiosk.as_ref().is_some_and(|it| it.should_sleep() && !it.is_stirred)
    }

    /// Takes charge of a kiosk's tick. Returns the events that the tick should have, if not the visitor's.
    pub(super) fn tick_kiosk(&mut self, events: &[Event]) -> Option<Vec<Event>> {
        let mut kiosk = self.kiosk.take_if(|kiosk| kiosk.venue.config.fault.is_none())?;
        let is_owner = kiosk.door.tick(events) && !self.menus.is_owners();
        let stirred = std::mem::take(&mut kiosk.is_stirred).then_some(Device::Pad);
        let visitor = events.iter().find_map(deliberate).or(stirred);
        kiosk.idle_ticks = if visitor.is_some() { 0 } else { kiosk.idle_ticks.saturating_add(1) };
        // The press that wakes a kiosk, or lets its owner in, chooses nothing.
        let is_display = |event: &&Event| matches!(event, Event::Resize(_) | Event::Insets(_));
        let mut instead = (kiosk.attract.is_some() || is_owner)
            .then(|| events.iter().filter(is_display).cloned().collect());
        let should_sleep = kiosk.should_sleep();
        let patience = kiosk.idle_limit().max(if self.menus.is_owners() { OWNERS_IDLE_TICKS } else { 0 });
        match (kiosk.attract.take(), visitor) {
            (Some(attract), Some(device)) => self.wake(&kiosk, attract, device),
            (Some(mut attract), None) => {
                match should_sleep {
                    true => self.sleep(&mut attract),
                    false => self.run_attract(&mut attract, &mut kiosk, instead.get_or_insert_default()),
                }
                kiosk.attract = Some(attract);
            }
            (None, _) if kiosk.idle_ticks >= patience && !self.menus.is_remapping() => {
                self.clear_up(&kiosk);
                self.follow_visit(&mut kiosk);
                self.shelf.flush(&mut self.outputs);
                kiosk.attract =
                    Some(Attract { parked: self.shelf.clone(), plan: Plan::default(), ticks_left: 0 });
            }
            (None, _) => self.follow_visit(&mut kiosk),
        }
        if is_owner {
            self.admit_owner(&kiosk);
        } else if kiosk.door.is_corner_held() && kiosk.venue.config.pin.is_some() && self.session.is_none() {
            self.menus.ask_for_pin(&self.screen(), &self.shelf);
        }
        self.kiosk = Some(kiosk);
        instead
    }

    /// Someone who stops at a demo is offered that game.
    fn wake(&mut self, kiosk: &KioskState, attract: Attract, device: Device) {
        let demo = self.session.as_ref().map(|session| session.play.cartridge);
        self.shelf = attract.parked;
        self.show_launcher(Some(&kiosk.venue), device);
        if let Some(game) = demo {
            self.menus.show_title(self.menus.card_of(game, &self.shelf), &self.screen(), &self.shelf);
        }
    }

    fn sleep(&mut self, attract: &mut Attract) {
        if !self.menus.is_asleep() || self.session.is_some() {
            (self.session, attract.ticks_left) = (None, 0);
            self.shelf.edit_settings(|settings| (settings.music, settings.effects) = (0, 0));
            self.menus.fall_asleep(&self.screen(), &self.shelf);
        }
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
        Slot::all(kiosk.venue.all).for_each(|slot| self.shelf.detach(slot));
        if !kiosk.venue.config.attract_sound {
            self.shelf.edit_settings(|settings| (settings.music, settings.effects) = (0, 0));
        }
        self.shelf.edit_settings(|settings| settings.vibration = false);
        attract.plan = Plan::default();
        if let Some(demo) = self.session.take() {
            self.menus.show_scores(demo.info(), demo.table(), &self.screen(), &self.shelf);
            attract.ticks_left = TABLE_TICKS;
        } else if let Some(game) = self.games.iter().cycle().nth(kiosk.next_demo) {
            kiosk.next_demo = (kiosk.next_demo + 1) % self.games.len();
            self.guarded(|app| app.start_demo(game, &kiosk.venue));
            attract.ticks_left = DEMO_TICKS;
        }
        self.display.fade_in();
        self.lay_out();
    }

    fn start_demo(&mut self, game: &'static Cartridge, venue: &Venue) {
        let mut session = self.new_session(game, venue.options_of(game.info));
        session.play.skip_lesson();
        self.session = Some(session);
        self.lay_out();
    }

    /// Leaves the kiosk as the owner set it up, with nothing of the last visitor but their scores.
    pub(super) fn clear_up(&mut self, kiosk: &KioskState) {
        self.take_venue(kiosk);
        for game in with_cup(kiosk.venue.all) {
            self.shelf.forget_visitor(game, kiosk.venue.values_of(game.info));
        }
        self.show_launcher(Some(&kiosk.venue), self.device());
    }

    /// Takes on the owner's games, volume and language.
    pub(super) fn take_venue(&mut self, kiosk: &KioskState) {
        let volume = kiosk.venue.choices.volume;
        self.shelf.detach(Slot::Settings);
        self.shelf.edit_settings(|settings| {
            (settings.music, settings.effects, settings.fullscreen) = (volume, volume, true);
            settings.lang = None;
            settings.regulars.clear();
        });
        (self.games, self.lang) = (kiosk.venue.games, kiosk.lang());
    }
}
