//! When a host may stop ticking and drawing.

use super::App;
use crate::session::Session;

impl App {
    /// Whether ticks without events would change nothing, so that the host may sleep until one comes.
    pub fn is_still(&self) -> bool {
        let is_still = self.session.as_ref().map_or_else(|| self.menus.is_still(), Session::is_still);
        is_still && self.has_settled() && self.shelf.is_flushed()
    }

    /// Whether a game is in play, and ticks without events would move only its scenery.
    pub fn awaits_player(&self) -> bool {
        self.session.as_ref().is_some_and(Session::awaits_player)
    }

    /// Whether nothing of the shell's own is under way: a fade, a notice or a press. A kiosk settles only asleep.
    pub fn has_settled(&self) -> bool {
        self.session.as_ref().is_none_or(Session::has_settled)
            && (self.kiosk.is_none() || self.is_asleep())
            && self.held_button.is_none()
            && self.double_taps.is_idle()
            && self.turn_cue_ticks().is_none()
            && self.display.is_still()
            && self.notices.is_empty()
            && self.caption.is_gone()
    }

    /// Stores what later ticks would have, for a host that stops while the game [awaits its player](Self::awaits_player).
    pub fn prepare_to_doze(&mut self) {
        self.session.iter_mut().for_each(|session| session.checkpoint_if_changed(&mut self.shelf));
        self.shelf.hurry();
    }
}
