//! Reads the activity's input queue.

use android_activity::input::{
    Axis, InputEvent, KeyAction, KeyEvent, KeyMapChar, MotionAction, MotionEvent, Pointer, Source,
};
use android_activity::{AndroidApp, InputStatus};
use isocade_engine::glam::vec2;
use isocade_engine::input::Phase;
use isocade_host::log::warn;

use crate::controls::key_codes::is_for_the_system;
use crate::message::{Axes, KeyStroke, Message, Stroke};

#[derive(Default)]
pub struct Input {
    /// A dead key that waits for its letter.
    accent: Option<char>,
}

impl Input {
    /// Tells of every waiting event. Android acts on those that are left unhandled.
    pub fn read(&mut self, android: &AndroidApp, mut tell: impl FnMut(Message)) {
        let Ok(mut events) = android.input_events_iter().map_err(warn) else { return };
        let mut handle = |event: &InputEvent| {
            match event {
                InputEvent::KeyEvent(key) if !is_for_the_system(key.key_code().into()) => {
                    self.key(key, android).map(Message::Key).into_iter().for_each(&mut tell);
                }
                InputEvent::MotionEvent(motion) if motion.source().is_joystick_class() => {
                    tell(Message::Axes(motion.device_id(), axes(motion)));
                }
                InputEvent::MotionEvent(motion) if motion.source().is_pointer_class() => {
                    touch(motion, &mut tell)
                }
                _ => return InputStatus::Unhandled,
            }
            InputStatus::Handled
        };
        while events.next(&mut handle) {}
    }

    fn key(&mut self, key: &KeyEvent, android: &AndroidApp) -> Option<KeyStroke> {
        let stroke = match key.action() {
            KeyAction::Down if key.repeat_count() == 0 => Stroke::Press,
            KeyAction::Down => Stroke::Repeat,
            KeyAction::Up => Stroke::Release,
            _ => return None,
        };
        // A source is a set of bits, and a pad is a keyboard as well.
        let is_from = |source: Source| u32::from(key.source()) & u32::from(source) == u32::from(source);
        let is_from_pad = is_from(Source::Gamepad) || is_from(Source::Joystick);
        Some(KeyStroke {
            device: key.device_id(),
            is_from_pad,
            code: key.key_code().into(),
            scan_code: key.scan_code(),
            stroke,
            character: if stroke == Stroke::Press { self.character(key, android) } else { None },
            with_control: key.meta_state().ctrl_on(),
        })
    }

    fn character(&mut self, key: &KeyEvent, android: &AndroidApp) -> Option<char> {
        let layout = android.device_key_character_map(key.device_id()).ok()?;
        match layout.get(key.key_code(), key.meta_state()).ok()? {
            KeyMapChar::Unicode(letter) => {
                let accented =
                    self.accent.take().and_then(|accent| layout.get_dead_char(accent, letter).ok()?);
                accented.or(Some(letter))
            }
            KeyMapChar::CombiningAccent(accent) => {
                self.accent = Some(accent);
                None
            }
            KeyMapChar::None => None,
        }
    }
}

fn axes(motion: &MotionEvent) -> Axes {
    // A cancel repeats the last values, where it means that everything is let go.
    let Some(pad) = motion.pointers().next().filter(|_| motion.action() != MotionAction::Cancel) else {
        return Axes::default();
    };
    let value = |axis| pad.axis_value(axis);
    Axes {
        stick: vec2(value(Axis::X), value(Axis::Y)),
        hat: vec2(value(Axis::HatX), value(Axis::HatY)),
        // Some pads call their triggers pedals.
        triggers: [
            value(Axis::Ltrigger).max(value(Axis::Brake)),
            value(Axis::Rtrigger).max(value(Axis::Gas)),
        ],
    }
}

fn touch(motion: &MotionEvent, tell: impl FnMut(Message)) {
    let phase = match motion.action() {
        MotionAction::Down | MotionAction::PointerDown => Phase::Down,
        MotionAction::Up | MotionAction::PointerUp => Phase::Up,
        MotionAction::Move => Phase::Move,
        MotionAction::Cancel => Phase::Cancel,
        _ => return,
    };
    // Every event lists all the fingers, but only one of them goes down or up in it.
    let is_meant = |pointer: &Pointer| {
        matches!(phase, Phase::Move | Phase::Cancel) || pointer.pointer_index() == motion.pointer_index()
    };
    let message = |pointer: Pointer| Message::Touch {
        id: pointer.pointer_id() as u64,
        phase,
        position: vec2(pointer.x(), pointer.y()),
    };
    motion.pointers().filter(is_meant).map(message).for_each(tell);
}
