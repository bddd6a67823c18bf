//! Turns touch, mouse, keys and pad into moves.

mod viewport;

use std::vec::Drain;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use self::viewport::Viewport;
use crate::layout::office::{Tab, purchase_id};
use crate::layout::thing::{Thing, Zone};
use crate::layout::{MARKERS, Prompts, Selection};
use crate::rules::{Condition, Move, Position, Purchase};
use crate::text::CARRY_ON;

const ZONE_KEYS: [Key; 3] = [Key::Digit1, Key::Digit2, Key::Digit3];

/// What the player did that the rules never hear of.
#[derive(Clone, Copy, Debug)]
pub enum Feedback {
    Touched(Thing),
    /// There is nothing to do to this thing, so it should explain itself.
    Asked(Thing),
    /// This purchase waits for a second press.
    Warned(Purchase),
    OpenedOffice,
    TurnedPage,
    /// The view was sent to another part of the strip.
    Looked,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    pub viewport: Viewport,
    pub selection: Selection,
    /// Empty between ticks.
    #[serde(skip)]
    feedback: Vec<Feedback>,
}

impl Controls {
    /// Whether the rules are advancing.
    pub fn is_running(&self, position: &Position) -> bool {
        position.is_trading() && self.selection.office.is_none()
    }

    pub fn read(
        &mut self,
        position: &Position,
        prompts: Prompts,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) -> Drain<'_, Feedback> {
        let is_in_scene = self.is_running(position);
        if is_in_scene {
            self.read_scene(position, prompts, tick, moves);
        } else if position.condition == Condition::Won && tick.activated(CARRY_ON) {
            moves.push(Move::CarryOn);
        } else if self.selection.office.is_some() {
            self.read_office(position, prompts, tick, moves);
        }
        for (tab, id, _) in Tab::LISTED {
            if tick.activated(id) {
                self.open(tab, position.goal_purchase());
            }
        }
        let drag = if is_in_scene { self.drag(tick) } else { None };
        self.viewport.tick(drag, tick.screen);
        if self.selection.office.is_some() {
            moves.run_for(0);
        }
        self.feedback.drain(..)
    }

    /// Leaves the office, and glides to the restaurant.
    pub fn turn_to_finale(&mut self, screen: &Screen) {
        self.selection.office = None;
        self.viewport.center_on(Thing::Restaurant.center(), screen);
    }

    fn open(&mut self, tab: Tab, errand: Option<Purchase>) {
        self.selection.errand = errand;
        let was_open = self.selection.office.replace(tab).is_some();
        self.feedback.push(if was_open { Feedback::TurnedPage } else { Feedback::OpenedOffice });
    }

    fn read_office(&mut self, position: &Position, prompts: Prompts, tick: &Tick, moves: &mut Moves<Move>) {
        let wares = self.selection.office.map_or(&[][..], Tab::wares);
        if let Some(&purchase) = wares.iter().find(|&&purchase| tick.activated(purchase_id(purchase))) {
            self.buy(purchase, position, prompts, moves);
        } else if tick.activated("retire") {
            self.selection.office = Some(Tab::Retire);
        } else if tick.activated("retire-now") {
            moves.push(Move::Retire);
        } else if tick.activated("close") || tick.activated("stay") {
            self.selection.office = None;
        }
    }

    fn read_scene(
        &mut self,
        position: &Position,
        prompts: Prompts,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) {
        let places = self.viewport.places(tick.screen);
        for gesture in tick.input.gestures() {
            if let Gesture::Tap(pixel) = *gesture
                && let Some(thing) = Thing::under(pixel, position, &places.camera)
            {
                self.touch(thing, position, moves);
            }
        }
        self.follow_cursor(position, tick, moves);
        if tick.activated("speed") {
            self.buy(Purchase::Speed, position, prompts, moves);
        }
        if tick.activated("seed") {
            moves.push(Move::Choose(position.seed.other()));
        }
        for (side, id) in MARKERS.into_iter().enumerate() {
            if tick.activated(id)
                && let Some(thing) = places.need_beyond(side, position, prompts.taught)
            {
                self.viewport.center_on(thing.center(), tick.screen);
                self.feedback.push(Feedback::Looked);
            }
        }
    }

    /// The engine moves the focus between things; the view follows it, and shoulders jump a zone.
    fn follow_cursor(&mut self, position: &Position, tick: &mut Tick, moves: &mut Moves<Move>) {
        let input = tick.input;
        let is_steering = input.steps().next().is_some() || input.repeated(Key::Tab);
        let is_acting = input.pressed(Action::Confirm);
        if (is_steering || is_acting)
            && let Some(thing) = Thing::all(position).find(|thing| Some(thing.id()) == input.focus())
        {
            self.selection.cursor = thing;
            self.viewport.reveal(thing.center(), tick.screen);
        }
        if is_acting && tick.activated(&self.selection.cursor.id()) {
            self.touch(self.selection.cursor, position, moves);
        }
        let shift = isize::from(input.pressed(PadButton::R)) - isize::from(input.pressed(PadButton::L));
        let shifted =
            (shift != 0).then(|| (self.selection.cursor.zone() as usize).saturating_add_signed(shift));
        let zone = ZONE_KEYS.iter().position(|&key| input.pressed(key)).or(shifted);
        if let Some(zone) = zone.and_then(|zone| Zone::ALL.get(zone)) {
            self.selection.cursor = zone.landmark(position);
            self.viewport.center_on(self.selection.cursor.center(), tick.screen);
            tick.focus(self.selection.cursor.id());
            self.feedback.push(Feedback::Looked);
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
                Gesture::Zoom(pivot, factor) => self.viewport.zoom_by(factor, pivot.x, tick.screen),
                _ => {}
            }
        }
        drag
    }

    fn touch(&mut self, thing: Thing, position: &Position, moves: &mut Moves<Move>) {
        self.feedback.push(Feedback::Touched(thing));
        match thing {
            Thing::Plot(plot) => moves.push(Move::Tend(plot)),
            Thing::Pen(pen) => moves.push(move_at_pen(pen, position)),
            Thing::Cow(stall) => moves.push(Move::Ship(stall)),
            Thing::Factory if position.is_jammed() => moves.push(Move::Repair),
            Thing::Bus if !position.is_catering() => moves.push(Move::Cater),
            Thing::Factory | Thing::Restaurant | Thing::Bus => self.feedback.push(Feedback::Asked(thing)),
            Thing::PlotLot(_) | Thing::PenLot(_) => self.open(Tab::Upgrades, thing.for_sale()),
        }
    }

    /// A purchase that risks bankruptcy takes a second press.
    fn buy(&mut self, purchase: Purchase, position: &Position, prompts: Prompts, moves: &mut Moves<Move>) {
        if position.is_rash(purchase) && prompts.warned != Some(purchase) {
            self.feedback.push(Feedback::Warned(purchase));
        } else {
            self.selection.errand = None;
            moves.push(Move::Buy(purchase));
        }
    }
}

/// A pen takes a calf. It sends off its grown cow instead if it cannot, or if no cow has been sent yet.
fn move_at_pen(pen: usize, position: &Position) -> Move {
    match position.adults().find(|stall| stall.pen() == pen) {
        Some(stall) if !position.can_rear(pen) || position.tally.shipped == 0 => Move::Ship(stall),
        _ => Move::Rear(pen),
    }
}
