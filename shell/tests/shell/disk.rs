//! A host's storage, in memory.

use std::collections::BTreeMap;

use isocade_engine::input::Event;
use isocade_shell::run::{Observer, Runner};
use isocade_shell::script::Script;
use isocade_shell::store::Slot;
use isocade_shell::{App, Entry, Launch, Output};

use crate::BOTH;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disk {
    pub files: BTreeMap<Slot, String>,
    pub set_aside: Vec<Slot>,
    pub replay: String,
    pub crash: String,
    pub has_quit: bool,
}

impl Disk {
    pub fn apply(&mut self, output: Output) {
        match output {
            Output::Store(slot, text) => drop(self.files.insert(slot, text)),
            Output::Remove(slot) => drop(self.files.remove(&slot)),
            Output::SetAside(slot) => self.set_aside.push(slot),
            Output::Replay { script, .. } => self.replay = script,
            Output::Crash { script, .. } => self.crash = script,
            Output::Quit => self.has_quit = true,
            _ => {}
        }
    }

    /// What a window would start from, given the header of `script`.
    pub fn launch(&self, script: &str) -> (Launch, Script) {
        let (mut launch, script) = BOTH.launch(script);
        launch.entry = Entry::TitleCard;
        for (slot, text) in &self.files {
            launch.shelf.load(launch.games, *slot, text.as_bytes()).unwrap();
        }
        (launch, script)
    }
}

impl Observer for Disk {
    fn observe(&mut self, _: &mut App, _: &[Event], outputs: &[Output]) {
        outputs.iter().cloned().for_each(|output| self.apply(output));
    }
}

/// Starts as a window does, with `disk`, and plays `script`.
pub fn boot(disk: Disk, script: &str) -> Runner<Disk> {
    let (launch, script) = disk.launch(script);
    let mut runner = Runner::new(launch).unwrap().observed_by(disk);
    runner.play(script).unwrap();
    runner
}
