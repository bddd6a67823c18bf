//! Feeds an [`App`] in real time, from a player or from a script.

mod doze;
mod stall;
#[cfg(test)]
mod tests;

use std::time::Duration;

use isocade_engine::input::Event;
use isocade_engine::{FrameSize, Insets};
use isocade_shell::App;
use isocade_shell::script::{Playback, Script, ScriptError};

use self::doze::Doze;
use self::stall::StallWatch;
use crate::viewport::Pane;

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
    stalls: StallWatch,
    doze: Doze,
}

impl Driver {
    /// Drives `app` by `replay` if there is one, and else by what is [sent](Self::send).
    pub fn new(app: App, replay: Option<Script>) -> Self {
        let feed = replay.map_or(Feed::Player, |script| Feed::Script(Playback::new(script)));
        let (events, insets, stalls, doze) = Default::default();
        Self { frame: app.size(), app, feed, events, owes_tick: true, insets, stalls, doze }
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

    /// The events that the next tick will have.
    #[cfg(test)]
    pub(crate) fn pending(&self) -> &[Event] {
        &self.events
    }

    /// Pauses a real-time game. It does so with events, which a recording then holds.
    pub fn interrupt(&mut self) {
        [false, true].into_iter().for_each(|has_focus| self.send(Event::Focus(has_focus)));
    }

    /// To be called before a frame's ticks: pauses a real-time game if the last frame was long ago. `now` is
    /// by a clock that also runs while the machine is suspended.
    pub(crate) fn watch_for_stall(&mut self, now: Duration) {
        let is_real_time = self.app.playing().is_some_and(|game| game.real_time);
        if !is_real_time || !self.app.is_undecided() || self.app.is_paused() {
            self.stalls = StallWatch::default();
        } else if self.stalls.is_late(now) {
            self.interrupt();
        }
    }

    /// Notes that the host is going to sleep, so that the gap until the next frame is no stall.
    pub(crate) fn rest(&mut self) {
        self.stalls.rest();
    }

    /// Gives the app the frame and the safe area that suit `pane`. Returns whether the frame has turned.
    pub(crate) fn fit(&mut self, pane: Pane) -> bool {
        let frame = pane.best_frame();
        let insets = pane.insets(frame);
        let old_frame = std::mem::replace(&mut self.frame, frame);
        if old_frame != frame {
            self.send(Event::Resize(frame));
        }
        if std::mem::replace(&mut self.insets, insets) != insets {
            self.send(Event::Insets(insets));
        }
        old_frame.is_portrait() != frame.is_portrait()
    }

    /// Has the song and the volumes sent again.
    pub fn restart_audio(&mut self) {
        self.app.restart_audio();
        self.owes_tick = true;
    }

    /// Whether a tick would change nothing, or only scenery that nobody is watching.
    pub fn is_still(&self) -> bool {
        match self.feed {
            Feed::Player => {
                self.events.is_empty()
                    && !self.owes_tick
                    && (self.app.is_still() || self.doze.is_due(&self.app))
            }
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
            self.doze.follow(&self.app, &self.events);
            if !self.is_replay() && self.doze.is_due(&self.app) {
                self.app.prepare_to_doze();
            }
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
