//! Shaping a wave: a resonant filter and a soft clipper.

use crate::SAMPLE_RATE;
use crate::block::Block;
use crate::instrument::Pass;
use crate::math::{flush, sine};

/// A two-pole state-variable filter with trapezoidal integrators, stable however fast the cutoff moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    pub fn apply(&mut self, block: &mut Block, pass: Pass, cutoff_hertz: f32, resonance: f32) {
        let turns = cutoff_hertz.clamp(20.0, 18_000.0) * (0.5 / SAMPLE_RATE as f32);
        let warped = sine(turns) / sine(turns + 0.25);
        let damping = 1.0 / resonance;
        let a1 = 1.0 / (1.0 + warped * (warped + damping));
        let a2 = warped * a1;
        let a3 = warped * a2;
        // Each output is a weighted sum of the input and the two states.
        let band_weights = [a2, a1, -a2];
        let low_weights = [a3, a2, 1.0 - a3];
        let [from_input, from_band, from_low] = match pass {
            Pass::Low => low_weights,
            // Scaled so that noise keeps its loudness as the band narrows.
            Pass::Band => band_weights.map(|weight| weight * damping.sqrt()),
            Pass::High => [a1, -damping * a1 - a2, -a1],
        };
        // The states step straight from their old values, which keeps the chain of dependent operations short.
        let (band_keep, low_keep, couple, feed) = (2.0 * a1 - 1.0, 1.0 - 2.0 * a3, 2.0 * a2, 2.0 * a3);
        let Self { mut band, mut low } = *self;
        for sample in block {
            let input = *sample;
            *sample = from_input * input + from_band * band + from_low * low;
            (band, low) = (
                (couple * input + band_keep * band) - couple * low,
                (feed * input + couple * band) + low_keep * low,
            );
        }
        *self = Self { band: flush(band), low: flush(low) };
    }
}

/// Amplifies by `1 + drive` into a cubic soft clipper.
pub fn distort(block: &mut Block, drive: f32) {
    let gain = (1.0 + drive) / 1.5;
    for sample in block {
        let x = (*sample * gain).clamp(-1.0, 1.0);
        *sample = x * (1.5 - 0.5 * x * x);
    }
}
