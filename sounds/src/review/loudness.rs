//! Loudness in LUFS: the K-weighting of ITU-R BS.1770, without its gate.

use crate::SAMPLE_RATE;

/// Loudness is gathered in slices of 10 ms.
const SLICE_FRAMES: usize = SAMPLE_RATE as usize / 100;

/// The ear sums a short sound over about 100 ms.
const BURST_SLICES: usize = 10;

/// The two stages at 48 kHz, as b0, b1, b2, a1, a2: a treble shelf, then a cut below the bass.
const K_WEIGHTING: [[f64; 5]; 2] = [
    [
        1.535_124_859_586_97,
        -2.691_696_189_406_38,
        1.198_392_810_852_85,
        -1.690_659_293_182_41,
        0.732_480_774_215_85,
    ],
    [1.0, -2.0, 1.0, -1.990_047_454_833_98, 0.990_072_250_366_21],
];

/// How loud a recording is. Silence measures minus infinity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    /// Over its whole length: the measure for a song.
    pub mean_lufs: f32,
    /// Over its loudest 100 ms: the measure for an effect.
    pub burst_lufs: f32,
    /// Its largest sample, in decibels below full scale.
    pub peak_db: f32,
}

impl Level {
    /// Measures a recording.
    pub fn of(frames: &[[i16; 2]]) -> Self {
        let mut channels = [Weighting::default(); 2];
        let mut energy_of = |frame: &[i16; 2]| channels[0].energy(frame[0]) + channels[1].energy(frame[1]);
        let slices: Vec<f64> =
            frames.chunks(SLICE_FRAMES).map(|slice| slice.iter().map(&mut energy_of).sum()).collect();
        let bursts = slices.windows(BURST_SLICES.min(slices.len()).max(1)).map(|burst| burst.iter().sum());
        let peak = frames.as_flattened().iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
        Self {
            mean_lufs: lufs(slices.iter().sum(), frames.len().max(1)),
            burst_lufs: lufs(bursts.fold(0.0, f64::max), BURST_SLICES * SLICE_FRAMES),
            peak_db: 20.0 * libm::log10f(f32::from(peak) / f32::from(i16::MAX)),
        }
    }
}

fn lufs(energy: f64, frames: usize) -> f32 {
    (10.0 * libm::log10(energy / frames as f64) - 0.691) as f32
}

#[derive(Clone, Copy, Default)]
struct Weighting([[f64; 2]; 2]);

impl Weighting {
    fn energy(&mut self, sample: i16) -> f64 {
        let mut value = f64::from(sample) * (1.0 / f64::from(i16::MAX));
        for (state, [b0, b1, b2, a1, a2]) in self.0.iter_mut().zip(K_WEIGHTING) {
            let output = b0 * value + state[0];
            *state = [b1 * value + state[1] - a1 * output, b2 * value - a2 * output];
            // A tail is dropped before it can turn denormal.
            if sample == 0 && state[0].abs() + state[1].abs() < 1e-15 {
                *state = [0.0; 2];
            }
            value = output;
        }
        value * value
    }
}
