//! A host's storage, in memory.

use std::collections::BTreeMap;

use isocade_engine::input::Event;

use super::Harness;
use crate::run::{Observer, Runner};
use crate::script::Script;
use crate::store::{Document, Slot};
use crate::{App, Entry, Launch, Output};

/// All that an app has asked its host to keep.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Disk {
    /// The stored documents.
    pub files: BTreeMap<Document, String>,
    /// How much has been written to them.
    pub bytes_written: usize,
    /// The documents that were found unusable.
    pub set_aside: Vec<Document>,
    /// The latest play's script.
    pub replay: String,
    /// The latest crash's script.
    pub crash: String,
    /// Whether the app has asked to close.
    pub has_quit: bool,
}

impl Disk {
    /// What the first player has in `slot`.
    #[track_caller]
    pub fn text(&self, slot: Slot) -> &String {
        &self.files[&slot.into()]
    }

    /// The slots that have a document, whoever's it is.
    pub fn slots(&self) -> Vec<Slot> {
        self.files.keys().map(|document| document.slot).collect()
    }

    /// Carries out `output`.
    pub fn apply(&mut self, output: Output) {
        match output {
            Output::Store(document, text) => {
                self.bytes_written += text.len();
                self.files.insert(document, text);
            }
            Output::Remove(document) => drop(self.files.remove(&document)),
            Output::SetAside(document) => self.set_aside.push(document),
            Output::Replay { script, .. } => self.replay = script,
            Output::Crash { script, .. } => self.crash = script,
            Output::Quit => self.has_quit = true,
            _ => {}
        }
    }

    /// What a window would start from, given the header of `script`.
    #[track_caller]
    pub fn launch(&self, games: &Harness, script: &str) -> (Launch, Script) {
        let (mut launch, script) = games.launch(script);
        launch.entry = Entry::TitleCard;
        for (document, text) in &self.files {
            let loaded = launch.shelf.load_text(launch.games, *document, text);
            loaded.unwrap_or_else(|error| panic!("{document:?}: {error}"));
        }
        (launch, script)
    }

    /// Starts as a window does, and plays `script`.
    #[track_caller]
    pub fn boot(self, games: &Harness, script: &str) -> Runner<Self> {
        let (launch, script) = self.launch(games, script);
        self.run(launch, script)
    }

    /// Starts from `launch`, and plays the steps of `script`.
    #[track_caller]
    pub fn run(self, launch: Launch, script: Script) -> Runner<Self> {
        let mut runner = Runner::new(launch).unwrap_or_else(|error| panic!("{error}")).observed_by(self);
        runner.play(script).unwrap_or_else(|error| panic!("{error}"));
        runner
    }
}

impl Runner<Disk> {
    /// Plays more steps. A failed `expect` fails the test.
    #[track_caller]
    pub fn script(&mut self, steps: &str) -> &mut Self {
        let script = super::play::parse(&format!("wait 0\n{steps}"));
        self.play(script).unwrap_or_else(|error| panic!("{error}"));
        self
    }

    /// Closes the app, as a host does on its way out.
    pub fn close(mut self) -> Disk {
        self.app.close();
        self.app.outputs().for_each(|output| self.observer.apply(output));
        self.observer
    }
}

impl Observer for Disk {
    fn observe(&mut self, _: &mut App, _: &[Event], outputs: &[Output]) {
        outputs.iter().cloned().for_each(|output| self.apply(output));
    }
}
