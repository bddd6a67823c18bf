//! The last ten seconds of a play, kept to be rewound or watched again.

use std::collections::VecDeque;

use isocade_engine::prelude::*;
use isocade_engine::ui::Id;
use isocade_engine::{Cue, Snapshot};

use crate::play::{Clock, Play};

/// A snapshot is taken this often.
pub const MOMENT_TICKS: usize = 6;
const MOST_MOMENTS: usize = seconds(10.0) as usize / MOMENT_TICKS + 1;
const REPLAY_MOMENTS: usize = seconds(7.0) as usize / MOMENT_TICKS;
/// The tape stops this long after the end, so that waiting does not wind the play off it.
const AFTERMATH_TICKS: u32 = seconds(2.0);

/// A snapshot, and the ticks that followed it.
#[derive(Clone)]
struct Moment {
    machine: Snapshot,
    clock: Clock,
    focus: Option<Id>,
    ticks: Vec<(Input, Screen)>,
}

impl Moment {
    fn restore(&self, play: &mut Play) {
        play.machine.restore(&self.machine);
        play.clock = self.clock;
    }
}

#[derive(Clone, Default)]
pub struct Tape {
    moments: VecDeque<Moment>,
    ticks_over: u32,
    /// The focus as this tick began, or where a step back has put it. The input holds it, so no snapshot does.
    pub focus: Option<Id>,
}

impl Tape {
    /// Notes the tick that `play` is about to run.
    pub fn record(&mut self, play: &Play, input: &Input, screen: &Screen) {
        self.ticks_over = if play.is_over() { self.ticks_over.saturating_add(1) } else { 0 };
        // A play that was loaded after its end has nothing to go back to.
        if self.ticks_over > AFTERMATH_TICKS || (play.is_over() && self.is_empty()) {
            return;
        }
        if self.moments.back().is_none_or(|moment| moment.ticks.len() == MOMENT_TICKS) {
            if self.moments.len() == MOST_MOMENTS {
                self.moments.pop_front();
            }
            let (machine, ticks) = (play.machine.snapshot(), Vec::with_capacity(MOMENT_TICKS));
            self.moments.push_back(Moment { machine, clock: play.clock, focus: self.focus, ticks });
        }
        self.moments.back_mut().into_iter().for_each(|moment| moment.ticks.push((input.clone(), *screen)));
    }

    pub fn is_empty(&self) -> bool {
        self.moments.is_empty()
    }

    /// How much is left, up to 1.
    pub fn share(&self) -> f32 {
        self.moments.len() as f32 / MOST_MOMENTS as f32
    }

    /// Takes `play` back to the latest snapshot, which leaves the tape. False if there is none.
    pub fn step_back(&mut self, play: &mut Play) -> bool {
        let Some(moment) = self.moments.pop_back() else { return false };
        moment.restore(play);
        self.focus = moment.focus;
        true
    }

    /// The end of `play`, for a copy of it to go through again.
    pub fn replay(&self, play: &Play) -> Replay {
        let moments = self.moments.iter().skip(self.moments.len().saturating_sub(REPLAY_MOMENTS));
        let mut replay = Replay { play: play.clone(), moments: moments.cloned().collect(), ticks: 0 };
        replay.moments.first().into_iter().for_each(|moment| moment.restore(&mut replay.play));
        replay
    }
}

/// The last moments, played again. It has its own copy of the play, so nothing in it can be saved or earned.
#[derive(Clone)]
pub struct Replay {
    pub play: Play,
    moments: Vec<Moment>,
    ticks: usize,
}

impl Replay {
    /// How much has been shown, up to 1.
    pub fn share(&self) -> f32 {
        self.ticks as f32 / (self.moments.len() * MOMENT_TICKS).max(1) as f32
    }

    /// Shows another tick, and passes on its sounds. False once there is none.
    pub fn tick(&mut self, cues: &mut Vec<Cue>) -> bool {
        let (moment, place) = (self.moments.get(self.ticks / MOMENT_TICKS), self.ticks % MOMENT_TICKS);
        let Some((moment, (input, screen))) = moment.and_then(|it| Some((it, it.ticks.get(place)?))) else {
            return false;
        };
        // What was pressed in a countdown is not on the tape, so each snapshot puts the play right.
        if place == 0 {
            moment.restore(&mut self.play);
        }
        let mut own = Vec::new();
        self.play.tick(input, screen, &mut own);
        cues.extend(own.into_iter().filter(|cue| matches!(cue, Cue::Sound(..) | Cue::Loop(..))));
        self.ticks += 1;
        true
    }
}
