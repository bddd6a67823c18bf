//! Boils the activity's life cycle down to how present the app is.
//!
//! Android's versions and makers order these steps differently, so none is taken to imply another.

/// A step of the life cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// `onStart`, or `onStop`.
    Started(bool),
    /// `onResume`, or `onPause`.
    Resumed(bool),
    /// The surface was created, or is about to be destroyed.
    Surface(bool),
    /// The window gained the focus, or lost it.
    Focus(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    /// Nothing ticks or is drawn.
    Hidden,
    /// Silent: behind a dialog or the notification shade, or beside another app.
    Visible,
    /// In the player's hands.
    Active,
}

#[derive(Default)]
pub struct LifeCycle {
    is_started: bool,
    is_resumed: bool,
    has_surface: bool,
    has_focus: bool,
}

impl LifeCycle {
    pub fn take(&mut self, step: Step) {
        match step {
            Step::Started(is_started) => self.is_started = is_started,
            Step::Resumed(is_resumed) => self.is_resumed = is_resumed,
            Step::Surface(has_surface) => self.has_surface = has_surface,
            Step::Focus(has_focus) => self.has_focus = has_focus,
        }
    }

    pub fn presence(&self) -> Presence {
        match (self.is_started && self.has_surface, self.is_resumed && self.has_focus) {
            (false, _) => Presence::Hidden,
            (true, false) => Presence::Visible,
            (true, true) => Presence::Active,
        }
    }
}
