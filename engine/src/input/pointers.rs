//! Fingers and the mouse, and the gestures that they make.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Direction;
use crate::ui::{Grip, Id, Layout};

/// A press that has strayed this many pixels is a drag, and can no longer be a tap.
const TAP_SLOP: f32 = 10.0;
/// The travel that makes a swipe, in pixels.
const SWIPE_LENGTH: f32 = 16.0;
/// A finger this far from its anchor is a stick at full tilt.
const STICK_REACH: f32 = 22.0;
/// More fingers than this are a palm.
const MAX_CONTACTS: usize = 10;
/// Fingers closer than this give no usable pinch ratio.
const MIN_PINCH_SPAN: f32 = 8.0;

/// What is pressing the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pointer {
    /// A finger.
    Finger(u32),
    /// The mouse's left button.
    Mouse,
}

/// One press, from when it lands until it lifts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    /// What makes it.
    pub pointer: Pointer,
    /// Where it landed.
    pub start: Vec2,
    /// Where it is.
    pub position: Vec2,
    /// Ticks since it landed.
    pub ticks: u32,
    /// Whether it has ever strayed too far to be a tap.
    pub dragged: bool,
    /// Whether another finger has ever been down with it. Such a press should not place or fire anything.
    pub crowded: bool,
    /// The widget that it landed on.
    pub widget: Option<Id>,
    /// Whether that widget keeps it from the game.
    pub(crate) captured: bool,
    /// Where the middle of the stick that it makes is. It trails the finger, so that turning back is quick.
    pub anchor: Vec2,
    swipe_anchor: Vec2,
    last_swipe: Option<Direction>,
}

/// Something that pointers did on this tick. Presses that land on a button make none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A contact landed.
    Press(Contact),
    /// A contact moved by this much.
    Move(Contact, Vec2),
    /// A contact lifted. Only a drag can end outside the frame.
    Release(Contact),
    /// A contact ended without meaning to: the system took it, or it was no drag and lifted outside the frame.
    Cancel(Contact),
    /// A lone contact lifted where it landed. It follows that contact's release.
    Tap(Vec2),
    /// A contact set off in a new direction; one contact can chain many.
    Swipe(Contact, Direction),
    /// Two fingers, or the mouse with its right button held, moved by this much.
    Pan(Vec2),
    /// A pinch or the wheel asks for this factor about this point.
    Zoom(Vec2, f32),
}

/// Every contact, and this tick's gestures.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pointers {
    pub contacts: Vec<Contact>,
    pub mouse: Vec2,
    pub right_held: bool,
    #[serde(skip)]
    pub gestures: Vec<Gesture>,
}

impl Pointers {
    pub fn begin_tick(&mut self) {
        self.gestures.clear();
        for contact in &mut self.contacts {
            contact.ticks = contact.ticks.saturating_add(1);
        }
    }

    /// Lands a contact, and returns it unless there are too many.
    pub fn press(&mut self, pointer: Pointer, position: Vec2, layout: &Layout) -> Option<Contact> {
        // A host that lost a release reuses the finger's number.
        self.cancel(pointer);
        if self.contacts.len() >= MAX_CONTACTS {
            return None;
        }
        let widget = layout.hit(position);
        let captured = widget.is_some_and(|widget| widget.grip == Grip::Capture);
        let mut crowded = false;
        for other in self.contacts.iter_mut().filter(|other| !captured && !other.captured) {
            (other.crowded, crowded) = (true, true);
        }
        let contact = Contact {
            pointer,
            start: position,
            position,
            ticks: 0,
            dragged: false,
            crowded,
            widget: widget.map(|widget| widget.id),
            captured,
            anchor: position,
            swipe_anchor: position,
            last_swipe: None,
        };
        self.contacts.push(contact);
        self.gestures.extend((!captured).then_some(Gesture::Press(contact)));
        Some(contact)
    }

    pub fn move_to(&mut self, pointer: Pointer, position: Vec2) {
        let pair_before = self.pair();
        let Some(contact) = self.contacts.iter_mut().find(|contact| contact.pointer == pointer) else {
            return;
        };
        let delta = position - contact.position;
        contact.position = position;
        contact.anchor = position + (contact.anchor - position).clamp_length_max(STICK_REACH);
        contact.dragged |= position.distance(contact.start) > TAP_SLOP;
        if contact.captured || delta == Vec2::ZERO {
            return;
        }
        self.gestures.push(Gesture::Move(*contact, delta));
        self.gestures.extend(contact.swipe().map(|direction| Gesture::Swipe(*contact, direction)));
        if let (Some((old_middle, old_span)), Some((middle, span))) = (pair_before, self.pair()) {
            self.gestures.push(Gesture::Pan(middle - old_middle));
            self.gestures.push(Gesture::Zoom(middle, span / old_span));
        }
    }

    /// Whether `pointer` is dragging across the scene.
    pub fn is_dragging(&self, pointer: Pointer) -> bool {
        self.contacts.iter().any(|contact| contact.pointer == pointer && contact.dragged && !contact.captured)
    }

    /// Lifts a contact, and returns it if it was down.
    pub fn release(&mut self, pointer: Pointer) -> Option<Contact> {
        let contact = self.take(pointer)?;
        if !contact.captured {
            self.gestures.push(Gesture::Release(contact));
            if contact.is_tap() && contact.widget.is_none() {
                self.gestures.push(Gesture::Tap(contact.start));
            }
        }
        Some(contact)
    }

    pub fn cancel(&mut self, pointer: Pointer) {
        let contact = self.take(pointer).filter(|contact| !contact.captured);
        self.gestures.extend(contact.map(Gesture::Cancel));
    }

    pub fn cancel_all(&mut self) {
        self.right_held = false;
        while let Some(contact) = self.contacts.first() {
            self.cancel(contact.pointer);
        }
    }

    fn take(&mut self, pointer: Pointer) -> Option<Contact> {
        let index = self.contacts.iter().position(|contact| contact.pointer == pointer)?;
        Some(self.contacts.remove(index))
    }

    /// The middle and the span of the first two free contacts.
    fn pair(&self) -> Option<(Vec2, f32)> {
        let mut free =
            self.contacts.iter().filter(|contact| !contact.captured).map(|contact| contact.position);
        let (first, second) = (free.next()?, free.next()?);
        Some((first.midpoint(second), first.distance(second).max(MIN_PINCH_SPAN)))
    }
}

impl Contact {
    /// Whether lifting it now would make a tap.
    pub fn is_tap(&self) -> bool {
        !self.dragged && !self.crowded
    }

    /// Its tilt as a stick, up to a length of 1.
    pub fn tilt(&self) -> Vec2 {
        if self.dragged { (self.position - self.anchor) / STICK_REACH } else { Vec2::ZERO }
    }

    /// Whether a finger has gone far enough to be steering, and not pressing whatever it landed on.
    pub(crate) fn is_swiping(&self) -> bool {
        self.pointer != Pointer::Mouse && (self.position - self.start).abs().max_element() >= SWIPE_LENGTH
    }

    fn swipe(&mut self) -> Option<Direction> {
        let travel = self.position - self.swipe_anchor;
        let direction = Direction::nearest(travel);
        let continues = self.last_swipe == Some(direction);
        let is_long = travel.abs().max_element() >= SWIPE_LENGTH;
        // The anchor trails a finger that keeps going, so that a turn is measured from the corner.
        if continues || is_long {
            self.swipe_anchor = self.position;
        }
        (is_long && !continues).then(|| *self.last_swipe.insert(direction))
    }
}
