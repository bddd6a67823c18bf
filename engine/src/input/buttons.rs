//! Keys, pad buttons and sticks, and the actions that they stand for.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::event::{Key, Pad, PadButton};
use super::seat::{Seat, Seating, Station};

const REPEAT_DELAY_TICKS: u32 = 20;
const REPEAT_PERIOD_TICKS: u32 = 5;
/// A stick counts as a d-pad beyond the first tilt and until it is back under the second, so that it
/// cannot chatter at the threshold. Both move out with a dead zone that is wider than the second.
const STICK_ENGAGE: f32 = 0.5;
const STICK_RELEASE: f32 = 0.35;
/// The same guard between two directions, on a diagonal.
const STICK_LOYALTY: f32 = 1.25;

/// Whether something held for `ticks` acts again now.
pub(crate) fn is_repeat(ticks: u32) -> bool {
    ticks >= REPEAT_DELAY_TICKS && ticks.is_multiple_of(REPEAT_PERIOD_TICKS)
}

/// A direction on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Up.
    Up,
    /// Down.
    Down,
    /// Left.
    Left,
    /// Right.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction nearest to `vector`.
    pub fn nearest(vector: Vec2) -> Self {
        match (vector.x.abs() >= vector.y.abs(), vector.x >= 0.0, vector.y >= 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Down,
            (false, _, false) => Self::Up,
        }
    }

    /// One step this way, with Y down.
    pub fn step(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::Y, IVec2::NEG_X, IVec2::X][self as usize]
    }

    /// Its arrow key.
    pub fn key(self) -> Key {
        [Key::Up, Key::Down, Key::Left, Key::Right][self as usize]
    }

    /// Its d-pad button.
    pub fn button(self) -> PadButton {
        [PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right][self as usize]
    }

    /// Its key among W, A, S and D.
    pub fn letter_key(self) -> Key {
        [Key::W, Key::S, Key::A, Key::D][self as usize]
    }
}

/// Something that a player can press, hold and release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Arrows, WASD, the d-pad or the stick.
    Move(Direction),
    /// Enter, Space or South.
    Confirm,
    /// Backspace or East.
    Cancel,
    /// One key.
    Key(Key),
    /// One button, on any pad.
    Pad(PadButton),
}

impl From<Direction> for Action {
    fn from(direction: Direction) -> Self {
        Self::Move(direction)
    }
}

impl From<Key> for Action {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<PadButton> for Action {
    fn from(button: PadButton) -> Self {
        Self::Pad(button)
    }
}

/// A physical thing that is either down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Switch {
    Key(Key),
    Button(Pad, PadButton),
    Tilt(Pad, Direction),
}

impl Switch {
    /// The place that it is played from, if it steers or acts.
    pub fn station(self) -> Option<Station> {
        match self {
            Self::Key(Key::W | Key::A | Key::S | Key::D | Key::Space) => Some(Station::Letters),
            Self::Key(Key::Up | Key::Down | Key::Left | Key::Right | Key::Enter) => Some(Station::Arrows),
            _ => self.pad().map(Station::Pad),
        }
    }

    pub fn pad(self) -> Option<Pad> {
        match self {
            Self::Key(_) => None,
            Self::Button(pad, _) | Self::Tilt(pad, _) => Some(pad),
        }
    }
}

/// The state of every switch and stick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Buttons {
    /// Each with the ticks since it went down.
    /// One that was held through a change of screen has no age, and so never repeats.
    held: Vec<(Switch, Option<u32>)>,
    sticks: [Vec2; Pad::ALL.len()],
    #[serde(skip)]
    pub pressed: Vec<Switch>,
    #[serde(skip)]
    pub released: Vec<Switch>,
    /// While a text field is in use, keys that type stand for nothing else.
    #[serde(skip)]
    pub typing: bool,
    #[serde(skip)]
    dead_zone: f32,
    #[serde(skip)]
    pub seating: Seating,
}

impl Buttons {
    pub fn begin_tick(&mut self, typing: bool, dead_zone: f32) {
        (self.typing, self.dead_zone) = (typing, dead_zone);
        self.pressed.clear();
        self.released.clear();
        for ticks in self.held.iter_mut().filter_map(|(_, ticks)| ticks.as_mut()) {
            *ticks = ticks.saturating_add(1);
        }
    }

    pub fn set(&mut self, switch: Switch, down: bool) {
        match (self.held.iter().position(|&(held, _)| held == switch), down) {
            (None, true) => {
                self.held.push((switch, Some(0)));
                self.pressed.push(switch);
            }
            (Some(index), false) => self.released.push(self.held.remove(index).0),
            _ => {}
        }
    }

