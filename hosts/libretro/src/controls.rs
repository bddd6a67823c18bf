//! Turns the front end's polled devices into events.
//!
//! Every frame asks for the same inputs in the same order, since a recording is only the list of the answers.

use isocade_engine::glam::Vec2;
use isocade_engine::input::{Event, Key, Pad, PadButton, Phase};
use isocade_shell::App;
use serde::{Deserialize, Serialize};

use crate::{FrontEnd, Source};

/// By libretro's numbers. The triggers mean what the shoulders do.
pub const BUTTONS: [PadButton; 14] = {
    use PadButton::*;
    [South, West, Select, Start, Up, Down, Left, Right, East, North, L, R, L, R]
};
const FINGERS: usize = 4;
/// Those whose libretro number is not the character that they type.
const NAMED_KEYS: [(u32, Key); 16] = [
    (8, Key::Backspace),
    (9, Key::Tab),
    (13, Key::Enter),
    (27, Key::Escape),
    (127, Key::Delete),
    (271, Key::Enter),
    (273, Key::Up),
    (274, Key::Down),
    (275, Key::Right),
    (276, Key::Left),
    (278, Key::Home),
    (279, Key::End),
    (280, Key::PageUp),
    (281, Key::PageDown),
    (303, Key::Shift),
    (304, Key::Shift),
];
/// Numbered from 256.
const KEYPAD: [Key; 11] = {
    use Key::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Period]
};
/// They type, and are no key of a game's.
const PUNCTUATION: [char; 3] = ['\'', ',', '-'];

/// What was held on the last frame. It is part of a state, so that a loaded one sees the same presses.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Controls {
    pads: [HeldPad; Pad::ALL.len()],
    keys: Vec<Key>,
    marks: [bool; PUNCTUATION.len()],
    fingers: [Option<Vec2>; FINGERS],
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct HeldPad {
    /// A bit for each [`PadButton`].
    buttons: u16,
    /// Those that went down while swapped. They come up so too, since one of them changes that setting.
    swapped: u16,
    stick: Vec2,
    is_used: bool,
}

impl Controls {
    /// Adds what has changed to `events`.
    pub fn read(&mut self, front_end: &mut impl FrontEnd, app: &App, events: &mut Vec<Event>) {
        let first = self.pads[0].buttons;
        for (held, pad) in self.pads.iter_mut().zip(Pad::ALL) {
            held.read(pad, front_end, app, events);
        }
        // RetroArch also binds keys to the first pad, and one press must not count twice.
        self.read_keys(front_end, self.pads[0].buttons & !first != 0, events);
        self.read_fingers(front_end, app.size().pixels().as_vec2(), events);
    }

    /// The ports on which a button has been pressed.
    pub fn used_ports(&self) -> impl Iterator<Item = u32> {
        (0..).zip(self.pads).filter(|(_, pad)| pad.is_used).map(|(port, _)| port)
    }

    fn read_keys(&mut self, front_end: &mut impl FrontEnd, is_pads: bool, events: &mut Vec<Event>) {
        let typing = Key::ALL.iter().filter_map(|&key| Some((key.us_character()?.into(), key)));
        let mut is_down = |code| front_end.input(Source::Key(code)) != 0;
        let mut keys = Vec::from_iter(
            NAMED_KEYS
                .into_iter()
                .chain((256..).zip(KEYPAD))
                .chain(typing)
                .filter(|it| is_down(it.0))
                .map(|it| it.1),
        );
        keys.sort_unstable();
        keys.dedup();
        let marks = PUNCTUATION.map(|mark| is_down(mark.into()));
        let released = self.keys.iter().filter(|key| !keys.contains(key));
        events.extend(released.map(|&key| Event::Key { key, down: false }));
        let is_capital = keys.contains(&Key::Shift);
        for &key in keys.iter().filter(|key| !is_pads && !self.keys.contains(key)) {
            events.push(Event::Key { key, down: true });
            let typed = key.us_character().map(|it| if is_capital { it.to_ascii_uppercase() } else { it });
            events.extend(typed.map(Event::Typed));
        }
        let typed = (0..marks.len()).filter(|&index| marks[index] && !self.marks[index]);
        events.extend(typed.map(|index| Event::Typed(PUNCTUATION[index])));
        (self.keys, self.marks) = (keys, marks);
    }

