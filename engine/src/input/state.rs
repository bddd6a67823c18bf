//! The digest of one tick's events.

mod seats;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use self::seats::{Press, SeatInput};
use super::buttons::{Buttons, Switch};
use super::pointers::Pointers;
use super::shortcuts::Shortcuts;
use super::{
    Action, Contact, Device, Direction, Event, Gesture, Key, MouseButton, Pad, PadButton, Phase, Pointer,
    Seat,
};
use crate::ui::{Activation, Id, Layout, Ui, Widget, WidgetState};
use crate::{Cue, Screen, math};

/// Positions are clamped to this many pixels from the origin, so that no game's arithmetic overflows.
const FARTHEST: f32 = 4096.0;
const WHEEL_ZOOM_PER_NOTCH: f32 = 1.15;
const MAX_WHEEL_NOTCHES: f32 = 20.0;

fn tame(point: Vec2) -> Vec2 {
    if point.is_nan() { Vec2::NEG_ONE } else { point.map(|side| side.clamp(-FARTHEST, FARTHEST)) }
}

/// What the player is doing on this tick.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    buttons: Buttons,
    pointers: Pointers,
    shortcuts: Shortcuts,
    ui: Ui,
    device: Device,
    /// Whether each pad has been used since it was plugged in.
    used_pads: [bool; Pad::ALL.len()],
    interrupt_pending: bool,
    #[serde(skip)]
    lost_pad: bool,
    #[serde(skip)]
    interrupted: bool,
    #[serde(skip)]
    typed: String,
    #[serde(skip)]
    pasted: Option<String>,
    #[serde(skip)]
    wheel: f32,
}

impl Input {
    /// Nothing pressed, with prompts for `device` until another is used.
    pub fn new(device: Device) -> Self {
        Self {
            buttons: Buttons::default(),
            pointers: Pointers::default(),
            shortcuts: Shortcuts::default(),
            ui: Ui::default(),
            device,
            used_pads: Pad::ALL.map(|pad| pad == Pad::First && device == Device::Pad),
            interrupt_pending: false,
            lost_pad: false,
            interrupted: false,
            typed: String::new(),
            pasted: None,
            wheel: 0.0,
        }
    }

    /// Starts a tick: digests `events` against `layout`, and adds the widgets' sounds to `cues`.
    pub fn update(&mut self, events: &[Event], screen: &Screen, layout: &Layout, cues: &mut Vec<Cue>) {
        self.buttons.begin_tick(layout.is_typing(), screen.dead_zone());
        self.shortcuts.begin_tick();
        self.pointers.begin_tick();
        self.typed.clear();
        self.pasted = None;
        self.wheel = 0.0;
        self.lost_pad = false;
        self.interrupted = std::mem::take(&mut self.interrupt_pending);
        // Set aside, so that it can read the rest of the input while it changes.
        let mut ui = std::mem::take(&mut self.ui);
        ui.begin_tick(layout);
        for event in events {
            self.apply(event, screen, layout, &mut ui);
        }
        ui.finish_tick(self, layout, cues);
        self.ui = ui;
    }

    fn apply(&mut self, event: &Event, screen: &Screen, layout: &Layout, ui: &mut Ui) {
        match *event {
            // Whoever presses Back has not taken up a keyboard, so the prompts stay as they are.
            Event::Key { key: Key::Back, down } => self.buttons.set(Switch::Key(Key::Escape), down),
            Event::Key { key, down } => {
                self.shortcuts.key(key, down);
                self.switch(Switch::Key(key), down, Device::Keyboard);
            }
            Event::Button { pad, button, down } => {
                self.used_pads[pad as usize] |= down;
                let is_heard = button == PadButton::Start || !self.is_out_of_turn(pad, layout);
                self.switch(Switch::Button(pad, button), down && is_heard, Device::Pad);
            }
            Event::Typed(character) => {
                self.device = Device::Keyboard;
                if !character.is_control() {
                    self.type_character(character, layout);
                }
            }
            Event::Pasted(ref text) => self.pasted = Some(text.clone()),
            Event::Stick { pad, position } => {
                let position = if self.is_out_of_turn(pad, layout) { Vec2::ZERO } else { position };
                if self.buttons.set_stick(pad, position) {
                    self.used_pads[pad as usize] = true;
                    self.device = Device::Pad;
                }
            }
            Event::Touch { finger, phase, position } => {
                self.device = Device::Touch;
                self.point(Pointer::Finger(finger), phase, tame(position), screen, layout, ui);
            }
            Event::MouseMove(position) => {
                let position = tame(position);
                let delta = position - std::mem::replace(&mut self.pointers.mouse, position);
                self.device = Device::Mouse;
                self.pointers.gestures.extend(self.pointers.right_held.then_some(Gesture::Pan(delta)));
                self.pointers.move_to(Pointer::Mouse, position);
                ui.hover(position, layout);
            }
            Event::Mouse { button: MouseButton::Left, down } => {
                self.device = Device::Mouse;
                let phase = if down { Phase::Down } else { Phase::Up };
                self.point(Pointer::Mouse, phase, self.pointers.mouse, screen, layout, ui);
            }
            Event::Mouse { button: MouseButton::Right, down } => {
                self.device = Device::Mouse;
                self.pointers.right_held = down;
                self.pointers.cancel(Pointer::Mouse);
            }
            Event::Wheel(notches) if notches.is_finite() => {
                let notches = notches.clamp(-MAX_WHEEL_NOTCHES, MAX_WHEEL_NOTCHES);
                self.wheel += notches;
                let factor = math::pow(WHEEL_ZOOM_PER_NOTCH, notches);
                self.pointers.gestures.push(Gesture::Zoom(self.pointers.mouse, factor));
            }
            Event::Choose { id, is_backward } => ui.choose_by_name(id, is_backward, layout),
            Event::Unplug(pad) => {
                self.lost_pad |= std::mem::take(&mut self.used_pads[pad as usize]);
                self.buttons.forget(Some(pad));
                self.interrupted = true;
            }
            Event::Focus(false) => {
                self.buttons.forget(None);
                self.pointers.cancel_all();
                self.interrupted = true;
            }
            Event::Resize(_) => {
                self.pointers.cancel_all();
                self.interrupted = true;
            }
            Event::Wheel(_) | Event::Focus(true) | Event::Insets(_) => {}
        }
    }

