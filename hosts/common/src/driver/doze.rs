//! Stops a game's scenery while it waits for a player who is not there.

use isocade_engine::input::Event;
use isocade_engine::seconds;
use isocade_shell::App;

const PATIENCE_TICKS: u32 = seconds(19.0);

#[derive(Default)]
pub struct Doze {
    waited_ticks: u32,
    /// Whether the focus has gone, with no input since.
    is_player_away: bool,
}

impl Doze {
    /// Takes a tick that `app` has had, with its `events`.
    pub fn follow(&mut self, app: &App, events: &[Event]) {
        for event in
            events.iter().filter(|it| !matches!(it, Event::Resize(_) | Event::Insets(_) | Event::Unplug(_)))
        {
            *self = Self { waited_ticks: 0, is_player_away: *event == Event::Focus(false) };
        }
        self.waited_ticks = if app.awaits_player() { self.waited_ticks.saturating_add(1) } else { 0 };
    }

    pub fn is_due(&self, app: &App) -> bool {
        let patience = if self.is_player_away { 1 } else { PATIENCE_TICKS };
        self.waited_ticks >= patience && app.has_settled()
    }
}
