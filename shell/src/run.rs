//! The headless host: plays scripts and bots as fast as it can.

use isocade_engine::Plan;
use isocade_engine::input::Event;
use isocade_engine::sounds::{FRAMES_PER_TICK, Mixer};

use crate::script::{Playback, Recorder, Script, ScriptError};
use crate::{App, Launch, LaunchError, Output};

/// How long a bot plays unless told otherwise: an hour.
pub const BOT_TICKS: u32 = 216_000;

/// Sees each tick of a run as it ends.
pub trait Observer {
    /// Called with the app after a tick, and that tick's events and outputs.
    fn observe(&mut self, app: &mut App, events: &[Event], outputs: &[Output]);
}

impl Observer for () {
    fn observe(&mut self, _: &mut App, _: &[Event], _: &[Output]) {}
}

impl<T: Observer> Observer for Option<T> {
    fn observe(&mut self, app: &mut App, events: &[Event], outputs: &[Output]) {
        self.iter_mut().for_each(|observer| observer.observe(app, events, outputs));
    }
}

impl<A: Observer, B: Observer> Observer for (A, B) {
    fn observe(&mut self, app: &mut App, events: &[Event], outputs: &[Output]) {
        self.0.observe(app, events, outputs);
        self.1.observe(app, events, outputs);
    }
}

impl Observer for Recorder {
    fn observe(&mut self, _: &mut App, events: &[Event], _: &[Output]) {
        self.tick(events);
    }
}

/// Renders the sound of a run.
pub struct Tape {
    mixer: Box<Mixer>,
    /// The samples so far. A long run can drain them as it goes.
    pub frames: Vec<[i16; 2]>,
}

impl Default for Tape {
    fn default() -> Self {
        Self { mixer: Box::new(Mixer::new()), frames: Vec::new() }
    }
}

impl Observer for Tape {
    fn observe(&mut self, _: &mut App, _: &[Event], outputs: &[Output]) {
        for output in outputs {
            if let Output::Audio(command) = output {
                self.mixer.apply(*command);
            }
        }
        let start = self.frames.len();
        self.frames.resize(start + FRAMES_PER_TICK, [0; 2]);
        self.mixer.render(&mut self.frames[start..]);
    }
}

/// An [`App`] driven without a window.
#[derive(Clone)]
pub struct Runner<O = ()> {
    /// What is being run.
    pub app: App,
    /// What sees each tick.
    pub observer: O,
    /// Events waiting for the next tick.
    pub(crate) events: Vec<Event>,
    outputs: Vec<Output>,
    plan: Plan,
}

impl Runner {
    /// Starts a run.
    pub fn new(launch: Launch) -> Result<Self, LaunchError> {
        Ok(Self {
            app: App::new(launch)?,
            observer: (),
            events: Vec::new(),
            outputs: Vec::new(),
            plan: Plan::default(),
        })
    }
}

impl<O: Observer> Runner<O> {
    /// The same run, seen by `observer` from now on.
    pub fn observed_by<P: Observer>(self, observer: P) -> Runner<P> {
        Runner { app: self.app, observer, events: self.events, outputs: self.outputs, plan: self.plan }
    }

    /// Queues an event for the next tick.
    pub fn send(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Runs one tick.
    pub fn tick(&mut self) {
        self.app.tick(&self.events);
        self.outputs.clear();
        self.outputs.extend(self.app.outputs());
        self.observer.observe(&mut self.app, &self.events, &self.outputs);
        self.events.clear();
    }

    /// Runs `ticks` ticks with no input.
    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    /// Plays the steps of `script`; its header is for [`Launch`].
    pub fn play(&mut self, script: Script) -> Result<(), ScriptError> {
        let mut playback = Playback::new(script);
        // The bot carries on with a gesture, whether a step or a call has it play.
        playback.plan = std::mem::take(&mut self.plan);
        while self.play_tick(&mut playback)? {}
        self.plan = playback.plan;
        Ok(())
    }

    /// Runs the next tick of `playback`, and says whether it had one.
    pub fn play_tick(&mut self, playback: &mut Playback) -> Result<bool, ScriptError> {
        Ok(playback.next_tick(&mut self.app, &mut self.events)?.then(|| self.tick()).is_some())
    }

    /// Lets the bot play until the game is decided or `most_ticks` have passed, and returns how many did.
    pub fn play_bot(&mut self, most_ticks: u32) -> u32 {
        for played in 0..most_ticks {
            if !self.app.is_undecided() {
                return played;
            }
            self.app.play_bot(&mut self.plan, &mut self.events);
            self.tick();
        }
        most_ticks
    }
}
