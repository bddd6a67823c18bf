//! What a game is lent of the play that it is showing.

use std::collections::BTreeSet;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::ghost::Laps;
use crate::party::Roster;
use crate::{Rules, Setup, Standing};

/// The play that a [`Game`](crate::Game) is showing.
pub struct Context<R: Rules> {
    /// The seed and the options.
    pub setup: Setup,
    /// Only moves and time change it.
    pub position: ReadOnly<R>,
    /// What outlives the play.
    pub profile: Stored<R::Profile>,
    /// What this player has been taught, in any play.
    pub tips: Tips,
    /// Who has each seat, in party play.
    pub roster: Roster,
    pub(crate) standing: Standing,
    pub(crate) end_age: u32,
    pub(crate) laps: Laps<R>,
}

impl<R: Rules> Context<R> {
    pub(crate) fn new(setup: Setup, position: R, profile: R::Profile, tips: Tips, laps: Laps<R>) -> Self {
        let profile = Stored { value: profile, has_changed: false };
        let (roster, standing) = (Roster::usual(setup.options.people()), position.standing());
        Self { setup, standing, position: ReadOnly(position), profile, tips, roster, end_age: 0, laps }
    }

    /// How the position stands.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Where the best run on this course was after as many ticks, if there is one.
    pub fn ghost(&self) -> Option<&R> {
        self.laps.ghost()
    }

    /// Ticks since the game was decided and out of suspense; zero until then. It grows as a tick begins.
    pub fn end_age(&self) -> u32 {
        self.end_age
    }
}

/// A value that a game can read and not change.
#[derive(Debug)]
pub struct ReadOnly<T>(pub(crate) T);

impl<T> Deref for ReadOnly<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// A value that the shell stores whenever it has been edited.
#[derive(Debug)]
pub struct Stored<T> {
    value: T,
    pub(crate) has_changed: bool,
}

impl<T> Stored<T> {
    /// Lends it for a change. It is stored as the tick ends, so do not call this on every tick.
    pub fn edit(&mut self) -> &mut T {
        self.has_changed = true;
        &mut self.value
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// The names of the tips that a player has seen. They are stored, so a name must keep its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tips(BTreeSet<String>);

impl Tips {
    /// Whether the tip `name` has been seen.
    pub fn has_seen(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    /// Notes that the tip `name` has been seen, for good.
    pub fn mark(&mut self, name: &str) {
        if !self.has_seen(name) {
            self.0.insert(name.to_owned());
        }
    }

    /// Marks all that `other` has.
    pub fn unite(&mut self, other: &Self) {
        other.0.iter().for_each(|name| self.mark(name));
    }

    /// Whether none has been seen.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }
}
