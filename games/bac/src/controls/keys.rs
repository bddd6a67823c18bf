//! Which keys the player writes with: real ones, or ours.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::QUIET_TICKS;
use crate::layout::Page;

#[derive(Clone, Serialize, Deserialize)]
pub struct Keys {
    /// Since a real key last typed.
    quiet_age: Age,
    /// Whether the player types on real keys, so that the mouse should not raise ours.
    pub are_real: bool,
    /// Whether the fields have spread into the room of our keyboard.
    has_whole_page: bool,
}

impl Keys {
    /// After a restart, the player is at the same keys as `before`.
    pub fn new(before: Option<&Self>) -> Self {
        Self {
            quiet_age: Age(QUIET_TICKS),
            are_real: before.is_some_and(|it| it.are_real),
            has_whole_page: before.is_some_and(|it| it.has_whole_page),
        }
    }

    pub fn page(&self, screen: &Screen) -> Page {
        if self.has_whole_page && screen.device != Device::Pad { Page::Whole } else { Page::AboveKeys }
    }

    /// Whether the device in use writes with our keyboard.
    fn needs_ours(&self, screen: &Screen) -> bool {
        match screen.device {
            Device::Touch | Device::Pad => true,
            Device::Mouse => !self.are_real,
            Device::Keyboard => false,
        }
    }

    /// Whether our keyboard is up while a sheet is written.
    pub fn shows_ours(&self, screen: &Screen) -> bool {
        self.needs_ours(screen) && self.page(screen) == Page::AboveKeys
    }

    pub fn are_quiet(&self) -> bool {
        self.quiet_age.0 >= QUIET_TICKS
    }

    pub fn is_still(&self) -> bool {
        self.quiet_age.0 > QUIET_TICKS
    }

    /// `is_typing` says whether a key would be meant for a field.
    pub fn tick(&mut self, is_typing: bool, input: &Input) {
        match !input.typed().is_empty() && is_typing {
            true => self.quiet_age = Age(0),
            false => self.quiet_age.tick(),
        }
    }

    /// The fields take the room that our keyboard leaves, but never move under a finger.
    pub fn settle(&mut self, tick: &Tick) {
        if tick.input.contacts().next().is_none() {
            self.has_whole_page = !self.needs_ours(tick.screen);
        }
    }
}
