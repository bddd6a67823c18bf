//! Things that move in single file towards a head and bunch up behind it: conveyors and queues alike.

use serde::{Deserialize, Serialize};

/// One thing in a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place<T> {
    pub item: T,
    /// Tiles from the head.
    pub distance: f32,
    /// Tiles moved in the latest tick.
    pub stride: f32,
}

/// A single file, head first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Line<T>(pub Vec<Place<T>>);

impl<T> Default for Line<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Line<T> {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn join(&mut self, item: T, distance: f32) {
        self.0.push(Place { item, distance, stride: 0.0 });
    }

    /// Moves everything by up to `speed`, but never to within `spacing` of what is ahead.
    pub(super) fn advance(&mut self, speed: f32, spacing: f32) {
        let mut limit = 0.0;
        for place in &mut self.0 {
            let next = (place.distance - speed).max(limit).min(place.distance);
            (place.stride, place.distance) = (place.distance - next, next);
            limit = next + spacing;
        }
    }

    /// The first thing, once it has reached the head.
    pub(super) fn arrived(&mut self) -> Option<&mut T> {
        self.0.first_mut().filter(|place| place.distance == 0.0).map(|place| &mut place.item)
    }

    /// Removes the first thing, once it has reached the head.
    pub(super) fn take(&mut self) -> Option<T> {
        self.arrived()?;
        Some(self.0.remove(0).item)
    }
}