    /// The first pad may be passed round, until the seat whose turn it is has used a pad of its own.
    fn is_out_of_turn(&self, pad: Pad, layout: &Layout) -> bool {
        let turn = layout.turn.and_then(Seat::index);
        turn.is_some_and(|seat| pad as usize != seat && (pad != Pad::First || self.used_pads[seat]))
    }

    fn type_character(&mut self, character: char, layout: &Layout) {
        self.typed.push(character);
        // Shift reaches a button whose letter is on a key that moves, as Colemak's R is.
        let is_shifted = self.held(Key::Shift);
        let is_insisted_on =
            |letter| is_shifted && layout.widgets().iter().any(|it| it.letter == Some(letter));
        if let Some(key) = self.shortcuts.typed(character, is_insisted_on) {
            self.buttons.withdraw(Switch::Key(key));
        }
    }

    fn switch(&mut self, switch: Switch, down: bool, device: Device) {
        if down {
            self.device = device;
        }
        self.buttons.set(switch, down);
    }

    fn point(
        &mut self,
        pointer: Pointer,
        phase: Phase,
        at: Vec2,
        screen: &Screen,
        layout: &Layout,
        ui: &mut Ui,
    ) {
        let inside = at.cmpge(Vec2::ZERO).all() && at.cmple(screen.bounds.size().as_vec2()).all();
        match phase {
            Phase::Down => {
                if let Some(contact) = self.pointers.press(pointer, at, layout) {
                    ui.press(&contact, layout);
                }
            }
            Phase::Move => self.pointers.move_to(pointer, at),
            // A long pull may well end past the edge. It is let go where it was last seen.
            Phase::Up if inside || self.pointers.is_dragging(pointer) => {
                if inside {
                    self.pointers.move_to(pointer, at);
                }
                if let Some(contact) = self.pointers.release(pointer) {
                    ui.release(&contact, layout);
                }
            }
            Phase::Up | Phase::Cancel => self.pointers.cancel(pointer),
        }
    }

    /// Drops every press in progress when the screen under it changes. Steering goes on, but moves no focus.
    pub fn interrupt(&mut self) {
        self.pointers.cancel_all();
        self.buttons.forget_all_but_directions();
        self.interrupt_pending = true;
    }

    /// Whether presses in progress were dropped since the game last ticked, by a pause, a resize, lost
    /// focus or an unplugged pad. Their releases will never come: drop any aim or charge.
    pub fn interrupted(&self) -> bool {
        self.interrupted
    }

    /// Whether a pad that someone was playing with was unplugged on this tick.
    pub fn lost_pad(&self) -> bool {
        self.lost_pad
    }

    /// The device last used.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether further ticks without events would change nothing here.
    pub fn is_idle(&self) -> bool {
        let is_centred = self.buttons.stick(Seat::Any) == Vec2::ZERO;
        is_centred
            && self.buttons.held().next().is_none()
            && self.pointers.contacts.is_empty()
            && self.ui.is_still()
    }

    /// Whether `action` went down on this tick.
    pub fn pressed(&self, action: impl Into<Action>) -> bool {
        self.any(self.buttons.pressed.iter().copied(), action.into())
    }

