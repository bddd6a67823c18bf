//! Keys and pad switches as the hardware names them, which only remapping needs.

use isocade_engine::seconds;

use super::App;
use crate::Switch;
use crate::store::Bindings;
use crate::text;

/// Holding one pad button this long in the menus sets that pad up, whatever its buttons mean now.
const HOLD_TICKS: u32 = seconds(3.0);

impl App {
    /// What the player has remapped. The host applies it, so that events and scripts hold only meanings.
    pub fn bindings(&self) -> &Bindings {
        self.shelf.bindings()
    }

    /// Whether a text field is in use, so that keys should type whatever they were remapped to.
    pub fn is_typing(&self) -> bool {
        self.layout().is_typing()
    }

    /// Offers a press to remapping. If it is taken, the host must make no event of it.
    pub fn hear_press(&mut self, switch: &Switch) -> bool {
        self.can_remap() && self.menus.hear(switch)
    }

    /// Follows a pad button that nothing took, so that holding it can start remapping.
    pub fn follow_button(&mut self, switch: &Switch, down: bool, has_meaning: bool) {
        self.held_button = (down && self.can_remap()).then(|| (switch.clone(), 0));
        let is_stranger = switch.pad.as_ref().is_some_and(|model| !self.bindings().pads.contains_key(model));
        if self.held_button.is_some() && is_stranger && !has_meaning {
            self.inform(text::UNKNOWN_PAD, String::new());
        }
    }

    pub(super) fn tick_held_button(&mut self) {
        let Some((switch, ticks)) = self.held_button.take().filter(|_| self.can_remap()) else { return };
        if ticks < HOLD_TICKS {
            self.held_button = Some((switch, ticks + 1));
        } else if let Some(model) = switch.pad {
            self.notices = Default::default();
            self.menus.set_up_pad(model, &self.screen(), &self.shelf);
        }
    }

    /// Never in play, whose recording could not hold it, nor for a kiosk's visitors.
    fn can_remap(&self) -> bool {
        self.session.is_none() && !self.is_kiosk
    }
}