    fn read_fingers(&mut self, front_end: &mut impl FrontEnd, size: Vec2, events: &mut Vec<Event>) {
        let touch = |finger| {
            let [x, y, pressed] = [0, 1, 2].map(|id| front_end.input(Source::Pointer { finger, id }));
            // The least value means that the pointer is off the picture.
            let share = Vec2::new(x.into(), y.into()) / f32::from(i16::MAX) / 2.0 + 0.5;
            (pressed != 0 && x != i16::MIN && y != i16::MIN).then(|| (share * size).min(size - 1.0))
        };
        let mut points = Vec::from_iter((0..FINGERS as u32).filter_map(touch));
        // The front end renumbers its touches when one lifts, so each of ours follows the nearest.
        let mut next = [None; FINGERS];
        while let Some((finger, index)) = self.nearest(&next, &points) {
            next[finger] = Some(points.remove(index));
        }
        next.iter_mut().filter(|it| it.is_none()).zip(points).for_each(|(free, point)| *free = Some(point));
        for (finger, change) in (0..).zip(std::mem::replace(&mut self.fingers, next).into_iter().zip(next)) {
            let (phase, position) = match change {
                (None, Some(now)) => (Phase::Down, now),
                (Some(before), Some(now)) if before != now => (Phase::Move, now),
                (Some(before), None) => (Phase::Up, before),
                _ => continue,
            };
            events.push(Event::Touch { finger, phase, position });
        }
    }

    /// The closest pair of a finger that is down but has no place in `next`, and one of `points`.
    fn nearest(&self, next: &[Option<Vec2>; FINGERS], points: &[Vec2]) -> Option<(usize, usize)> {
        let unplaced =
            (0..FINGERS).filter(|&it| next[it].is_none()).filter_map(|it| Some((it, self.fingers[it]?)));
        let pairs = unplaced.flat_map(|(finger, at)| {
            points.iter().enumerate().map(move |(index, point)| (at.distance_squared(*point), finger, index))
        });
        pairs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, finger, index)| (finger, index))
    }
}

impl HeldPad {
    fn read(&mut self, pad: Pad, front_end: &mut impl FrontEnd, app: &App, events: &mut Vec<Event>) {
        let (port, bit) = (pad as u32, |button: PadButton| 1 << button as u16);
        let held = (0..).zip(BUTTONS).filter(|&(id, _)| front_end.input(Source::Button { port, id }) != 0);
        let buttons = held.fold(0, |bits, (_, button)| bits | bit(button));
        for &button in PadButton::ALL.iter().filter(|&&it| (buttons ^ self.buttons) & bit(it) != 0) {
            let down = buttons & bit(button) != 0;
            let is_swapped = if down { app.bindings().swap_confirm } else { self.swapped & bit(button) != 0 };
            self.swapped =
                if down && is_swapped { self.swapped | bit(button) } else { self.swapped & !bit(button) };
            events.push(Event::Button {
                pad,
                button: if is_swapped { button.swapped() } else { button },
                down,
            });
        }
        let lean =
            Vec2::from([0, 1].map(|axis| f32::from(front_end.input(Source::Stick { port, axis })) / 32768.0));
        let position =
            if lean.length() * 100.0 > app.settings().dead_zone.into() { lean } else { Vec2::ZERO };
        events.extend((position != self.stick).then_some(Event::Stick { pad, position }));
        (self.buttons, self.stick) = (buttons, position);
        self.is_used |= buttons != 0;
    }
}
