//! Turns touch, mouse, keys and pad into moves.

use isocade_engine::prelude::*;

use crate::BurgerTycoon;
use crate::notice::Notice;
use crate::rules::tuning::CALF_GRAIN;
use crate::rules::{Move, Purchase, Standing};
use crate::thing::{Thing, Zone};
use crate::widgets::{MARKERS, Tab, purchase_id};

const ZONE_KEYS: [Key; 3] = [Key::Digit1, Key::Digit2, Key::Digit3];

impl BurgerTycoon {
    pub(crate) fn obey(&mut self, tick: &mut Tick) {
        let is_in_scene = self.is_running();
        if is_in_scene {
            self.obey_in_scene(tick);
        } else if self.business.standing == Standing::Won && tick.activated("endless") {
            self.attempt(Move::CarryOn, tick);
        } else if let Some(tab) = self.desk.office {
            self.obey_in_office(tab, tick);
        }
        for (tab, id, _) in Tab::LISTED {
            if tick.activated(id) {
                self.open(tab, self.business.goal_purchase(), tick);
            }
        }
        let drag = if is_in_scene { self.drag(tick) } else { None };
        self.desk.viewport.tick(drag, tick.screen);
    }

    fn open(&mut self, tab: Tab, errand: Option<Purchase>, tick: &mut Tick) {
        self.desk.errand = errand;
        if self.desk.office.replace(tab).is_none() {
            self.desk.show.office_ticks = 0;
        }
        self.desk.show.notice = None;
        tick.sound("click");
    }

    fn obey_in_office(&mut self, tab: Tab, tick: &mut Tick) {
        if let Some(&purchase) = tab.wares().iter().find(|&&purchase| tick.activated(purchase_id(purchase))) {
            self.buy(purchase, tick);
        } else if tick.activated("retire") {
            self.desk.office = Some(Tab::Retire);
        } else if tick.activated("retire-now") {
            self.attempt(Move::Retire, tick);
        } else if tick.activated("close") || tick.activated("stay") {
            self.desk.office = None;
        }
    }

    fn obey_in_scene(&mut self, tick: &mut Tick) {
        let (input, screen) = (tick.input, tick.screen);
        let camera = self.desk.viewport.camera(screen, 1.0);
        for gesture in input.gestures() {
            if let Gesture::Tap(pixel) = *gesture
                && let Some(thing) = Thing::under(pixel, &self.business, &camera)
            {
                self.touch(thing, tick);
            }
        }
        self.follow_cursor(tick);
        if tick.activated("speed") {
            self.buy(Purchase::Speed, tick);
        }
        if tick.activated("seed") {
            self.attempt(Move::Choose(self.business.seed.other()), tick);
            self.desk.show.announce(Notice::Seed(self.business.seed));
            tick.sound("click");
        }
        for (side, id) in MARKERS.into_iter().enumerate() {
            if let Some(thing) = tick.activated(id).then(|| self.need_beyond(side, screen)).flatten() {
                self.desk.viewport.center_on(thing.position(), screen);
                tick.sound("click");
            }
        }
    }

    /// The engine moves the focus between things; the view follows it, and shoulders jump a zone.
    fn follow_cursor(&mut self, tick: &mut Tick) {
        let input = tick.input;
        let is_steering = input.steps().next().is_some() || input.repeated(Key::Tab);
        let is_acting = input.pressed(Action::Confirm);
        if (is_steering || is_acting)
            && let Some(thing) = Thing::all(&self.business).find(|thing| Some(thing.id()) == input.focus())
        {
            self.desk.cursor = thing;
            self.desk.viewport.reveal(thing.position(), tick.screen);
        }
        if is_acting && tick.activated(&self.desk.cursor.id()) {
            self.touch(self.desk.cursor, tick);
        }
        let shift = isize::from(input.pressed(PadButton::R)) - isize::from(input.pressed(PadButton::L));
        let shifted = (shift != 0).then(|| (self.desk.cursor.zone() as usize).saturating_add_signed(shift));
        let zone = ZONE_KEYS.iter().position(|&key| input.pressed(key)).or(shifted);
        if let Some(zone) = zone.and_then(|zone| Zone::ALL.get(zone)) {
            self.desk.cursor = zone.landmark(&self.business);
            self.desk.viewport.center_on(self.desk.cursor.position(), tick.screen);
            tick.focus(self.desk.cursor.id());
            tick.sound("click");
        }
    }

    /// Applies any zoom, and returns how far the view is being dragged, if it is held.
    fn drag(&mut self, tick: &Tick) -> Option<f32> {
        let mut drag = tick.input.contacts().next().map(|_| 0.0);
        let is_alone = tick.input.contacts().count() <= 1;
        for gesture in tick.input.gestures() {
            match *gesture {
                Gesture::Move(contact, by) if is_alone && !contact.is_tap() => {
                    *drag.get_or_insert(0.0) += by.x
                }
                Gesture::Pan(by) => *drag.get_or_insert(0.0) += by.x,
                Gesture::Zoom(pivot, factor) => self.desk.viewport.zoom_by(factor, pivot.x, tick.screen),
                _ => {}
            }
        }
        drag
    }

    fn touch(&mut self, thing: Thing, tick: &mut Tick) {
        self.desk.show.poke(thing);
        tick.sound("click");
        match thing {
            Thing::Plot(plot) => self.attempt(Move::Tend(plot.into()), tick),
            Thing::Pen(pen) => self.attempt(self.move_at_pen(pen.into()), tick),
            Thing::Cow(stall) => self.attempt(Move::Ship(stall), tick),
            Thing::Factory if self.business.is_jammed() => self.attempt(Move::Repair, tick),
            Thing::Factory => self.desk.show.announce(Notice::Factory),
            Thing::Restaurant => self.desk.show.announce(Notice::Restaurant),
            Thing::Bus if self.business.is_catering() => self.desk.show.announce(Notice::Catering),
            Thing::Bus => self.attempt(Move::Cater, tick),
            Thing::PlotLot(_) | Thing::PenLot(_) => self.open(Tab::Upgrades, thing.for_sale(), tick),
        }
    }

    /// A pen takes a calf. It sends off its grown cow instead if it cannot, or if no cow has been sent yet.
    fn move_at_pen(&self, pen: usize) -> Move {
        let business = &self.business;
        let can_rear = business.grain >= CALF_GRAIN && business.free_stall(pen).is_some();
        match business.adults().find(|stall| stall.pen() == pen) {
            Some(stall) if !can_rear || business.tally.shipped == 0 => Move::Ship(stall),
            _ => Move::Rear(pen),
        }
    }

    /// A purchase that risks bankruptcy takes a second press.
    fn buy(&mut self, purchase: Purchase, tick: &mut Tick) {
        if self.business.is_rash(purchase) && self.desk.show.warned_purchase() != Some(purchase) {
            self.desk.show.announce(Notice::Rash(purchase));
            tick.sound("alarm");
        } else {
            self.desk.errand = None;
            self.attempt(Move::Buy(purchase), tick);
        }
    }

    fn attempt(&mut self, chosen: Move, tick: &mut Tick) {
        if let Err(refusal) = self.business.play(chosen, &mut self.events) {
            self.desk.show.announce(Notice::Refused(refusal));
            tick.sound("refuse");
        }
    }
}
