//! Which widget has the focus, and which were chosen on this tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Grip, Id, Layout, Look, Widget};
use crate::Cue;
use crate::input::{Action, Contact, Device, Direction, Input, Key, is_repeat};

/// How long a chosen widget looks pressed, so that even the shortest press is seen.
const FLASH_TICKS: u8 = 6;
/// A finger may drift this many pixels off a button and still choose it.
const RELEASE_SLOP: i32 = 8;

/// A widget was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activation {
    /// Which.
    pub id: Id,
    /// For a stepper, -1 for its left end and otherwise 1.
    pub step: i32,
}

/// How a widget should look now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WidgetState {
    /// The mouse is over it.
    pub hovered: bool,
    /// It has the focus, and the player is using keys or a pad.
    pub focused: bool,
    /// It is being pressed, or just was.
    pub pressed: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ui {
    focus: Option<Id>,
    flash: Option<(Id, u8)>,
    #[serde(skip)]
    activations: Vec<Activation>,
    #[serde(skip)]
    denied: Option<Id>,
}

impl Ui {
    pub fn focus(&self) -> Option<Id> {
        self.focus
    }

    pub fn activations(&self) -> &[Activation] {
        &self.activations
    }

    pub fn denied(&self) -> Option<Id> {
        self.denied
    }

    pub fn is_still(&self) -> bool {
        self.flash.is_none()
    }

    pub fn set_focus(&mut self, id: Option<Id>, layout: &Layout) {
        let wanted = layout.focusable().find(|widget| Some(widget.id) == id);
        self.focus = wanted.or_else(|| layout.first_choice()).map(|widget| widget.id);
    }

    pub fn begin_tick(&mut self, layout: &Layout) {
        self.activations.clear();
        self.denied = None;
        self.flash = self.flash.and_then(|(id, ticks)| Some((id, ticks.checked_sub(1)?)));
        self.set_focus(self.focus, layout);
    }

    pub fn hover(&mut self, point: Vec2, layout: &Layout) {
        if let Some(widget) = layout.hit(point).filter(|widget| widget.focusable) {
            self.focus = Some(widget.id);
        }
    }

    pub fn press(&mut self, contact: &Contact, layout: &Layout) {
        self.hover(contact.position, layout);
        if let Some(widget) = pressed_by(contact, layout).filter(|widget| widget.repeats) {
            self.choose(widget, step_at(widget, contact.position));
        }
    }

    pub fn release(&mut self, contact: &Contact, layout: &Layout) {
        if let Some(widget) = pressed_by(contact, layout).filter(|widget| !widget.repeats) {
            self.choose(widget, step_at(widget, contact.start));
        }
    }

    pub fn choose_by_name(&mut self, id: Id, is_backward: bool, layout: &Layout) {
        let Some(widget) = layout.find(&id).filter(|widget| widget.is_choosable()) else { return };
        self.focus = if widget.focusable { Some(id) } else { self.focus };
        self.choose(widget, if is_backward && widget.is_stepper() { -1 } else { 1 });
    }

    pub fn finish_tick(&mut self, input: &Input, layout: &Layout, cues: &mut Vec<Cue>) {
        for contact in input.all_contacts().iter().filter(|contact| is_repeat(contact.ticks)) {
            if let Some(widget) = pressed_by(contact, layout).filter(|widget| widget.repeats) {
                self.choose(widget, step_at(widget, contact.position));
            }
        }
        let focus_before = self.focus;
        let escapes = input.pressed(Key::Escape) || input.pressed(Action::Cancel);
        let shortcut = layout.widgets().iter().find(|widget| {
            widget.pad.is_some_and(|button| is_triggered(widget, input, button.into()))
                || widget.letter.is_some_and(|letter| input.shortcut(letter))
        });
        // A shortcut's key may also be a direction, as A and D are.
        match layout.back().filter(|_| escapes).or(shortcut) {
            Some(widget) => self.choose(widget, 1),
            None => self.navigate(input, layout),
        }
        self.make_sounds(focus_before, layout, cues);
    }

    fn navigate(&mut self, input: &Input, layout: &Layout) {
        let Some(mut focused) = self.focus.and_then(|id| layout.find(&id)) else { return };
        if layout.is_typing() && input.device() == Device::Keyboard {
            return;
        }
        for direction in input.steps() {
            match direction {
                Direction::Left | Direction::Right if focused.look == Look::Stepper => {
                    self.choose(focused, direction.step().x);
                }
                // Steppers keep Left and Right, so Up and Down must reach them all, even across columns.
                _ if focused.look == Look::Stepper => {
                    focused = layout.next_in_order(focused, direction == Direction::Up).unwrap_or(focused);
                }
                _ => focused = layout.neighbour(focused, direction).unwrap_or(focused),
            }
        }
        if input.repeated(Key::Tab) {
            focused = layout.next_in_order(focused, input.held(Key::Shift)).unwrap_or(focused);
        }
        self.focus = Some(focused.id);
        if is_triggered(focused, input, Action::Confirm) {
            self.choose(focused, 1);
        }
    }

    fn choose(&mut self, widget: &Widget, step: i32) {
        if widget.enabled {
            self.activations.push(Activation { id: widget.id, step });
            self.flash = Some((widget.id, FLASH_TICKS));
        } else {
            self.denied = Some(widget.id);
        }
    }

    fn make_sounds(&self, focus_before: Option<Id>, layout: &Layout, cues: &mut Vec<Cue>) {
        let chosen = self.activations.last().and_then(|activation| layout.find(&activation.id));
        let name = match chosen {
            Some(widget) if widget.silent => return,
            Some(widget) if widget.is_back => "ui-back",
            Some(widget) if widget.look == Look::Stepper => "ui-move",
            Some(_) => "ui-select",
            None if self.denied.is_some() => "ui-deny",
            None if self.focus != focus_before => "ui-move",
            None => return,
        };
        cues.push(Cue::Sound(name, Default::default()));
    }

    pub fn state_of(&self, widget: &Widget, input: &Input, layout: &Layout) -> WidgetState {
        let is_it = |other: Option<&Widget>| other.is_some_and(|other| other.id == widget.id);
        let is_held = input.all_contacts().iter().any(|contact| is_it(pressed_by(contact, layout)));
        WidgetState {
            hovered: input
                .hover()
                .is_some_and(|point| widget.rect.contains(point) && is_it(layout.hit(point))),
            focused: self.focus == Some(widget.id)
                && matches!(input.device(), Device::Keyboard | Device::Pad),
            pressed: widget.enabled && (is_held || self.flash.is_some_and(|(id, _)| id == widget.id)),
        }
    }
}

fn is_triggered(widget: &Widget, input: &Input, action: Action) -> bool {
    if widget.repeats { input.repeated(action) } else { input.pressed(action) }
}

/// The widget that `contact` would choose if it lifted now.
fn pressed_by<'a>(contact: &Contact, layout: &'a Layout) -> Option<&'a Widget> {
    layout.find(&contact.widget?).filter(|widget| match widget.grip {
        Grip::Capture if contact.is_swiping() && !widget.repeats => false,
        Grip::Capture => widget.rect.inset(-RELEASE_SLOP).contains(contact.position),
        Grip::Tap | Grip::None => contact.is_tap(),
    })
}

fn step_at(widget: &Widget, point: Vec2) -> i32 {
    let is_left_end = point.x < (widget.rect.x + widget.rect.w / 3) as f32;
    if widget.look == Look::Stepper && is_left_end { -1 } else { 1 }
}
