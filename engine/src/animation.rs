//! The counters that animations are made of. They belong in a save's transient part.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::math;

/// Ticks since something happened. By default it has just happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Age(pub u32);

impl Age {
    /// Long ago, or never. An age stops here, where an `f32` still holds fractions of a tick.
    pub const OLD: Self = Self(1 << 20);

    /// Adds a tick.
    pub fn tick(&mut self) {
        self.0 = Self::OLD.0.min(self.0 + 1);
    }

    /// The age in a frame that lies `fraction` of the way to the next tick.
    pub fn at(self, fraction: f32) -> f32 {
        self.0 as f32 + fraction
    }
}

/// Something that is on show for a while, such as a notice or a tip, with its age.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timed<T>(Option<(T, Age)>);

impl<T> Default for Timed<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Timed<T> {
    /// Shows `value` from now, in place of anything else.
    pub fn start(&mut self, value: T) {
        self.0 = Some((value, Age(0)));
    }

    /// Shows nothing.
    pub fn clear(&mut self) {
        self.0 = None;
    }

    /// Adds a tick, and drops the value once it is `lifetime` ticks old.
    pub fn tick(&mut self, lifetime: u32) {
        self.0.iter_mut().for_each(|(_, age)| age.tick());
        self.0.take_if(|(_, age)| age.0 >= lifetime);
    }

    /// Adds a tick if `value` is already on show, and otherwise starts or clears it.
    pub fn follow(&mut self, value: Option<T>)
    where
        T: PartialEq,
    {
        match &mut self.0 {
            Some((shown, age)) if Some(&*shown) == value.as_ref() => age.tick(),
            _ => self.0 = value.map(|value| (value, Age(0))),
        }
    }

    /// What is on show, and its age.
    pub fn get(&self) -> Option<(&T, Age)> {
        self.0.as_ref().map(|(value, age)| (value, *age))
    }

    /// What is on show.
    pub fn value(&self) -> Option<&T> {
        self.0.as_ref().map(|(value, _)| value)
    }
}

/// A value that a [`Tween`] can blend.
pub trait Blend: Copy {
    /// The value `amount` of the way from this one to `other`.
    fn blend(self, other: Self, amount: f32) -> Self;
}

impl Blend for f32 {
    fn blend(self, other: Self, amount: f32) -> Self {
        math::lerp(self, other, amount)
    }
}

impl Blend for Vec2 {
    fn blend(self, other: Self, amount: f32) -> Self {
        self.lerp(other, amount)
    }
}

impl Blend for Vec3 {
    fn blend(self, other: Self, amount: f32) -> Self {
        self.lerp(other, amount)
    }
}

/// A value on the latest tick and the one before, so that frames between ticks can move smoothly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tween<T> {
    /// On the tick before.
    pub before: T,
    /// On the latest tick.
    pub now: T,
}

impl<T: Blend> Tween<T> {
    /// At rest on `value`.
    pub fn new(value: T) -> Self {
        Self { before: value, now: value }
    }

    /// Begins a tick: unless `now` is then changed, it stands still.
    pub fn tick(&mut self) {
        self.before = self.now;
    }

    /// Begins a tick that ends on `value`.
    pub fn move_to(&mut self, value: T) {
        *self = Self { before: self.now, now: value };
    }

    /// The value in a frame that lies `fraction` of the way from the tick before to the latest.
    pub fn at(&self, fraction: f32) -> T {
        self.before.blend(self.now, fraction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timed_value_keeps_its_age_until_it_changes_or_expires() {
        let mut tip = Timed::default();
        ['a', 'a', 'a', 'b', 'b'].into_iter().for_each(|it| tip.follow(Some(it)));
        tip.tick(3);
        assert_eq!(tip.get(), Some((&'b', Age(2))));
        tip.tick(3);
        assert_eq!(tip.get(), None);
    }
}
