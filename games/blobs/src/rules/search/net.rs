//! The learned evaluation: one hidden layer, in integers, so that it is the same on every machine.
//!
//! A move changes the inputs of up to half of the board, so the layer is summed afresh for each position.
//! `examples/train` makes the weights.

use std::array::from_fn;
use std::sync::LazyLock;

use super::inputs::{Input, Island, ROWS};
use super::{BLOB, Score, node::Node};
use crate::rules::CellSet;

/// Units in the hidden layer.
pub const UNITS: usize = 16;
/// The weighted sum of the units is this many times the score.
pub const OUTPUT_DIVISOR: i32 = 16;
/// Keeps an estimate from passing for a finished game.
const MAX_ESTIMATE: Score = 100 * BLOB;

/// A signed byte per unit for the output, then for each of [`Input::all`].
const FILE: &[u8] = include_bytes!("../../../assets/net.bin");

/// Bytes are widened ahead of time. A position has under 70 inputs, so no sum of them overflows.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Layer([i16; UNITS]);

struct Weights {
    output: Layer,
    /// A power of two of them, so that a mask stands in for a bounds check.
    rows: Box<[Layer; ROWS.next_power_of_two()]>,
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let mut layers =
        FILE.as_chunks().0.iter().map(|bytes| Layer(bytes.map(|byte| byte.cast_signed().into())));
    let output = layers.next().expect("the file starts with the output");
    let mut rows = vec![Layer([0; UNITS]); ROWS.next_power_of_two()];
    for (input, layer) in Input::all().zip(layers) {
        rows[usize::from(input.row())] = layer;
    }
    Weights { output, rows: rows.try_into().expect("it was made this long") }
});

/// The net, for the positions of one floor.
#[derive(Clone)]
pub struct Net {
    island: Island,
    weights: &'static Weights,
}

impl Net {
    pub fn new(floor: CellSet) -> Self {
        Self { island: Island::new(floor), weights: &WEIGHTS }
    }

    /// The score of a game that goes on.
    pub fn estimate(&self, node: &Node) -> Score {
        let Weights { output, rows } = self.weights;
        let mut units = [0; UNITS];
        self.island.look(node, |row| {
            let Layer(weights) = &rows[usize::from(row) % rows.len()];
            units = from_fn(|unit| units[unit] + weights[unit]);
        });
        let sum: i32 = (0..UNITS).map(|unit| i32::from(units[unit].max(0)) * i32::from(output.0[unit])).sum();
        (sum / OUTPUT_DIVISOR).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}
