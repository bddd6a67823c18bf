//! A ping-pong echo: one delay line, heard on the left halfway along and on the right at its end.

use crate::block::{Block, SILENCE, blocks, peak};
use crate::math::flush;
use crate::synth::Sends;

/// Anything quieter, a third of the last bit, is stored as silence so that the echo ends.
const FLOOR: f32 = 1e-5;

/// A one-pole low-pass near 3 kHz, which sets the repeats behind the dry sound.
const BRIGHTNESS: f32 = 0.33;

pub struct Echo {
    line: Vec<Block>,
    delay_blocks: usize,
    feedback: f32,
    head: usize,
    low_passed: f32,
    /// Blocks until the line holds only silence.
    ringing_blocks: usize,
}

impl Echo {
    /// An echo whose delay can be set up to `seconds`.
    pub fn new(seconds: f32, feedback: f32) -> Self {
        let delay_blocks = blocks(seconds) as usize;
        let line = vec![SILENCE; 2 * delay_blocks];
        Self { line, delay_blocks, feedback, head: 0, low_passed: 0.0, ringing_blocks: 0 }
    }

    /// Changes the delay and the share that each repeat keeps. The echo must be idle.
    pub fn tune(&mut self, seconds: f32, feedback: f32) {
        self.delay_blocks = (blocks(seconds) as usize).clamp(1, self.line.len() / 2);
        self.feedback = feedback;
        self.head = 0;
    }

    pub fn is_idle(&self) -> bool {
        self.ringing_blocks == 0
    }

    pub fn clear(&mut self) {
        if !self.is_idle() {
            self.line[..2 * self.delay_blocks].fill(SILENCE);
            self.low_passed = 0.0;
            self.ringing_blocks = 0;
        }
    }

    /// Takes in the third send and adds the repeats to the first two.
    pub fn process(&mut self, [left, right, input]: &mut Sends) {
        if self.is_idle() && peak(input) < FLOOR {
            return;
        }
        let length = 2 * self.delay_blocks;
        for (left, once) in left.iter_mut().zip(&self.line[(self.head + self.delay_blocks) % length]) {
            *left += once;
        }
        let slot = &mut self.line[self.head];
        for ((right, input), twice) in right.iter_mut().zip(input.iter_mut()).zip(&*slot) {
            let repeat = twice * self.feedback;
            *right += repeat;
            *input = (*input + repeat * self.feedback) * BRIGHTNESS;
        }
        let mut low_passed = self.low_passed;
        for (stored, input) in slot.iter_mut().zip(&*input) {
            low_passed = low_passed * (1.0 - BRIGHTNESS) + input;
            *stored = low_passed;
        }
        self.low_passed = flush(low_passed);
        if peak(slot) < FLOOR {
            *slot = SILENCE;
            self.ringing_blocks = self.ringing_blocks.saturating_sub(1);
        } else {
            self.ringing_blocks = length;
        }
        self.head = (self.head + 1) % length;
    }
}
