//! A plucked string (Karplus-Strong): a delay line one period long, which loses treble on each pass.

use crate::block::Block;
use crate::math::{Noise, sine};

/// Long enough for 24 Hz.
const LINE_SAMPLES: usize = 2048;

/// The period from which the pick's noise is at full strength.
const FULL_PICK_SAMPLES: f32 = 240.0;

/// Keeps a string that is held for ever out of the denormal range.
const BIAS: f32 = 1e-18;

/// The energy lost at all frequencies on each pass, so that the bias cannot build up.
const FEEDBACK: f32 = 0.9995;

pub struct PluckedString {
    line: Box<[f32; LINE_SAMPLES]>,
    head: usize,
}

impl PluckedString {
    pub fn new() -> Self {
        Self { line: Box::new([0.0; LINE_SAMPLES]), head: 0 }
    }

    /// Loads one period: two harmonics, so that every pluck has the same body, and noise for the pick.
    pub fn pluck(&mut self, step: f32, damping: f32, noise: &mut Noise) {
        let length = period_samples(step) as usize;
        let brightness = 0.75 - 0.65 * damping;
        let mut pick = 0.0;
        for sample in &mut self.line[..length] {
            pick += (noise.sample() - pick) * brightness;
            *sample = pick;
        }
        let mean = self.line[..length].iter().sum::<f32>() / length as f32;
        // In a short period, noise falls mostly on the low harmonics, and would make notes uneven.
        let pick_gain = 0.9 * (length as f32 / FULL_PICK_SAMPLES).min(1.0).sqrt();
        for (index, sample) in self.line[..length].iter_mut().enumerate() {
            let phase = index as f32 / length as f32;
            *sample = 0.6 * sine(phase) + 0.3 * sine(2.0 * phase) + pick_gain * (*sample - mean);
        }
        // Repeated all along the line, since a note that slides down reads further back.
        for index in length..LINE_SAMPLES {
            self.line[index] = self.line[index - length];
        }
        self.head = LINE_SAMPLES / length * length;
    }

    pub fn render(&mut self, out: &mut Block, step: f32, damping: f32) {
        let period = period_samples(step);
        let whole = period as usize;
        let (far, near) = (period - whole as f32, 1.0 - (period - whole as f32));
        // Linear interpolation, convolved with a symmetric low-pass that leaves the tuning alone.
        let (side, centre) = (0.25 * damping * FEEDBACK, (1.0 - 0.5 * damping) * FEEDBACK);
        let weights = [side * far, centre * far + side * near, centre * near + side * far, side * near];
        for sample in out {
            let oldest = self.head.wrapping_sub(whole).wrapping_sub(2);
            let tap = |offset| weights[offset] * self.line[oldest.wrapping_add(offset) % LINE_SAMPLES];
            *sample = (tap(0) + tap(1)) + (tap(2) + tap(3)) + BIAS;
            self.line[self.head % LINE_SAMPLES] = *sample;
            self.head = self.head.wrapping_add(1);
        }
    }
}

fn period_samples(step: f32) -> f32 {
    (1.0 / step).clamp(4.0, (LINE_SAMPLES - 4) as f32)
}