    /// Moves a stick, and says whether it is outside its dead zone.
    pub fn set_stick(&mut self, pad: Pad, position: Vec2) -> bool {
        let position =
            if position.is_finite() { position.clamp(Vec2::NEG_ONE, Vec2::ONE) } else { Vec2::ZERO };
        self.sticks[pad as usize] = position;
        let tilt = |direction: Direction| position.dot(direction.step().as_vec2());
        let nearest = Direction::nearest(position);
        let slack = (self.dead_zone - STICK_RELEASE).max(0.0);
        let kept = Direction::ALL.into_iter().find(|&old| {
            let holds = tilt(old) > STICK_RELEASE + slack && tilt(old) * STICK_LOYALTY > tilt(nearest);
            holds && self.held().any(|switch| switch == Switch::Tilt(pad, old))
        });
        let current = kept.or((tilt(nearest) >= STICK_ENGAGE + slack).then_some(nearest));
        for direction in Direction::ALL {
            self.set(Switch::Tilt(pad, direction), current == Some(direction));
        }
        position.length() > self.dead_zone
    }

    /// Takes back this tick's press of `switch`, which turned out to mean something else.
    pub fn withdraw(&mut self, switch: Switch) {
        self.held.retain(|&(held, _)| held != switch);
        self.pressed.retain(|&pressed| pressed != switch);
    }

    /// Lets go of one pad, or of everything, without the releases that would fire a charged shot.
    pub fn forget(&mut self, pad: Option<Pad>) {
        self.held.retain(|(switch, _)| pad.is_some() && switch.pad() != pad);
        for each in Pad::ALL {
            if pad.is_none_or(|pad| pad == each) {
                self.sticks[each as usize] = Vec2::ZERO;
            }
        }
    }

    /// Lets go of everything but steering, which a player holds on purpose while resuming.
    pub fn forget_all_but_directions(&mut self) {
        let directions = self.held().filter(|&switch| self.direction(switch, Seat::Any).is_some());
        self.held = directions.map(|switch| (switch, None)).collect();
    }

    pub fn held(&self) -> impl Iterator<Item = Switch> {
        self.held.iter().map(|&(switch, _)| switch)
    }

    /// This tick's presses, then the held switches that repeat now.
    pub fn repeated(&self) -> impl Iterator<Item = Switch> {
        let repeats = self.held.iter().filter(|&&(_, ticks)| ticks.is_some_and(is_repeat));
        self.pressed.iter().copied().chain(repeats.map(|&(switch, _)| switch))
    }

    pub fn direction(&self, switch: Switch, seat: Seat) -> Option<Direction> {
        let direction = Direction::ALL.into_iter().find(|&direction| match switch {
            Switch::Key(key) => key == direction.key() || (key == direction.letter_key() && !self.typing),
            Switch::Button(_, button) => button == direction.button(),
            Switch::Tilt(_, tilt) => tilt == direction,
        });
        direction.filter(|_| self.is_of(switch, seat))
    }

    pub fn is_of(&self, switch: Switch, seat: Seat) -> bool {
        switch.station().is_some_and(|station| self.seating.has(seat, station))
    }

    pub fn means(&self, switch: Switch, action: Action) -> bool {
        match (action, switch) {
            (Action::Move(direction), _) => self.direction(switch, Seat::Any) == Some(direction),
            (Action::Confirm, Switch::Key(Key::Enter | Key::Space))
            | (Action::Cancel, Switch::Key(Key::Backspace)) => !self.typing,
            (Action::Confirm, Switch::Button(_, PadButton::South))
            | (Action::Cancel, Switch::Button(_, PadButton::East)) => true,
            (Action::Key(wanted), Switch::Key(key)) => key == wanted,
            (Action::Pad(wanted), Switch::Button(_, button)) => button == wanted,
            _ => false,
        }
    }

    /// The sticks of `seat`, rescaled so that motion starts from nothing at the dead zone's edge.
    pub fn stick(&self, seat: Seat) -> Vec2 {
        let live = |pad: Pad| {
            let position = self.sticks[pad as usize];
            position.normalize_or_zero() * crate::math::progress(position.length(), self.dead_zone, 1.0)
        };
        Pad::ALL.into_iter().filter(|&pad| self.seating.has(seat, Station::Pad(pad))).map(live).sum()
    }
}
