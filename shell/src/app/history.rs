//! The inputs of the play in progress, kept for replays, clips and crash reports.

use isocade_engine::input::Event;
use isocade_engine::seconds;

use crate::script::Recorder;

const CLIP_TICKS: u32 = seconds(10.0);

/// The recent past, as a script that starts from a snapshot. It costs a few kilobytes where frames would
/// cost hundreds of megabytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// The script.
    pub script: String,
    /// How many of its first ticks come before the last ten seconds.
    pub lead_in_ticks: u32,
}

#[derive(Clone)]
pub(super) struct History {
    whole: Recorder,
    /// Begun ten to twenty seconds ago, or with the play.
    older: Recorder,
    newer: Recorder,
}

impl History {
    pub fn new(start: Recorder) -> Self {
        Self { whole: start.clone(), older: start.clone(), newer: start }
    }

    /// Goes on into another play, which clips must not reach back from.
    pub fn carry_on(self, start: Recorder) -> Self {
        Self { whole: self.whole, ..Self::new(start) }
    }

    pub fn needs_snapshot(&self) -> bool {
        self.newer.ticks() >= CLIP_TICKS
    }

    pub fn add_snapshot(&mut self, snapshot: Recorder) {
        self.older = std::mem::replace(&mut self.newer, snapshot);
    }

    pub fn tick(&mut self, events: &[Event]) {
        for recorder in [&mut self.whole, &mut self.older, &mut self.newer] {
            recorder.tick(events);
        }
    }

    /// The whole play.
    pub fn script(&self) -> String {
        self.whole.script()
    }

    /// A script that ends at the present, however long the play has been.
    pub fn script_to_now(&self) -> String {
        if self.whole.is_full() { self.older.script() } else { self.script() }
    }

    pub fn clip(&self) -> Clip {
        Clip { script: self.older.script(), lead_in_ticks: self.older.ticks().saturating_sub(CLIP_TICKS) }
    }
}
