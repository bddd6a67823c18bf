//! How writing sounds and moves: the nib, the wet ink and our keyboard.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::controls::Edit;

const KEYS_SLIDE_TICKS: u8 = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ink {
    /// Since the last edit or change of field.
    pub pen_age: Age,
    pub field_age: Age,
    /// Whether the last edit wrote a letter, whose ink is still wet.
    pub has_written: bool,
    keys_raised: u8,
}

impl Ink {
    pub fn tick(&mut self, shows_keys: bool) {
        self.pen_age.tick();
        self.field_age.tick();
        self.keys_raised = match shows_keys {
            true => (self.keys_raised + 1).min(KEYS_SLIDE_TICKS),
            false => self.keys_raised.saturating_sub(1),
        };
    }

    pub fn edit(&mut self, edit: Edit, has_changed: bool, tick: &mut Tick) {
        (self.pen_age, self.has_written) = (Age(0), has_changed && matches!(edit, Edit::Type(_)));
        match edit {
            Edit::Type(_) if has_changed => tick.sound("key"),
            Edit::Type(_) => tick.sound("ui-deny"),
            Edit::Backspace | Edit::Delete if has_changed => tick.sound("erase"),
            _ if has_changed => tick.sound("ui-move"),
            _ => {}
        }
    }

    pub fn enter_field(&mut self, tick: &mut Tick) {
        (self.pen_age, self.field_age, self.has_written) = (Age(0), Age(0), false);
        tick.sound("field");
    }

    pub fn begin_page(&mut self) {
        (self.field_age, self.has_written) = (Age(0), false);
    }

    /// How far up our keyboard is, from 0 to 1.
    pub fn keys_raised(&self) -> f32 {
        math::ease_out(f32::from(self.keys_raised) / f32::from(KEYS_SLIDE_TICKS))
    }
}
