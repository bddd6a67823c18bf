//! Instruments as plain data. The fields mirror the settings in `docs/sound.md`.

use arrayvec::ArrayVec;

/// The most layers in one instrument.
pub const MAX_LAYERS: usize = 4;

/// The most steps in an arpeggio.
pub const MAX_ARPEGGIO_STEPS: usize = 8;

/// Middle C. Pitches are in semitones, numbered as in MIDI.
pub const MIDDLE_C: f32 = 60.0;

/// One to four layers that sound together on each note.
#[derive(Clone, Debug)]
pub struct Instrument {
    /// The name that the lane calls it by.
    pub name: String,
    /// The pitch that a drum hit plays, that chords gather round, and at which cutoffs are given.
    pub home_pitch: f32,
    /// The share of a note's written length for which it is held.
    pub gate: f32,
    /// The delay from one note of a chord to the next.
    pub strum_seconds: f32,
    pub layers: Vec<Layer>,
}

/// A layer's source of sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Pulse,
    /// A sine whose phase is pushed about by another.
    Fm,
    Pluck,
    /// White noise.
    Noise,
    /// The stepped noise of a sound chip, coarser on lower notes.
    Grit,
}

impl Wave {
    /// Every wave, by the name of the bare instrument that plays it.
    pub const NAMED: [(&str, Self); 8] = [
        ("sine", Self::Sine),
        ("triangle", Self::Triangle),
        ("saw", Self::Saw),
        ("pulse", Self::Pulse),
        ("fm", Self::Fm),
        ("pluck", Self::Pluck),
        ("noise", Self::Noise),
        ("grit", Self::Grit),
    ];

    /// The amplitude at which each wave is about as loud as the others.
    pub fn amplitude(self) -> f32 {
        match self {
            Self::Sine | Self::Fm => 0.18,
            Self::Triangle | Self::Saw => 0.21,
            Self::Pulse => 0.125,
            Self::Pluck => 0.24,
            Self::Noise | Self::Grit => 0.18,
        }
    }
}

/// Which side of the cutoff a filter keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pass {
    Low,
    Band,
    High,
}

/// An offset that is there when a note starts and then dies away.
#[derive(Clone, Copy, Debug)]
pub struct Transient {
    pub amount: f32,
    /// Time until a hundredth is left.
    pub seconds: f32,
}

/// A slow sine that moves a setting to and fro.
#[derive(Clone, Copy, Debug)]
pub struct Wobble {
    pub depth: f32,
    pub hertz: f32,
}

/// One oscillator, with its distortion, filter and envelope.
#[derive(Clone, Debug)]
pub struct Layer {
    pub wave: Wave,
    pub gain: f32,
    pub pan: f32,
    pub echo_send: f32,
    pub attack_seconds: f32,
    pub decay_seconds: f32,
    pub sustain: f32,
    /// Without one, a layer that sustains stops promptly and a struck one rings on.
    pub release_seconds: Option<f32>,
    pub tremolo: Wobble,
    pub transpose_semitones: f32,
    /// When not zero, two voices play, this far above and below the note.
    pub detune_cents: f32,
    pub bend_semitones: Transient,
    pub vibrato_cents: Wobble,
    pub vibrato_delay_seconds: f32,
    pub arpeggio_semitones: ArrayVec<f32, MAX_ARPEGGIO_STEPS>,
    pub arpeggio_hertz: f32,
    pub duty: f32,
    pub duty_wobble: Wobble,
    pub fm_ratio: f32,
    pub fm_index: f32,
    /// Added to the index.
    pub fm_strike: Transient,
    pub string_damping: f32,
    pub drive: f32,
    pub pass: Option<Pass>,
    pub cutoff_hertz: f32,
    pub resonance: f32,
    pub sweep_octaves: Transient,
    /// How far the cutoff follows the note, from 0 to 1.
    pub tracking: f32,
}

impl Instrument {
    /// A wave with nothing done to it.
    pub fn bare(name: &str, wave: Wave) -> Self {
        let layer = Layer {
            wave,
            gain: 1.0,
            pan: 0.0,
            echo_send: 0.0,
            attack_seconds: 0.002,
            decay_seconds: 0.3,
            sustain: 1.0,
            release_seconds: None,
            tremolo: Wobble { depth: 0.0, hertz: 5.0 },
            transpose_semitones: 0.0,
            detune_cents: 0.0,
            bend_semitones: Transient { amount: 0.0, seconds: 0.1 },
            vibrato_cents: Wobble { depth: 0.0, hertz: 5.5 },
            vibrato_delay_seconds: 0.0,
            arpeggio_semitones: ArrayVec::new(),
            arpeggio_hertz: 30.0,
            duty: 0.5,
            duty_wobble: Wobble { depth: 0.0, hertz: 0.8 },
            fm_ratio: 1.0,
            fm_index: 1.0,
            fm_strike: Transient { amount: 0.0, seconds: 0.3 },
            string_damping: 0.5,
            drive: 0.0,
            pass: None,
            cutoff_hertz: 1000.0,
            resonance: 0.7,
            sweep_octaves: Transient { amount: 0.0, seconds: 0.2 },
            // Noise has no pitch but its filter's.
            tracking: if wave == Wave::Noise { 1.0 } else { 0.0 },
        };
        Self { name: name.into(), home_pitch: MIDDLE_C, gate: 0.95, strum_seconds: 0.0, layers: vec![layer] }
    }
}