    /// Whether `action` went down on this tick, or is held and repeats now.
    pub fn repeated(&self, action: impl Into<Action>) -> bool {
        self.any(self.buttons.repeated(), action.into())
    }

    /// Whether `action` is down, or was for part of this tick.
    pub fn held(&self, action: impl Into<Action>) -> bool {
        self.any(self.buttons.held().chain(self.buttons.pressed.iter().copied()), action.into())
    }

    /// Whether the player let go of `action` on this tick.
    pub fn released(&self, action: impl Into<Action>) -> bool {
        self.any(self.buttons.released.iter().copied(), action.into())
    }

    fn any(&self, mut switches: impl Iterator<Item = Switch>, action: Action) -> bool {
        switches.any(|switch| self.buttons.means(switch, action))
    }

    /// The directions that `seat` pressed on this tick, in order.
    pub fn turns(&self, seat: Seat) -> impl Iterator<Item = Direction> {
        self.buttons.pressed.iter().filter_map(move |&switch| self.buttons.direction(switch, seat))
    }

    /// Whether `seat` pressed anything of its own on this tick: a direction, or a button of its pad.
    pub fn is_stirring(&self, seat: Seat) -> bool {
        let is_on_own_pad = |&switch: &Switch| switch.pad().is_some() && self.buttons.is_of(switch, seat);
        self.turns(seat).next().is_some() || self.buttons.pressed.iter().any(is_on_own_pad)
    }

    /// The directions pressed or repeating on this tick, for moving a cursor.
    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.buttons.repeated().filter_map(|switch| self.buttons.direction(switch, Seat::Any))
    }

    /// The stick of `seat` past its dead zone, with Y down.
    pub fn stick(&self, seat: Seat) -> Vec2 {
        self.buttons.stick(seat).clamp_length_max(1.0)
    }

    /// The stick, d-pad and keys of `seat` together, from -1 to 1 on each axis.
    pub fn axis(&self, seat: Seat) -> Vec2 {
        let is_down = |direction: &Direction| {
            let switches = self.buttons.held().chain(self.buttons.pressed.iter().copied());
            let mut digital = switches.filter(|switch| !matches!(switch, Switch::Tilt(..)));
            digital.any(|switch| self.buttons.direction(switch, seat) == Some(*direction))
        };
        let digital: Vec2 = Direction::ALL.into_iter().filter(is_down).map(|way| way.step().as_vec2()).sum();
        (digital + self.stick(seat)).clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    /// The characters typed on this tick, for a text field.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// The text pasted or dropped on this tick. It comes from outside: trust nothing in it.
    pub fn pasted(&self) -> Option<&str> {
        self.pasted.as_deref()
    }

    /// The commands typed on this tick outside a text field, in lower case. Digits go by their key's position,
    /// as do letters that are not Latin, and a key that moves gives no letter but its own.
    pub fn shortcuts(&self) -> &str {
        if self.buttons.typing { "" } else { &self.shortcuts.fired }
    }

    /// Whether `letter` is among this tick's [`shortcuts`](Self::shortcuts).
    pub fn shortcut(&self, letter: char) -> bool {
        self.shortcuts().contains(letter)
    }

    /// What pointers did on this tick, in order.
    pub fn gestures(&self) -> &[Gesture] {
        &self.pointers.gestures
    }

    /// The presses in progress that no button holds, oldest first.
    pub fn contacts(&self) -> impl Iterator<Item = &Contact> {
        self.all_contacts().iter().filter(|contact| !contact.captured)
    }

    pub(crate) fn all_contacts(&self) -> &[Contact] {
        &self.pointers.contacts
    }

    /// Where the mouse is, while it is the device in use.
    pub fn hover(&self) -> Option<Vec2> {
        (self.device == Device::Mouse).then_some(self.pointers.mouse)
    }

    /// How far the wheel turned on this tick, in notches away from the player.
    pub fn wheel(&self) -> f32 {
        self.wheel
    }

    /// The widgets chosen on this tick.
    pub fn activations(&self) -> impl Iterator<Item = Activation> {
        self.ui.activations().iter().copied()
    }

    /// The disabled widget that the player tried on this tick, so that the game can say why.
    pub fn denied(&self) -> Option<Id> {
        self.ui.denied()
    }

    /// The widget that Confirm would choose.
    pub fn focus(&self) -> Option<Id> {
        self.ui.focus()
    }

    /// Moves the focus; with `None`, or an id that `layout` lacks, to the layout's first choice.
    pub fn set_focus(&mut self, id: Option<Id>, layout: &Layout) {
        self.ui.set_focus(id, layout);
    }

    /// How `widget` should look now.
    pub fn state_of(&self, widget: &Widget, layout: &Layout) -> WidgetState {
        self.ui.state_of(widget, self, layout)
    }
}
