//! Plays one song at a time. A change of song fades the old one out, echo and all, before the new one starts.

use super::bus::Bus;
use super::echo::Echo;
use crate::block::Stereo;
use crate::math::{Noise, approach, tame};
use crate::notation::MAX_ECHO_SECONDS;
use crate::score::{Note, Playhead};
use crate::{Bank, Tone};

/// The share of the way that ducking goes in each block: down in about 50 ms, back up in about 600 ms.
const DUCK_GLIDE: f32 = 0.1;
const UNDUCK_GLIDE: f32 = 0.008;

/// How much of the old song is left after each block of a change. It is gone in about 150 ms.
const FADE_OUT: f32 = 0.88;

enum State<'a> {
    Stopped,
    Playing(&'a Bank, Playhead<'a>),
    /// Fading out from a gain, with perhaps another song to follow.
    Leaving(f32, Option<&'a Bank>),
}

pub struct Music<'a> {
    pub bus: Bus<'a>,
    state: State<'a>,
    tempo: f32,
    detune_cents: f32,
    gain: f32,
    ducked_gain: f32,
    drift: Noise,
}

impl<'a> Music<'a> {
    pub fn new() -> Self {
        Self {
            bus: Bus::new(1, Echo::new(MAX_ECHO_SECONDS, 0.0)),
            state: State::Stopped,
            tempo: 1.0,
            detune_cents: 0.0,
            gain: 1.0,
            ducked_gain: 1.0,
            drift: Noise::new(0x5EED_0001),
        }
    }

    pub fn play(&mut self, bank: &'a Bank) {
        self.state = State::Leaving(self.fader(), Some(bank));
        self.bend(1.0, 0.0, 1.0);
    }

    pub fn stop(&mut self) {
        self.state = State::Leaving(self.fader(), None);
    }

    pub fn bend(&mut self, tempo: f32, detune_cents: f32, gain: f32) {
        self.tempo = tame(tempo, 0.25, 4.0, 1.0);
        self.detune_cents = tame(detune_cents, 0.0, 400.0, 0.0);
        self.gain = tame(gain, 0.0, 2.0, 1.0);
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.state, State::Stopped)
    }

    /// Adds one block to `sum`, less the share `duck` that the effects ask for.
    pub fn render(&mut self, duck: f32, sum: &mut Stereo) {
        let glide = if 1.0 - duck < self.ducked_gain { DUCK_GLIDE } else { UNDUCK_GLIDE };
        self.ducked_gain = approach(self.ducked_gain, 1.0 - duck, glide);

        if let State::Leaving(gain, next) = &mut self.state {
            *gain = approach(*gain, 0.0, 1.0 - FADE_OUT);
            if self.bus.is_faded_out() {
                let next = *next;
                self.begin(next, duck);
            }
        }
        if let State::Playing(bank, playhead) = &mut self.state {
            playhead.advance(self.tempo, |note| {
                if self.bus.is_muted() {
                    return;
                }
                let pitch = note.pitch + 0.01 * self.detune_cents * self.drift.sample();
                let note = Note { pitch, held_seconds: note.held_seconds / self.tempo, ..*note };
                let instrument = &bank.instruments[usize::from(note.instrument)];
                self.bus.pool.play(instrument, note, Tone::default(), None);
            });
        }
        self.bus.render(self.fader(), sum);
    }

    fn begin(&mut self, bank: Option<&'a Bank>, duck: f32) {
        self.bus.clear();
        self.ducked_gain = 1.0 - duck;
        self.state = State::Stopped;
        if let Some(bank) = bank.filter(|bank| !bank.song.score.notes.is_empty()) {
            self.bus.echo.tune(bank.song.echo_seconds, bank.song.echo_feedback);
            self.state = State::Playing(bank, Playhead::new(&bank.song.score));
        }
    }

    fn fader(&self) -> f32 {
        match self.state {
            State::Stopped => 0.0,
            State::Playing(bank, _) => bank.song.gain * self.gain * self.ducked_gain,
            State::Leaving(gain, _) => gain,
        }
    }
}
