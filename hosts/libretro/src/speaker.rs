//! Sound and vibration. They are no part of a state, and run on through a load.

use std::collections::VecDeque;

use isocade_engine::sounds::{Command, EffectId, Mixer, SAMPLE_RATE};
use isocade_engine::{Haptic, TICKS_PER_SECOND};

use crate::FrontEnd;

const SAMPLES_PER_TICK: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// More than netplay or run-ahead goes back over.
const REMEMBERED_EFFECTS: usize = 64;

pub struct Speaker {
    mixer: Mixer,
    /// The latest effects, each with its frame. A frame that is run again sounds only what is new in it.
    played: VecDeque<(u64, EffectId)>,
    /// The ports that are shaking, and the frames that they have left.
    shaking: Vec<(u32, u32)>,
}

impl Speaker {
    pub fn new() -> Self {
        Self { mixer: Mixer::new(), played: VecDeque::new(), shaking: Vec::new() }
    }

    pub fn apply(&mut self, command: Command, frame: u64) {
        if let Command::Effect(_, effect, _) = command {
            if self.played.contains(&(frame, effect)) {
                return;
            }
            self.played.truncate(REMEMBERED_EFFECTS - 1);
            self.played.push_front((frame, effect));
        }
        self.mixer.apply(command);
    }

    /// Lets every effect sound again, for a player who has gone back in time.
    pub fn forget(&mut self) {
        self.played.clear();
    }

    pub fn shake(&mut self, haptic: Haptic, port: u32, front_end: &mut impl FrontEnd) {
        self.shaking.retain(|&(other, _)| other != port);
        self.shaking.push((port, (u32::from(haptic.milliseconds) * TICKS_PER_SECOND).div_ceil(1000)));
        front_end.rumble(port, (haptic.strength * f32::from(u16::MAX)) as u16);
    }

    /// Plays one frame's worth.
    pub fn play(&mut self, front_end: &mut impl FrontEnd) {
        let mut samples = [[0; 2]; SAMPLES_PER_TICK];
        self.mixer.render(&mut samples);
        front_end.play(&samples);
        self.shaking.extract_if(.., |(_, left)| *left == 0).for_each(|(port, _)| front_end.rumble(port, 0));
        self.shaking.iter_mut().for_each(|(_, left)| *left -= 1);
    }

    pub fn stop(&mut self, front_end: &mut impl FrontEnd) {
        self.shaking.drain(..).for_each(|(port, _)| front_end.rumble(port, 0));
    }
}
