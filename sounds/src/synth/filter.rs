//! Shaping a wave: a resonant filter and a soft clipper.
//!
//! The filter is a two-pole state-variable filter with trapezoidal integrators, which is stable however
//! fast its cutoff moves. Run a sample at a time it would wait on its own last result, so it is unrolled
//! into a matrix that takes four samples and the state to four outputs and the next state.

use fearless_simd::f32x4;
use fearless_simd::prelude::*;

use crate::SAMPLE_RATE;
use crate::block::Block;
use crate::instrument::Pass;
use crate::math::{flush, sine};

/// One column of the matrix, and one vector register.
type Quad = [f32; 4];

#[derive(Clone, Copy, Debug, Default)]
pub struct Filter {
    /// The band and low integrators.
    state: [f32; 2],
    /// What each of the four inputs, then each integrator, adds to the outputs.
    to_output: [Quad; 6],
    /// What they add to the next state, padded to a whole vector.
    to_state: [Quad; 6],
}

impl Filter {
    pub fn tune(&mut self, pass: Pass, cutoff_hertz: f32, resonance: f32) {
        let turns = cutoff_hertz.clamp(20.0, 18_000.0) * (0.5 / SAMPLE_RATE as f32);
        let warped = sine(turns) / sine(turns + 0.25);
        let damping = 1.0 / resonance;
        let a1 = 1.0 / (1.0 + warped * (warped + damping));
        let a2 = warped * a1;
        let a3 = warped * a2;
        let [direct, from_band, from_low] = match pass {
            Pass::Low => [a3, a2, 1.0 - a3],
            // Scaled so that noise keeps its loudness as the band narrows.
            Pass::Band => [a2, a1, -a2].map(|weight| weight * damping.sqrt()),
            Pass::High => [a1, -damping * a1 - a2, -a1],
        };

        // The columns are what follows, with no more input, from a unit in the input and in each integrator.
        let (mut band, mut low) = ([2.0 * a2, 1.0, 0.0, 0.0], [2.0 * a3, 0.0, 1.0, 0.0]);
        let mut outputs = [[0.0; 4]; 4];
        for (age, output) in outputs.iter_mut().enumerate() {
            self.to_state[3 - age] = [band[0], low[0], 0.0, 0.0];
            *output = mix(band, from_band, low, from_low);
            (band, low) =
                (mix(band, 2.0 * a1 - 1.0, low, -2.0 * a2), mix(band, 2.0 * a2, low, 1.0 - 2.0 * a3));
        }
        self.to_state[4] = [band[1], low[1], 0.0, 0.0];
        self.to_state[5] = [band[2], low[2], 0.0, 0.0];
        let [first, second, third, _] = outputs.map(|output| output[0]);
        self.to_output = [
            [direct, first, second, third],
            [0.0, direct, first, second],
            [0.0, 0.0, direct, first],
            [0.0, 0.0, 0.0, direct],
            outputs.map(|output| output[1]),
            outputs.map(|output| output[2]),
        ];
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&mut self, simd: S, block: &mut Block) {
        let [mut band, mut low] = self.state;
        for samples in block.as_chunks_mut::<4>().0 {
            let [a, b, c, d] = *samples;
            let terms = [a, b, c, d, band, low];
            multiply(simd, &self.to_output, terms).store_slice(samples);
            let next = multiply(simd, &self.to_state, terms);
            (band, low) = (next[0], next[1]);
        }
        self.state = [flush(band), flush(low)];
    }
}

#[inline]
fn mix(a: Quad, a_weight: f32, b: Quad, b_weight: f32) -> Quad {
    std::array::from_fn(|lane| a[lane] * a_weight + b[lane] * b_weight)
}

/// The state's terms are added last, since the next four samples wait on them.
#[inline(always)]
fn multiply<S: Simd>(simd: S, columns: &[Quad; 6], terms: [f32; 6]) -> f32x4<S> {
    let mut products = [f32x4::splat(simd, 0.0); 6];
    for ((product, column), term) in products.iter_mut().zip(columns).zip(terms) {
        *product = f32x4::from_slice(simd, column) * term;
    }
    let [a, b, c, d, band, low] = products;
    ((a + b) + (c + d)) + (band + low)
}

/// Amplifies by `1 + drive` into a cubic soft clipper.
#[inline(always)]
pub fn distort(block: &mut Block, drive: f32) {
    let gain = (1.0 + drive) / 1.5;
    for sample in block {
        let x = (*sample * gain).clamp(-1.0, 1.0);
        *sample = x * (1.5 - 0.5 * x * x);
    }
}
