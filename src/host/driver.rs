//! Feeds an [`App`] in real time, from a player or from a script.

use isocade_engine::input::{Event, Key};
use isocade_engine::{FrameSize, Insets};
use isocade_shell::App;
use isocade_shell::script::{Playback, Script, ScriptError};

use super::viewport::Pane;

enum Feed {
    Player,
    Script(Playback),
    EndedScript,
}

/// An app and the events that wait for its next tick.
pub struct Driver {
    /// What is driven.
    pub app: App,
    feed: Feed,
    events: Vec<Event>,
    /// The mixer hears of the song only on a tick, which a still app would otherwise never get.
    owes_tick: bool,
    /// What the app was last told of its frame.
    frame: FrameSize,
    insets: Insets,
}

impl Driver {
    /// Drives `app` by `replay` if there is one, and else by what is [sent](Self::send).
    pub fn new(app: App, replay: Option<Script>) -> Self {
        let feed = replay.map_or(Feed::Player, |script| Feed::Script(Playback::new(script)));
        Self { frame: app.size(), insets: Insets::default(), app, feed, events: Vec::new(), owes_tick: true }
    }

    /// Whether a script is in control.
    pub fn is_replay(&self) -> bool {
        !matches!(self.feed, Feed::Player)
    }

    /// Queues an event for the next tick, unless a script is in control.
    pub fn send(&mut self, event: Event) {
        if self.is_replay() {
            return;
        }
        self.events.pop_if(|last| supersedes(&event, last));
        self.events.push(event);
    }

    /// Gives the app the frame and the safe area that suit `pane`, whose `covered` margins are as for
    /// [`Viewport::insets`](super::viewport::Viewport::insets). Returns whether the frame has turned.
    pub fn fit(&mut self, pane: Pane, covered: [u32; 4]) -> bool {
        let frame = pane.best_frame();
        let insets = pane.viewport(frame).insets(covered);
        let old_frame = std::mem::replace(&mut self.frame, frame);
        if old_frame != frame {
            self.send(Event::Resize(frame));
        }
        if std::mem::replace(&mut self.insets, insets) != insets {
            self.send(Event::Insets(insets));
        }
        old_frame.is_portrait() != frame.is_portrait()
    }

    /// Presses the Back button of a phone or a browser.
    pub fn go_back(&mut self) {
        [true, false].into_iter().for_each(|down| self.send(Event::Key { key: Key::Back, down }));
    }

    /// Has the song and the volumes sent again.
    pub fn restart_audio(&mut self) {
        self.app.restart_audio();
        self.owes_tick = true;
    }

    /// Whether a tick would change nothing.
    pub fn is_still(&self) -> bool {
        match self.feed {
            Feed::Player => self.events.is_empty() && !self.owes_tick && self.app.is_still(),
            Feed::Script(_) => false,
            Feed::EndedScript => true,
        }
    }

    /// Runs one tick. A script that has ended or failed holds its last frame.
    pub fn tick(&mut self) -> Result<(), ScriptError> {
        if let Feed::Script(playback) = &mut self.feed {
            let goes_on = playback.next_tick(&mut self.app, &mut self.events);
            if goes_on != Ok(true) {
                self.feed = Feed::EndedScript;
            }
            goes_on?;
        }
        if !self.is_still() {
            self.app.tick(&self.events);
            self.events.clear();
            self.owes_tick = false;
        }
        Ok(())
    }
}

/// Whether `event` leaves nothing for the one before it to say. A mouse can report 16 times a tick.
fn supersedes(event: &Event, last: &Event) -> bool {
    match (last, event) {
        (Event::MouseMove(_), Event::MouseMove(_)) | (Event::Resize(_), Event::Resize(_)) => true,
        (Event::Stick { pad: before, .. }, Event::Stick { pad, .. }) => before == pad,
        // X11 moves the mouse to a finger just before it reports the finger.
        (Event::MouseMove(mouse), Event::Touch { position, .. }) => mouse == position,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use isocade_engine::glam::vec2;
    use isocade_engine::input::MouseButton;
    use isocade_shell::script::Header;
    use isocade_shell::{Launch, Output};

    use super::*;

    fn launcher(replay: Option<&str>) -> Driver {
        let app = App::new(Launch::new(crate::GAMES, Header::default())).unwrap();
        Driver::new(app, replay.map(|script| script.parse().unwrap()))
    }

    fn ticks_out_of_a_hundred(driver: &mut Driver) -> u64 {
        (0..100).for_each(|_| driver.tick().unwrap());
        driver.app.report_without_drawing().tick
    }

    #[test]
    fn a_still_menu_ticks_only_to_start_its_song() {
        let mut driver = launcher(None);
        for ticks in [1, 2] {
            assert_eq!(ticks_out_of_a_hundred(&mut driver), ticks);
            assert!(driver.app.outputs().any(|output| matches!(output, Output::Audio(_))));
            driver.restart_audio();
        }
    }

    #[test]
    fn a_replay_ignores_the_player_and_stops_at_its_end() {
        let mut driver = launcher(Some("wait 40"));
        driver.send(Event::Key { key: Key::Enter, down: true });
        assert_eq!(driver.events, []);
        assert_eq!(ticks_out_of_a_hundred(&mut driver), 40);
        assert!(driver.is_still());
    }

    #[test]
    fn moves_merge_but_never_across_a_click() {
        let mut driver = launcher(None);
        let to = |x| Event::MouseMove(vec2(x, 0.0));
        let click = Event::Mouse { button: MouseButton::Left, down: true };
        [to(1.0), to(2.0), click.clone(), to(3.0), to(4.0)].into_iter().for_each(|event| driver.send(event));
        assert_eq!(driver.events, [to(2.0), click, to(4.0)]);
    }
}
